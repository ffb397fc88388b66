"""What a client is given to play an event out: a picture for each notable fact."""

from random import Random
from xml.etree import ElementTree

from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.views.event_pictures import EventPictures, delta_encoded
from dungeonlog.core.table.views.game import facts_of, show_logged, show_version
from dungeonlog.core.table.views.messages import Extras, Messages
from dungeonlog.core.table.views.picture import draw_game
from tests.conformance.games import games, games_with_secrets


def drawn_at(history, version, viewer):
    game = show_version(history, version, viewer, labels=True)
    facts = facts_of(show_logged(history, version, viewer))
    return game, facts, EventPictures().draw(history, game, facts)


def test_each_notable_fact_has_a_picture_and_the_last_is_the_views(ruleset):
    for sitting, _ in games(ruleset)[:2]:
        history = sitting.history
        later = range(3, history.table.version + 1)
        for version in Random(0).sample(later, min(10, len(later))):
            game, facts, pictures = drawn_at(history, version, Viewer(0))

            notable = [n for n, fact in enumerate(facts, 1) if not fact.get("minor")]
            assert [one.facts for one in pictures] == [*notable[:-1], len(facts)]
            assert "\n".join(pictures[-1].lines) == draw_game(history.at(version), game)
            for scene in ElementTree.fromstring("".join(pictures[0].lines)).findall(
                "*[@data-part='scene']"
            ):
                keys = [piece.get("data-key") for piece in scene.findall(".//*[@data-key]")]
                assert len(keys) == len(set(keys))


def test_a_fact_that_is_covered_is_not_illustrated(ruleset, monkeypatch):
    illustrated = []
    monkeypatch.setitem(vars(ruleset), "illustration", lambda fact, _: illustrated.append(fact))
    for sitting in games_with_secrets(ruleset)[:1]:
        history = sitting.history
        secret = [n for n, sealed in enumerate(history.json, 1) if b'"seen_by"' in sealed]
        for version in (3, *secret[:8]):
            drawn_at(history, version, SPECTATOR)

        assert illustrated
        assert [fact for fact in illustrated if fact.seen_by is not None] == []


def test_a_streams_pictures_are_rebuilt_from_their_shared_lines(ruleset):
    history = games(ruleset)[0][0].history
    last = []
    for version in range(1, min(history.table.version, 12) + 1):
        for picture in drawn_at(history, version, Viewer(0))[2]:
            lines = delta_encoded([picture], last)[0].lines
            last = [
                line
                for one in lines
                for line in ([one] if isinstance(one, str) else last[one[0] : one[1]])
            ]

            assert last == list(picture.lines)


def test_sharing_an_events_messages_gives_each_reader_just_their_own(ruleset):
    extras, viewers = Extras(labels=True, pictures=True), (ALL_SEEING, Viewer(0), SPECTATOR)
    for sitting in (games(ruleset)[0][0], *games_with_secrets(ruleset)[:1]):
        history = sitting.history
        secret = [n for n, sealed in enumerate(history.json, 1) if b'"seen_by"' in sealed]
        for version in (2, 3, *secret[:5]):
            shared = Messages(version)
            for viewer in viewers:
                alone = Messages(version).to(viewer, history, extras)

                assert shared.to(viewer, history, extras) == alone
