from xml.etree.ElementTree import fromstring, tostring

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.views.game import show_logged, show_version
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.inspect.timeline import NarratedEvent
from dungeonlog.replays.inspect.viewer_data import viewer_data_of
from dungeonlog.replays.verify.verifier import verify
from tests.support.sitting import random_game


def parts_of(svg):
    """The caption, and each part wherever it was laid out."""
    root = fromstring(svg)
    parts = [
        (part.get("data-part"), part.get("viewBox"), [tostring(shape) for shape in part])
        for part in root.iterfind(".//*[@data-part]")
    ]
    return root.findtext(".//{*}title"), sorted(parts)


def test_each_viewpoint_is_what_the_api_shows_that_viewer(ruleset):
    history = random_game(ruleset, 1)[0].history
    data = viewer_data_of(history, verify(replay_of(history)))
    viewers = [ALL_SEEING, SPECTATOR, *map(Viewer, range(len(data.names)))]

    for viewer, viewpoint in zip(viewers, data.viewpoints, strict=True):
        for version, place in enumerate(viewpoint.events, 1):
            told = msgspec.convert(show_logged(history, version, viewer), NarratedEvent)
            assert data.events[place] == told
        for version in range(1, history.table.version + 1, history.table.version // 6):
            picture = data.pictures[viewpoint.pictures[version - 1]]
            held = "\n".join(data.lines[line] for part in picture for line in data.parts[part])
            game = replace(show_version(history, version, viewer), actions=())
            assert parts_of(f"<all>{held}</all>") == parts_of(draw_game(history.at(version), game))
    assert not any("The rules failed" in line for line in data.lines)


def test_words_that_were_kept_for_one_language_do_not_serve_another():
    history = random_game(find_ruleset("dungeon-noob"), 1)[0].history
    version = history.table.version

    for language, word, other in (("en", "heart", "cœur"), ("fr", "cœur", "heart")):
        with speaking(language):
            svg = draw_game(history.table, show_version(history, version, SPECTATOR))
        assert word in svg
        assert other not in svg
