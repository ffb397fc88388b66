"""All that a player reads of a game that has a guide, in every language, over simulated games."""

import re
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

from dungeonlog.api.http.openapi.files import built_in_rulesets
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import ENGLISH, languages, speaking
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.commands.officials import Forfeit
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.views.game import narrator_of, show_game, show_logged
from dungeonlog.core.table.views.narration import tell_result
from dungeonlog.core.table.views.picture import draw_game
from tests.conformance.games import actions_played, games
from tests.support.sitting import Sitting

# An id, a parameter that was not filled in, Python's own words, or a seat counted from 0.
RAW = re.compile(
    r"\w_\w|[a-z]/[a-z]|[{}|*#]|\b(None|True|False|UNSET|ring\d|[Ss]eat \d)\b|\(\w+=|  |\.\.(?!\.)"
)

pytestmark = pytest.mark.parametrize("game", built_in_rulesets(), ids=lambda ruleset: ruleset.id)
each_language = pytest.mark.parametrize("language", languages())


def facts_of(game):
    for sitting, tables in games(game):
        for table in tables:
            for viewer in (ALL_SEEING, SPECTATOR):
                yield from show_logged(sitting.history, table.version, viewer)["facts"]


def moments(game, each):
    for _, tables in games(game):
        yield from tables[: -1 : len(tables) // each + 1]


def refusals(game):
    rng, played = Random(0), actions_played(game)
    for table in moments(game, 40):
        for action in rng.sample(played, 10):
            try:
                seat, position = rng.choice([0, *table.awaited * 4]), table.undoable
                runner.act(game, position.state, seat, action, position.dice.chance())
            except Refusal as refusal:
                yield refusal.detail


def labels(game):
    for table in moments(game, 100):
        view = show_game(table, Viewer(table.awaited[0]), labels=True)
        assert view.fault is None and len(set(view.labels)) == len(view.actions), view.labels
        yield from view.labels
        for question in view.form.questions if view.form else ():
            yield from (question.label, *(answer.label for answer in question.answers))


def pictures(game):
    for table in moments(game, 6):
        view = show_game(table, Viewer(table.awaited[0]), labels=True)
        game.board(view.state, narrator_of(table))
        game.picture(view.state, narrator_of(table), view.actions)
        yield from (
            text.strip() for text in ElementTree.fromstring(draw_game(table, view)).itertext()
        )


def teaching(game):
    guide = game.guide()
    yield from (guide.goal, *guide.how_to_play, *guide.glossary.values())
    yield from (one.text for one in game.names(game.packs[game.default_pack]).values())


def sentences(game):
    yield from (fact["text"] for fact in facts_of(game))
    yield from (tell_result(sitting.table) for sitting, _ in games(game))


@pytest.mark.parametrize("source", [sentences, refusals, labels, pictures, teaching])
def test_no_id_shows_and_nothing_stays_in_english(game, source):
    said = {}
    for language in languages():
        with speaking(language):
            said[language] = set(source(game))
        assert [text for text in said[language] if RAW.search(text)] == []

    english = {text for text in said.pop(ENGLISH) if len(re.findall(r"\b[a-z]{2,}", text)) > 2}
    assert english
    assert [texts & english for texts in said.values()] == [set()] * len(said)


def test_every_kind_of_fact_has_its_own_sentence(game):
    whole, covered = game.sentences.whole, game.sentences.covered

    assert [kind for kind in game.fact_types if whole(kind) is Fact.tell] == []
    assert [k for k in game.fact_types if k.public and covered(k) is Fact.tell_covered] == []


def test_bookkeeping_is_marked_alike_in_every_language(game):
    marks = []
    for language in languages():
        with speaking(language):
            marks.append([fact.get("minor", False) for fact in facts_of(game)])

    assert all(each == marks[0] for each in marks)
    assert 0.1 < sum(marks[0]) / len(marks[0]) < 0.8


def ids_in(value):
    if isinstance(value, dict):
        yield from [value["id"]] if "id" in value else []
        value = list(value.values())
    for part in value if isinstance(value, list | tuple) else ():
        yield from ids_in(part)


@each_language
def test_every_id_and_option_is_named_and_the_guide_fits_a_screen(game, language):
    pack = game.packs[game.default_pack]
    with speaking(language):
        guide, names = game.guide(), game.names(pack)

    options = {f"option/{name}" for name in game.options_type.__struct_fields__}
    ids = set(ids_in(list(msgspec.to_builtins(pack).values())))
    assert options <= names.keys() and ids <= {name.rpartition("/")[2] for name in names}
    assert all(one.name and one.text for one in names.values())
    assert guide.goal and len(guide.glossary) > 5
    assert 100 < len(" ".join(guide.how_to_play).split()) < 400


def said_of(sitting):
    """The last event's sentences, and what the awaited seat then reads."""
    table = sitting.table
    yield from (fact["text"] for fact in sitting.shown(table.version)["facts"])
    if not table.result:
        view = show_game(table, Viewer(table.awaited[0]), labels=True)
        yield from view.labels
        yield sitting.ruleset.picture(view.state, narrator_of(table), view.actions).caption


@pytest.mark.parametrize(("language", "is_removed"), [("en", True), ("fr", False)])
def test_nothing_is_said_to_be_done_by_a_player_who_has_left(game, language, is_removed):
    rng = Random(language)
    sitting = Sitting(game, 3, seed=language, options=game.random_options(3, rng))
    for _ in range(12):
        sitting.step(rng, game.bot_names[-1])
    gone = sitting.table.awaited[0]
    sitting.do(*((REFEREE, Forfeit(seat=gone, reason="Late")) if is_removed else (gone, Resign())))

    said = []
    while len(said) < 500 and not sitting.table.result:
        sitting.step(rng, game.bot_names[-1])
        with speaking(language):
            said += said_of(sitting)

    named = [
        [text for text in said if re.search(rf"\b{name}\b", text)] for name in sitting.table.names
    ]
    assert named.pop(gone) == []
    assert any(named)
