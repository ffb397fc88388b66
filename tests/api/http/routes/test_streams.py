from contextlib import ExitStack, closing
from random import Random

import jsonpatch

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.timestamps import parse_timestamp
from dungeonlog.core.table.views import messages as making
from tests.support.in_process import InProcessServer
from tests.support.server import ok, refused
from tests.support.streams import stream


def test_a_stream_cut_and_resumed_at_every_event_gives_what_events_gives(server, ruleset):
    game, rng = server.create(ruleset.id, ruleset.seats[-1], seed="cut"), Random(0)
    for round_number in range(12):
        game.step(rng)
        if round_number == 8:
            ok(game.post("/undos", "referee", expected_version=11, to_version=7, exact=True))

    for who in (0, None):
        received = []
        while len(received) < game.version:
            resume = {"last": len(received)} if len(received) % 2 else {"after": len(received)}
            with stream(game, who, **resume) as messages:
                received.append(next(messages))
        assert [message["event"] for message in received] == game.events(who)
        assert [m["game"] for m in received] == [
            game.view(who, version=v + 1) for v in range(len(received))
        ]


def test_a_live_message_is_the_answer_that_its_actor_got_and_is_filtered_for_others(server):
    game = server.create()
    with stream(game, 0, after=2, labels="true") as own, stream(game, 1, after=2) as other:
        answer = ok(game.act(0, game.view(0)["actions"][0], labels=True))

        assert next(own) == answer | {"caught_up": True}
        assert next(other)["event"]["action"] == {"type": "pick"}
    assert answer["game"]["labels"] == ["Cheer", "Report: heads 0", "Report: heads 1", "Gamble"]


def test_a_minimal_answer_names_the_event_that_the_stream_brings(server):
    game = server.create()
    request = {"at": 2, "minimal": True, "key": "once"}
    with stream(game, 0, after=2) as own:
        first, again = (ok(game.act(0, "cheer", **request), 201) for _ in range(2))

        assert first == again == {"version": 3, "hash": next(own)["event"]["hash"]}


def test_many_spectators_cost_one_view_for_each_language(server, monkeypatch):
    game, views, show = server.create(), [], making.show_version
    monkeypatch.setattr(making, "show_version", lambda *a, **k: views.append(a) or show(*a, **k))
    with ExitStack() as streams:
        readers = [
            streams.enter_context(stream(game, after=2, lang=lang, pictures="true", labels="true"))
            for lang in ("en", "fr") * 4
        ]
        ok(game.post("/notes", "referee", text="Well played"))

        told = [next(reader)["event"]["text"] for reader in readers]

    assert told == told[:2] * 4
    assert told[0] != told[1]
    assert len(views) == 2


def test_last_event_id_wins_over_after_and_a_bad_cursor_is_refused(server):
    game = server.create()

    with stream(game, last=1, after=0) as messages:
        assert next(messages)["event"]["version"] == 2
    refused(game.get("/stream", after=3), 404, "unknown_version")
    bad = server.http.get(f"{game.path}/stream", headers={"Last-Event-ID": "x"})
    refused(bad, 400, "malformed_request")


def test_a_ticket_opens_the_stream_as_its_seat_and_nothing_else(server):
    game, other = server.create(visibility="private"), server.create()
    ticket = ok(game.post("/stream-tickets", 1))["ticket"]
    expires, mac = ticket.split(".")

    with stream(game, ticket=ticket, after=1) as messages:
        assert next(messages)["game"] == game.view(1)
    refused(game.get("", ticket), 401, "bad_token")
    refused(other.get("/stream", ticket=ticket), 401, "bad_token")
    for forged in (f"{int(expires) + 1}.{mac}", f"1.{mac}", "é", ""):
        refused(game.get("/stream", ticket=forged), 401, "bad_token")


def ticket_until(time, game, who):
    """Signed as the server would have, with what it has stored of the game."""
    with closing(open_log(game.server.data)) as log:
        credentials = History.load(log.read(game.id), find_ruleset).indexes.credentials
    expires = parse_timestamp(time)
    mac = credentials.derive_token(digest(game.tokens[who]), f"ticket until {expires}")
    return f"{expires}.{mac}"


