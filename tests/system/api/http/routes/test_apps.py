"""Apps, their keys, and their players' tokens."""

import time

import pytest

from tests.api.http.routes.test_apps import OPERATOR
from tests.support.apps import App
from tests.support.server import Game, Server, ok, refused
from tests.support.streams import stream


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_revocation_reaches_another_process_and_its_streams(tmp_path, request, store):
    flags = ("--heartbeat-seconds", "1")
    if store == "postgres":
        flags += ("--postgres", request.getfixturevalue("postgres").new_database())
    with Server(tmp_path / "data", *flags) as one, Server(tmp_path / "data", *flags) as two:
        app = App(one)
        game, ann = Game(two, app.create({"open": True}, "bob").created), app.token("ann")
        seat = ok(game.post("/join", ann, name="Ann"))["token"]
        ticket = ok(game.post("/stream-tickets", ann))["ticket"]
        with (
            stream(game, ann) as by_player,
            stream(game, seat) as by_seat,
            stream(game, ticket=ticket) as by_ticket,
            stream(game, app.key) as by_key,
        ):
            ok(app.delete("/v1/player-tokens", player="ann"))
            ok(one.http.post(f"/v1/apps/{app.id}/keys", headers=OPERATOR), 201)
            give_up = time.monotonic() + 60
            for messages in (by_player, by_seat, by_ticket, by_key):
                assert all(time.monotonic() < give_up for _ in messages)

        for token in (ann, seat, app.key):
            refused(game.get("", token), 401, "bad_token")
