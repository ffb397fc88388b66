from random import Random

import msgspec

from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.table.views.game import GameView
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.format.file import decode_replay
from dungeonlog.replays.format.loading import history_of
from tests.support.server import refused


def test_a_picture_is_what_its_viewers_json_alone_gives(server, ruleset):
    game, rng = server.create(ruleset.id, 2, seed="pictures"), Random(0)
    while game.version < 30 and not game.view()["result"]:
        game.step(rng, ruleset.bot_names[-1])
    history = history_of(decode_replay(game.get("/replay", "referee").content))

    for version in range(1, game.version + 1):
        for who in (None, 0, 1, "referee"):
            sent = game.view(who, version=version, labels="true")
            view = msgspec.convert(sent, ExactTypes(ruleset).of(GameView))

            picture = draw_game(history.at(version), view)
            assert game.get("/board.svg", who, version=version).text == picture


def test_a_picture_is_inert_and_guarded_as_a_view_is(server):
    game = server.create(visibility="private")

    picture = game.get("/board.svg", 0)

    assert picture.headers["content-type"] == "image/svg+xml"
    assert picture.headers["content-security-policy"] == "default-src 'none'"
    assert picture.headers["cache-control"] == "private, no-cache"
    plain = server.http.get(picture.url, headers=game.headers(0) | {"Accept": "text/plain"})
    assert (plain.headers["content-type"], plain.text) == (
        "text/plain; charset=utf-8",
        picture.text,
    )
    assert game.get("/board.svg", "referee", seat=0).text == picture.text
    assert game.get("/board.svg", 1).text != picture.text
    refused(game.get("/board.svg"), 401, "bad_token")
    refused(game.get("/board.svg", 1, seat=0), 403, "forbidden")
    refused(game.get("/board.svg", 0, version=99), 404, "unknown_version")