def test_a_rightly_signed_ticket_opens_the_stream_only_until_it_expires(server):
    game = server.create(visibility="private")
    expired = ticket_until(game.events(1)[0]["at"], game, 1)
    valid = ticket_until("2999-01-01T00:00:00.000Z", game, 1)

    with stream(game, ticket=valid, after=1) as messages:
        assert next(messages)["game"] == game.view(1)
    # Not `game.get`, which would read for ever from a stream that did open.
    with server.http.stream("GET", f"{game.path}/stream", params={"ticket": expired}) as answer:
        assert answer.status_code == 401
        answer.read()
    refused(answer, 401, "bad_token")


def test_a_ticket_expires_60_seconds_after_it_was_asked_for(server):
    game = server.create()

    before = ok(game.act(0, "cheer"))["event"]["at"]
    issued = ok(game.post("/stream-tickets", 1))
    after = ok(game.act(1, "cheer"))["event"]["at"]

    assert issued["ticket"] == ticket_until(issued["expires"], game, 1)
    asked_at = parse_timestamp(issued["expires"]) - 60_000
    assert parse_timestamp(before) <= asked_at <= parse_timestamp(after)


def test_a_replaced_tokens_streams_close_before_they_show_anything_more(server):
    game = server.create()
    ticket = ok(game.post("/stream-tickets", 0))["ticket"]
    with stream(game, 0, after=2) as by_token, stream(game, ticket=ticket, after=2) as by_ticket:
        ok(game.post("/tokens", "referee", seat=0))

        assert list(by_token) == list(by_ticket) == []
    refused(game.get("/stream", ticket=ticket), 401, "bad_token")


def test_an_idle_stream_gets_heartbeats_and_streams_are_limited(tmp_path):
    with InProcessServer(tmp_path / "data", heartbeat_seconds=0.05, max_streams=1) as server:
        game = server.create()
        with stream(game, after=2) as messages:
            assert [next(messages), next(messages)] == [None, None]
            full = game.get("/stream")

        assert "limit of 1 open" in refused(full, 429, "too_many_streams")["detail"]
        assert full.headers["retry-after"]


def test_a_stream_is_compressed_for_whoever_accepts_that(server):
    game = server.create()
    for accepted, used in [("gzip", "gzip"), ("gzip;q=0", None)]:
        headers = {"Accept-Encoding": accepted}
        with server.http.stream("GET", f"{game.path}/stream", headers=headers) as answer:
            assert answer.headers.get("content-encoding") == used
            assert "id: 2" in answer.iter_lines()


def test_only_the_latest_message_has_caught_up_and_the_state_can_be_left_out(server):
    game = server.create()
    with stream(game, 0, state="false") as messages:
        received = [next(messages) for _ in range(2)]

    assert [(one["caught_up"], one["game"]["state"]) for one in received] == [
        (False, None),
        (True, None),
    ]


def test_frames_come_only_when_asked_for_and_an_undo_has_its_own_patch(server):
    game = server.create()
    before = game.view(0)["state"]
    played = ok(game.act(0, game.view(0)["actions"][0], frames=True))
    ok(game.post("/undos", "referee", expected_version=3, to_version=played["game"]["undo_to"]))

    (undo,) = ok(game.get("/events", 0, after=3, frames="true"))["events"]

    assert all("patch" in fact for fact in played["event"]["facts"])
    assert jsonpatch.apply_patch(played["game"]["state"], undo["patch"]) == before
    assert '"patch"' not in game.get("/events", 0).text


def test_undo_to_goes_back_past_both_picks_once_they_are_revealed(server):
    game = server.create()
    assert game.view(0)["undo_to"] is None
    for seat in (0, 1):
        ok(game.act(seat, game.view(seat)["actions"][0]))

    assert [game.view(who)["undo_to"] for who in (0, 1, None)] == [2, 2, None]
    ok(game.post("/undos", 1, expected_version=4, to_version=2))


def test_the_text_board_is_plain_text(server):
    answer = server.create("dungeon-noob", [{"name": "Annika"}, {"name": "Bob"}]).get("/board.txt")

    assert answer.headers["content-type"] == "text/plain; charset=utf-8"
    assert "Annika" in answer.text


def test_an_action_takes_frames_in_its_query_whatever_else_stands_there(server):
    game = server.create()

    played = game.post(
        "/actions?frames=true&lang=é", 0, expected_version=2, action={"type": "cheer"}
    )

    assert "patch" in ok(played)["event"]["facts"][0]
