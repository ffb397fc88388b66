"""From a player's report to what their client was sent, and to the same game served again."""

import json
from contextlib import closing
from random import Random

import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.games import append_of
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.reenactment import reenactment
from tests.support.apps import bearer
from tests.support.cli import run_cli
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, Game, ok, refused
from tests.support.streams import stream, until

CLIENT = {"name": "Pocket", "version": "1.2", "details": "Annika's phone"}


def saved(game, folder):
    (file := folder / "game.json").write_bytes(game.get("/replay", "operator").content)
    return file


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize(("lang", "frames"), [("en", False), ("fr", True)])
def test_a_fixture_is_what_the_seats_stream_sent(own_server, ruleset, lang, frames, tmp_path):
    clock = {"seconds": 60, "on_expiry": "bot"}
    game, rng, sent = own_server.create(ruleset.id, seed="1", clock=clock), Random(0), []
    with stream(game, 0, lang=lang, frames=str(frames).lower()) as messages:

        def listen():
            while not sent or sent[-1]["event"]["version"] < game.version:
                sent.extend(filter(None, [next(messages)]))

        for change in (
            *[lambda: game.step(rng)] * 4,
            lambda: ok(game.post("/undos", "referee", expected_version=6, to_version=2)),
            lambda: game.step(rng),
            lambda: ok(game.post("/disputes", 1, version=8, claim="No")),
            lambda: ok(
                game.post(
                    "/disputes/9/ruling", "referee", verdict="upheld", reason="So", to_version=7
                )
            ),
            lambda: own_server.advance(61),
            lambda: ok(game.post("/abort", "referee")),
        ):
            listen()
            change()
        listen()

    flags = ["--seat", 0, "--lang", lang, *["--frames"] * frames]
    assert "timed_out" in [message["event"]["type"] for message in sent]
    assert lines(run_cli("fixture", saved(game, tmp_path), *flags).stdout) == sent


def test_a_report_keeps_its_version_viewpoint_language_and_client(server, tmp_path):
    game, operator = server.create(), bearer(OPERATOR_KEY)
    for seat in range(2):
        ok(game.act(seat, "cheer"))
    body = {"description": "Wrong card", "version": 3, "client": CLIENT}
    filed = server.http.post(f"{game.path}/reports?lang=fr", json=body, headers=game.headers(1))
    path = f"/v1/reports/{ok(filed, 201)['id']}"

    fixture = server.http.get(f"{path}/fixture", headers=operator).text
    (file := tmp_path / "bug.json").write_bytes(
        server.http.get(f"{path}/replay", headers=operator).content
    )
    run_cli("anonymise", file, "--out", tmp_path / "anon.json")

    assert [one["game"] for one in lines(fixture)] == [
        game.view(1, version=version, lang="fr") for version in (1, 2, 3)
    ]
    assert lines(fixture)[1]["event"]["text"] == "La partie commence."
    assert run_cli("fixture", file).stdout == fixture
    assert len(lines(run_cli("fixture", tmp_path / "anon.json").stdout)) == 3
    assert "Wrong card" not in (tmp_path / "anon.json").read_text()
    refused(game.post("/reports", 1, description="Later", version=99), 404, "unknown_version")


def test_a_clients_details_are_erased_with_their_reporter(own_server):
    game = own_server.create()
    ok(game.post("/reports", 0, description="Wrong card", client=CLIENT), 201)

    def listed():
        return ok(own_server.http.get("/v1/reports", headers=bearer(OPERATOR_KEY)))["reports"][0]

    assert listed()["client"] == CLIENT
    ok(game.post("/erasures", 0))
    assert listed()["client"] == CLIENT | {"details": "[erased]"}


def next_turn(game):
    def is_due(message):
        return message["caught_up"] and message["game"]["to_act"] == [0]

    return until(game, is_due, 0, after=game.version - 1)["game"]


@pytest.fixture(scope="module")
def recorded(server, tmp_path_factory):
    """A live game against a bot, so its replay has no secret."""
    seats = [{"name": "Annika"}, {"name": "Bot", "bot": "random"}]
    game, rng = server.create("dungeon-noob", seats), Random(0)
    while (view := next_turn(game))["version"] < 40:
        ok(game.act(0, rng.choice(view["actions"])))
    return game.events("operator"), saved(game, tmp_path_factory.mktemp("recorded"))


def played_again(game, start, events):
    """The facts of each later event, once seat 0 has made its recorded moves."""
    for event in events[start:]:
        if event["actor"] == "seat:0":
            ok(game.act(0, event["action"], at=next_turn(game)["version"]))
    next_turn(game)
    return [untold(event) for event in game.events("operator")[start:]]


def untold(event):
    return [{k: v for k, v in fact.items() if k != "text"} for fact in event["facts"]]


def test_a_served_replay_has_its_own_hashes_and_repeats_its_draws_and_bots(recorded, tmp_path):
    events, file = recorded
    again = reenactment(read_replay(file), 10, "0", SystemEnvironment())
    with closing(open_log(tmp_path / "data", create=True)) as log:
        log.append([append_of(table := again.history.table, again.records)])

    with InProcessServer(tmp_path / "data") as server:
        seats = [{"seat": 0, "token": again.tokens[0]}]
        game = Game(server, {"game": {"id": table.id, "ruleset": "dungeon-noob"}, "seats": seats})

        assert game.view(0, version=10)["head"] == events[9]["hash"]
        assert played_again(game, 10, events) == list(map(untold, events[10:]))


def test_a_fork_meets_the_recorded_draws_and_then_those_of_its_seed(recorded, tmp_path):
    events, file = recorded
    flags = ("--at", 10, "--data", tmp_path / "data", "--json")
    forks = [json.loads(run_cli("fork", file, *flags).stdout) for _ in range(2)]

    with InProcessServer(tmp_path / "data") as server:
        games = [Game(server, fork) for fork in forks]
        for game in games:
            assert played_again(game, 10, events) == list(map(untold, events[10:]))
            for _ in range(8):
                ok(game.act(0, next_turn(game)["actions"][0]))
        assert next_turn(games[0])["state"] == next_turn(games[1])["state"]
    assert run_cli("check", "--data", tmp_path / "data").returncode == 0
