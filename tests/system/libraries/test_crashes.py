"""The server is killed, or comes back with less than it had."""

import shutil
import signal
from contextlib import ExitStack

from tests.support import faulty_proxy as faults
from tests.support.databases import Postgres, Standby
from tests.support.server import Server, ok
from tests.system.libraries.user import (
    ACTIONS,
    CHEER,
    GAMBLE,
    HEARTBEATS,
    LIBRARIES,
    User,
    moves,
    until,
)

REPORT = {"type": "report", "heads": 1}


def test_a_kill_between_a_move_and_its_answer(user, server, proxy):
    table = user.open(game := server.create())

    def kill(exchange):
        faults.drop_answer(exchange)
        server.process.kill()

    proxy.plan(ACTIONS, kill)
    playing = table.begin("play", CHEER)
    try:
        until(table.connected, False)
    finally:
        server.restart()
    assert playing()["event"]["action"] == CHEER
    ok(game.act(1, GAMBLE))
    table.agrees()
    assert moves(game) == ["cheer", "gamble"]


def lose_two_moves(table):
    table.play(CHEER)
    table.play(GAMBLE)
    table.agrees()
    return table.events()[-2:]


def test_a_server_that_comes_back_with_an_earlier_log(user, server, proxy, tmp_path):
    """When the tables return, one log is shorter than theirs, one as long, and one longer."""
    tables = [user.open(server.create(), receipt_seconds=0) for _ in range(3)]
    for table in tables:
        table.play(REPORT)
    server.process.send_signal(signal.SIGSTOP)
    try:
        shutil.copytree(server.data, tmp_path / "earlier")
    finally:
        server.process.send_signal(signal.SIGCONT)
    lost = [lose_two_moves(table) for table in tables]

    proxy.block()
    server.kill()
    shutil.rmtree(server.data)
    shutil.move(tmp_path / "earlier", server.data)
    server.start()
    for table, since in zip(tables, [[], [GAMBLE, CHEER], [GAMBLE, CHEER, REPORT]], strict=True):
        for action in since:
            ok(table.game.act(1, action))
    proxy.unblock()

    for table, events in zip(tables, lost, strict=True):
        table.agrees(events)
        table.play(CHEER)
        table.agrees(events)
        ok(table.game.post("/resign", 1))
        table.agrees(events)
        # It holds receipts for events that the server no longer has.
        assert not table.verify()["ok"]


def test_a_fail_over_under_open_streams(request, tmp_path):
    """The libraries share one fail-over, as it is slow to set up."""
    libraries = [request.getfixturevalue(name) for name in LIBRARIES]
    with ExitStack() as stack:
        enter = stack.enter_context
        primary = enter(Postgres())
        server = enter(Server(tmp_path / "data", "--postgres", primary.url(), *HEARTBEATS))
        proxy = enter(faults.FaultyProxy(server))
        tables = [enter(User(one, proxy)).open(server.create()) for one in libraries]
        standby = enter(Standby(primary))
        standby.fall_behind()
        lost = [lose_two_moves(table) for table in tables]

        primary.fail_over(standby)
        for table, events in zip(tables, lost, strict=True):
            game, kept = table.game, events[0]["version"] - 1
            until(lambda game=game: game.get().json().get("version"), kept)
            until(lambda game=game, at=kept: game.act(1, GAMBLE, at=at).status_code, 200)
            table.agrees(events)
            table.play(CHEER)
            assert moves(game) == ["gamble", "cheer"]
            table.agrees(events)
