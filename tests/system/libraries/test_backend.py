"""What an app's backend uses."""

import pytest

from tests.support import faulty_proxy as faults
from tests.support.apps import App
from tests.support.receiver import Receiver
from tests.support.server import ok
from tests.system.libraries.remote import Refused
from tests.system.libraries.user import CHEER, GAMBLE, SILENCE_SECONDS, moves, until

FEED = "GET /v1/feed"


def test_the_feed_has_no_gap_or_repeat_and_resumes_from_a_cursor(user, server, proxy):
    app = App(server)
    game = app.create("ann", "bob")
    client = user.client(token=app.key, silence_seconds=SILENCE_SECONDS)
    feed = client.feed(after="0")
    entries = user.take(feed, 1)
    for seat, fault in enumerate([proxy.cut, proxy.silence]):
        waiting = user.library.begin("take", feed.handle, 2)
        until(lambda: bool(proxy.in_progress(FEED)), True)
        fault(FEED)
        ok(game.act("app", CHEER, seat=seat))
        ok(game.act("app", GAMBLE, seat=seat))
        entries += waiting()
    assert entries == ok(app.get("/v1/feed"))["entries"]
    assert user.take(client.feed(after=entries[2]["cursor"]), 2) == entries[3:]


def test_a_list_goes_through_its_pages(user, server, proxy):
    app = App(server)
    made = {app.create("ann", "bob").id for _ in range(5)}
    until(lambda: len(app.get("/v1/games").json().get("games", [])), 5)
    proxy.plan("GET /v1/games$", faults.relay, faults.cut_answer_short)
    listed = user.take(user.client(token=app.key).games(limit=2))
    assert (sorted(game["id"] for game in listed), proxy.faults_left) == (sorted(made), 0)


def test_results_as_csv_keep_the_byte_order_mark_and_line_ends(user, server):
    app = App(server)
    game = app.create("zoë", "bob")
    ok(game.post("/adjudication", "app", winners=[0], reason="Bob did not come."))
    text = user.client(token=app.key).results_csv(wait=True)
    header, first, _second, end = text.split("\r\n")
    assert (header[:6], ",zoë,won," in first, end) == ("\ufeffgame,", True, "")


def test_a_player_token_checks_in_and_plays(user, server):
    app = App(server)
    game = app.create({"name": "Bot", "bot": "random"}, "zoë/1", check_in=True)
    token = user.client(token=app.key).player_token("zoë/1")["token"]
    table = user.client(token=token).open("showdown", game.id)
    until(lambda: table.view()["to_act"], [1])
    table.play(CHEER)
    assert (table.seat(), moves(game)[-1]) == (1, "cheer")


def test_a_webhook_is_checked(user, server):
    app = App(server)
    with Receiver() as receiver:
        receiver.subscribe(app)
        app.create("zoë", "bob")
        (entry,) = receiver.entries(1)
        app.delete(f"/v1/webhooks/{receiver.id}").raise_for_status()
    headers, body = receiver.tries[0].headers, receiver.tries[0].body.decode()
    check = user.library.verify_webhook
    assert check(receiver.secret, headers, body) == [entry]
    for secret, sent in (receiver.secret, body.replace("bob", "eve")), ("whsec_AAAA", body):
        with pytest.raises(Refused):
            check(secret, headers, sent)
