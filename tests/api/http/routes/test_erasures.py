"""A marker is planted in every kind of personal text, erased, and searched for everywhere."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from zstandard import decompress

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.side import players
from tests.support.apps import App, bearer
from tests.support.server import OPERATOR_KEY, ok, refused

MARKER = "Zqx"
OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}


def in_files(folder):
    """Events are compressed, so each is searched apart from the file's bytes."""
    found = [path.name for path in folder.iterdir() if MARKER.encode() in path.read_bytes()]
    if (folder / "log.sqlite").exists():
        with closing(sqlite3.connect(folder / "log.sqlite")) as log:
            states = [decompress(row[0]) for row in log.execute("SELECT state FROM stored_events")]
        found += [state for state in states if MARKER.encode() in state]
    return found


def in_redis(redis):
    redis.send("CONFIG", "SET", "rdbcompression", "no")
    redis.send("SAVE")
    return MARKER.encode() in (redis.folder / "dump.rdb").read_bytes()


def test_no_stored_digest_confirms_a_guess_at_an_erased_text(own_server):
    game = own_server.create()
    ok(game.post("/resign", 0, key="k", reason="555"))
    ok(game.post("/reports", 0, key="r", description="555"), 201)
    refused(game.post("/resign", 0, key="k", reason="556"), 422, "idempotency_key_reused")
    refused(game.post("/reports", 0, key="r", description="556"), 422, "idempotency_key_reused")

    ok(game.post("/erasures", 0))

    # The server itself can no longer tell a right guess from a wrong one.
    assert ok(game.post("/resign", 0, key="k", reason="556"))["event"]["reason"] == "[erased]"
    ok(game.post("/reports", 0, key="r", description="556"), 201)


def test_the_answer_has_the_event_once_and_again_for_a_repeat(server):
    game = server.create()
    ok(game.post("/resign", 0, bot="random"))

    first, repeat, again = (ok(game.post("/erasures", 0, key=key)) for key in "aab")

    assert (first["event"]["actor"], first["game"]["seats"][0]["name"]) == ("seat:0", "Player 1")
    assert (repeat, again["event"]) == (first, None)
    assert (game.events()[0]["actor"], game.view()["erasable"]) == ("anonymous", True)


def test_a_ruling_that_completes_an_erasure_is_answered_with_the_ruling(server):
    game = server.create()
    ok(game.post("/disputes", 0, version=2, claim=MARKER))
    assert ok(game.post("/erasures", 0))["game"]["dispute"]["claim"] == MARKER

    ruling = ok(game.post("/disputes/3/ruling", "referee", verdict="rejected", reason="No"))

    assert (ruling["event"]["type"], ruling["game"]["version"]) == ("ruled", 6)
    assert MARKER not in game.get("/events").text


def test_who_may_erase_what(server):
    game = server.create()

    for who, body in [(None, {}), (0, {"seat": 1}), (0, {"version": 1}), ("operator", {})]:
        refused(game.post("/erasures", who, **body), 403, "forbidden")
    refused(game.post("/erasures", "referee", seat=0, version=1), 400, "malformed_request")
    refused(server.http.delete("/v1/players/ann"), 403, "forbidden")
    refused(
        server.http.delete("/v1/players/ann", headers=game.headers("referee")), 401, "bad_token"
    )
    assert (
        ok(game.post("/erasures", "operator", seat="referee"))["game"]["referee"]["name"]
        == "Referee"
    )


def test_the_operator_is_not_told_that_an_apps_player_was_erased(own_server):
    app = App(own_server)
    app.create("ann", "bob")

    answer = own_server.http.delete("/v1/players/ann", headers=OPERATOR)

    assert app.id in refused(answer, 400, "malformed_request")["detail"]
    ok(app.delete("/v1/players/ann"))
    assert ok(own_server.http.delete("/v1/players/ann", headers=OPERATOR))["games"] == 0


def test_a_player_erases_their_names_and_words_but_not_their_losses(server):
    app = App(server)
    game, ann = app.create({"name": MARKER, "player": "ann"}, "bob"), app.token("ann")
    ok(game.post("/resign", ann, reason=MARKER))

    assert ok(server.http.delete("/v1/players/ann", headers=bearer(ann)))["games"] == 1

    assert MARKER not in game.get("/replay", "app").text
    assert game.view(ann)["seats"][0]["player"] == "ann"
    assert ok(app.get("/v1/players/ann", wait="true"))["record"]["not_won"] == 1
    ok(app.delete("/v1/players/ann"))
    assert ok(app.get("/v1/players/ann", wait="true"))["record"]["not_won"] == 0


def test_an_erased_players_reports_leave_the_files(own_server):
    app = App(own_server)
    game = app.create("ann", "bob")
    ok(game.post("/reports", 0, description=MARKER), 201)

    ok(app.delete("/v1/players/ann"))

    assert in_files(own_server.data) == []


def test_a_report_leaves_the_files_though_the_game_had_nothing_left_to_erase(own_server):
    game = own_server.create()
    ok(game.post("/erasures", 0))
    ok(game.post("/reports", 0, description=MARKER), 201)

    assert ok(game.post("/erasures", 0))["event"] is None
    assert in_files(own_server.data) == []


def test_another_apps_player_is_kept_though_their_labels_share_a_bucket(own_server, monkeypatch):
    monkeypatch.setattr(players, "bucket_of", lambda *_: "0000")
    ours, theirs = App(own_server), App(own_server)
    ours.create("ann", "bob")
    other = theirs.create("ann", "bob")

    assert ok(ours.delete("/v1/players/ann"))["games"] == 1
    assert other.view("app")["names"] == ["Ann", "Bob"]


def test_an_outage_is_not_taken_for_a_game_that_cannot_be_erased(server, monkeypatch):
    app = App(server)
    app.create("ann", "bob")

    async def unavailable(*_):
        raise Refusal(Code.STORE_UNAVAILABLE, "The store is away.")

    with monkeypatch.context() as outage:
        outage.setattr(GameRepository, "find", unavailable)
        refused(app.delete("/v1/players/ann"), 503, "store_unavailable")
    assert ok(app.delete("/v1/players/ann")) == {"games": 1, "not_erasable": []}


def test_a_forfeit_that_needs_a_real_tables_die_holds_no_erasure_up(own_server, monkeypatch):
    app = App(own_server)
    content = {"id": "fives", "cards": [5] * 12}
    game = app.create("ann", {"open": True}, chance="reported", content=content)
    ok(game.post("/join", app.token("bob"), name=MARKER))
    ok(game.post("/start", 0))
    resign = runner.resign

    def resign_with_a_roll(ruleset, *more):
        return resign(replace(ruleset, resign=lambda play, _: play.roll("die")), *more)

    monkeypatch.setattr(runner, "resign", resign_with_a_roll)

    assert ok(app.delete("/v1/players/bob"))["games"] == 1
    assert game.view("app")["names"] == ["Ann", "Player 2"]
