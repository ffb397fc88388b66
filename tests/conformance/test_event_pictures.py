"""What a client is given to play an event out: a picture for each notable fact."""

from random import Random
from xml.etree import ElementTree

from dungeonlog.core.engine.viewers import SPECTATOR, Viewer
from dungeonlog.core.table.views.event_pictures import DeltaEncoder, draw_event
from dungeonlog.core.table.views.game import facts_of, show_logged, show_version
from dungeonlog.core.table.views.picture import draw_game
from tests.conformance.games import games, games_with_secrets


def drawn_at(history, version, viewer):
    game = show_version(history, version, viewer, labels=True)
    facts = facts_of(show_logged(history, version, viewer))
    return game, facts, draw_event(history, game, facts)


def test_each_notable_fact_has_a_picture_and_the_last_is_the_views(ruleset):
    for sitting, _ in games(ruleset)[:2]:
        history = sitting.history
        later = range(3, history.table.version + 1)
        for version in Random(0).sample(later, min(10, len(later))):
            game, facts, pictures = drawn_at(history, version, Viewer(0))

            notable = [n for n, fact in enumerate(facts, 1) if not fact.get("minor")]
            assert [one.facts for one in pictures] == [*notable[:-1], len(facts)]
            assert pictures[-1].svg == draw_game(history.at(version), game)
            for scene in ElementTree.fromstring(pictures[0].svg).findall("*[@data-part='scene']"):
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
    encoder, last = DeltaEncoder(), []
    for version in range(1, min(history.table.version, 12) + 1):
        for picture in drawn_at(history, version, Viewer(0))[2]:
            lines = encoder.encode(picture).lines
            last = [
                line
                for one in lines
                for line in ([one] if isinstance(one, str) else last[one[0] : one[1]])
            ]

            assert "\n".join(last) == picture.svg
