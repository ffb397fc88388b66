"""Whole games, clocks, and the check of a finished game."""

import json
from random import Random

import pytest

from tests.support import faulty_proxy as faults
from tests.support.server import Game, choice_of, ok
from tests.system.libraries.user import ACTIONS, CHEER, STREAM, moves, until

GAMES = {"dungeon-noob": 2, "dungeonquest": 1, "dungeon-fighter": 1}


def create(user, server, ruleset, seats, **more):
    request = {"seats": [{"name": f"Person {seat}"} for seat in range(seats)], **more}
    return Game(server, user.client().create(ruleset, request))


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_on_a_bad_network(user, server, proxy, name):
    seats = GAMES[name]
    game = create(user, server, name, seats)
    tables, rng, played = [user.open(game, seat) for seat in range(seats)], Random(0), 0
    proxy.plan(ACTIONS, faults.relay, faults.drop_answer, faults.repeat_request)
    while not (latest := game.view())["result"]:
        table = tables[latest["to_act"][0]]
        until(lambda table=table: table.view()["version"], latest["version"])
        table.play(choice_of("greedy", table.turn(), rng))
        if (played := played + 1) == 2:
            proxy.cut(STREAM)
    assert len(moves(game)) == played
    for table in tables:
        table.agrees()
        assert table.turn()["result"] == latest["result"]
        verdict = table.verify()
        assert verdict["ok"], verdict
        assert verdict["dice"]
        assert "no_entropy" not in str(verdict["warnings"])


def test_forced_moves_are_played_and_choices_are_not(user, server, proxy):
    """With its bonuses spent, a seat has a choice of two cards, and then only one."""
    game = server.create(options={"rounds": 2}, seed="two different cards")
    for action in CHEER, {"type": "gamble"}, {"type": "report", "heads": 0}:
        ok(game.act(0, action))
    table = user.open(game, play_forced=True)
    first, _ = table.turn()["actions"]
    table.play(first)
    proxy.plan(ACTIONS, faults.drop_answer)
    for _ in range(2):
        ok(game.act(1, game.view(1)["actions"][0]))
        until(lambda: game.view()["to_act"] in ([1], []), True)
    assert table.turn()["result"]
    assert (moves(game).count("pick"), proxy.faults_left) == (4, 0)
    table.agrees()


def test_deadlines_go_by_the_servers_clock(user, server):
    user.library.set_clock_ahead(3600)
    table = user.open(server.create(clock={"seconds": 100, "on_expiry": "nothing"}))
    assert 90 < table.seconds_left() <= 101
    assert 90 < table.seconds_left(1) <= 101


def forged(game, change):
    replay = ok(game.get("/replay"))
    change(replay)
    return faults.answer_with(200, json.dumps(replay), "application/json")


def change_a_move(replay):
    next(event for event in replay["events"] if "action" in event)["action"] = {"type": "gamble"}


def change_a_name(replay):
    next(iter(replay["texts"].values()))["text"] = "Someone else"


def change_the_secret(replay):
    replay["events"][0]["secret"] = "00" * 32


def remove_the_secret(replay):
    del replay["events"][0]["secret"]


def cut_off_the_end(replay):
    replay["events"].pop()
    replay["head"] = replay["events"][-1]["hash"]


def test_a_forged_replay_does_not_verify(user, server, proxy):
    game, other = create(user, server, "showdown", 2), server.create().finish()
    table = user.open(game)
    ok(game.post("/check-in", 1))
    table.turn()
    table.play(CHEER)
    game.finish()
    table.agrees()
    changes = change_a_move, change_a_name, change_the_secret, remove_the_secret, cut_off_the_end
    forgeries = {change.__name__: forged(game, change) for change in changes}
    for name, forgery in (forgeries | {"another game": forged(other, len)}).items():
        proxy.plan("GET .*/replay$", forgery)
        verdict = table.verify()
        assert (name, verdict["ok"], bool(verdict.get("problem"))) == (name, False, True)
    assert table.verify()["ok"]


def test_a_game_that_ignored_the_tables_entropy_does_not_verify(user, server, proxy):
    def replace_entropy(exchange):
        exchange.asked.body = b'{"entropy": "chosen by the server"}'
        exchange.asked.headers["content-length"] = str(len(exchange.asked.body))
        faults.relay(exchange)

    proxy.plan("POST .*/check-in$", replace_entropy)
    table = user.open(game := create(user, server, "showdown", 2))
    ok(game.post("/check-in", 1))
    game.finish()
    table.agrees()
    assert not table.verify()["ok"]
