from xml.etree import ElementTree

from msgspec.structs import replace

from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.views.game import narrator_of, show_game
from dungeonlog.core.table.views.picture import draw_game
from tests.conformance.games import games

HOSTILE = '</text></svg><script>"&\x1b\n'
SHAPES = {"svg", "title", "desc", "g", "rect", "circle", "line", "path", "polygon", "text"}


def views(ruleset, moments):
    """Moments spread over each game, with its first and last, for each kind of viewer."""
    for _, tables in games(ruleset):
        for table in (*tables[:: len(tables) // moments + 1], tables[-1]):
            awaited = show_game(table, SPECTATOR).to_act or (0,)
            for viewer in (SPECTATOR, Viewer(awaited[0]), ALL_SEEING):
                yield table, show_game(table, viewer, labels=True)


def elements(svg):
    return [(node.tag.rpartition("}")[2], node) for node in ElementTree.fromstring(svg).iter()]


def test_every_view_is_drawn_and_described_with_spots_for_its_own_actions(ruleset):
    for table, game in views(ruleset, moments=15):
        picture = ruleset.picture(game.state, narrator_of(table), game.actions)

        found = elements(as_svg(picture, game.actions, game.labels))

        assert picture.caption
        assert picture.panels
        assert all(scene.description for scene in picture.scenes)
        assert bool(picture.legend) == bool(picture.scenes)
        spots = [int(n) for _, node in found for n in node.get("data-actions", "").split()]
        assert set(spots) <= set(range(len(game.actions)))


def test_a_name_stays_text_and_a_picture_needs_no_style_or_link(ruleset):
    for table, game in views(ruleset, moments=2):
        seats = tuple(replace(seat, name=HOSTILE) for seat in table.seats)

        found = elements(draw_game(replace(table, seats=seats), game))

        assert "failed" not in found[1][1].text
        assert {tag for tag, _ in found} <= SHAPES
        assert not [n for _, node in found for n in node.attrib if n in ("style", "id", "href")]
