"""A table has every event once and in order, and knows whether it is connected."""

import time
from random import Random
from xml.etree.ElementTree import fromstring

from tests.support import faulty_proxy as faults
from tests.support.server import ok
from tests.system.libraries.user import (
    CHEER,
    GAMBLE,
    SILENCE_SECONDS,
    STREAM,
    User,
    moves,
    refusal,
    until,
)


def test_it_catches_up_after_an_outage(user, server, proxy):
    table = user.open(game := server.create())
    updates = table.follow()
    waiting = user.library.begin("take", updates.handle, 1)
    ok(game.act(1, CHEER))
    followed = waiting()
    proxy.block()
    until(table.connected, False)
    ok(game.act(1, GAMBLE))
    ok(game.act(0, GAMBLE))
    turn = table.begin("turn")
    proxy.unblock()
    assert turn()["version"] == game.version
    table.agrees()
    until(lambda: table.statuses()[-2:], [False, True])
    followed += user.take(updates, game.version - followed[0]["event"]["version"])
    assert [update["event"] for update in followed[-3:]] == game.events(0)[-3:]


def test_it_notices_silence_and_takes_heartbeats_for_life(user, server, proxy):
    table = user.open(server.create(), client=user.client(silence_seconds=SILENCE_SECONDS))
    until(lambda: bool(proxy.requests(STREAM)), True)
    streams = len(proxy.requests(STREAM))
    time.sleep(SILENCE_SECONDS + 0.3)
    assert (len(proxy.requests(STREAM)), False in table.statuses()) == (streams, False)
    proxy.silence(STREAM)
    ok(table.game.act(1, CHEER))
    table.agrees()
    until(lambda: table.statuses()[-2:], [False, True])


def test_it_survives_a_stream_that_is_cut_within_a_message(user, server, proxy):
    table = user.open(game := server.create())
    proxy.block()
    until(table.connected, False)
    game.finish()
    proxy.plan(STREAM, faults.cut_after(700), faults.cut_after(1500))
    proxy.unblock()
    table.agrees()
    until(lambda: proxy.faults_left <= 1, True)


def test_messages_that_come_again_are_not_told_again(user, server, proxy):
    table = user.open(server.create())
    table.play(CHEER)
    proxy.plan(STREAM, faults.repeat_stream)
    proxy.cut(STREAM)
    until(lambda: proxy.faults_left, 0)
    ok(table.game.act(1, CHEER))
    table.agrees()


def test_a_move_returns_once_a_slow_stream_has_brought_it(user, server, proxy):
    proxy.plan(STREAM, faults.delay_answer(0.25))
    table = user.open(game := server.create())
    played = table.play(CHEER)
    assert table.view()["version"] == played["event"]["version"] == game.version
    assert CHEER not in table.turn()["actions"]
    table.agrees()


def test_an_undo_and_a_redo_mark_the_events(user, server, proxy):
    table = user.open(game := server.create())
    cheered = table.play(CHEER)["event"]["version"]
    proxy.plan("POST .*/undos$", faults.drop_answer)
    table.undo_last_move()
    table.agrees()
    assert CHEER in table.turn()["actions"]
    assert table.events()[cheered - 1]["undone_by"] == cheered + 1 == game.version
    ok(game.post("/undos", "referee", expected_version=game.version, to_version=cheered))
    table.agrees()
    assert not table.events()[cheered - 1].get("undone_by")


def test_a_finished_game_can_be_reopened(user, server):
    table = user.open(game := server.create())
    started = game.version
    game.finish()
    table.agrees()
    ok(game.post("/undos", "referee", expected_version=game.version, to_version=started))
    table.agrees()
    assert table.turn()["status"] == "playing"


def test_an_erased_name_leaves_the_table(user, server, proxy):
    game = server.create(seats=[{"name": "Annabel"}, {"name": "Bartholomew"}, {"name": "Cosima"}])
    table = user.open(game)
    ok(game.act(1, CHEER))
    ok(game.act(2, CHEER))
    table.agrees()
    assert "Bartholomew" in str(table.events())
    ok(game.post("/erasures", 1))
    table.agrees()
    assert "Bartholomew" not in str([table.events(), table.view()])

    proxy.block()
    ok(game.post("/erasures", 2))
    ok(game.act(1, GAMBLE))
    proxy.unblock()
    table.agrees()
    assert "Cosima" not in str([table.events(), table.view()])


def test_pictures_are_whole_before_and_after_a_reconnection(user, server, proxy):
    table = user.open(game := server.create("dungeon-noob"), pictures=True)
    updates, rng, counts = table.follow(), Random(1), []
    for _ in range(2):
        for _ in range(5):
            game.step(rng)
            (update,) = user.take(updates, 1)
            last = update["pictures"][-1]
            assert last["svg"] == game.get("/board.svg", 0).text
            assert last["facts"] == len(update["event"]["facts"])
            counts.append(len([fromstring(one["svg"]) for one in update["pictures"]]))
        proxy.cut(STREAM)
    assert max(counts) > 1
    assert False in table.statuses()


def test_python_fetches_the_picture_of_an_update_that_it_does_not_hold(python_sync, server, proxy):
    game = server.create("dungeon-noob")
    game.step(Random(1))
    with User(python_sync, proxy) as user:
        table = user.open(game, pictures=True)
        (update,) = user.take(table.follow(after=game.version - 1), 1)
    assert [one["svg"] for one in update["pictures"]] == [game.get("/board.svg", 0).text]


def test_a_replaced_token_ends_the_wait(user, server):
    table = user.open(game := server.create())
    table.play(table.turn()["actions"][0])
    turn = table.begin("turn")
    ok(game.post("/tokens", "referee", seat=0))
    with refusal("bad_token"):
        turn()
    assert (table.connected(), moves(game)) == (False, ["pick"])


def test_a_closed_table_lets_go_of_its_stream(user, server, proxy):
    table = user.open(server.create())
    table.close()
    until(lambda: proxy.in_progress(STREAM), [])
    assert not table.connected()
