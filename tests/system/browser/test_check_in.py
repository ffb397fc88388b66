"""The browser checks in, so that the server cannot choose its dice."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.forgery import verdict_on
from tests.support.server import ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.test_check import check, rechained
from tests.system.browser.test_lobby import choose, game_at
from tests.system.browser.test_table import INVITED, invite, view_when_awaited

# Notes what the browser had stored at the moment of each request that carries entropy.
WATCH_ENTROPY = """() => {
  const send = fetch;
  window.storedBefore = [];
  window.fetch = (path, request) => {
    if (JSON.parse(request.body ?? "{}").entropy) {
      storedBefore.push(Object.values(localStorage).join());
    }
    return send(path, request);
  };
}"""


def warnings_of(game):
    verdict = verdict_on(ok(game.get("/replay")))
    assert verdict.ok
    return [warning.code for warning in verdict.warnings]


def claims(game):
    events = game.events("operator")
    return [(e["actor"], bool(e.get("entropy"))) for e in events if e["type"] == "claimed"]


def against_a_bot(server, visit):
    ann, rng = visit(server.url), Random(0)
    ann.page.evaluate(WATCH_ENTROPY)
    ann.press("Play with a bot", ann.page.locator(".game", has_text="Showdown"))
    game = game_at(ann, server)
    while not (view := view_when_awaited(game, 0))["result"]:
        ann.sees(view["version"])
        number = rng.randrange(len(view["actions"]))
        with ann.page.expect_response("**/actions"):
            ann.play(number, view["labels"][number])
    return game, ann


def test_a_game_with_a_bot_has_dice_that_the_server_could_not_choose_or_swap(server, visit):
    game, ann = against_a_bot(server, visit)

    assert "no_entropy" not in warnings_of(game)
    (stored,) = ann.page.evaluate("storedBefore")
    assert game.events()[0]["commitment"] in stored
    report = check(ann)
    expect(report).to_contain_text("This game passes every check.")
    expect(report).not_to_contain_text("No player added randomness")

    for version, field, finding in (
        (1, "commitment", "changed its commitment"),
        (2, "entropy", "left this browser's randomness"),
    ):
        replay = ok(game.get("/replay"))
        replay["events"][version - 1][field] = "0" * 64
        rechained(replay)
        forged = json.dumps(replay)
        ann.page.route("**/replay*", lambda route, _, body=forged: route.fulfill(body=body))
        expect(check(ann)).to_contain_text(finding)


def test_one_screen_checks_in_all_its_seats_and_a_guest_starts_the_game(server, visit):
    ann = visit(server.url)
    ann.set_up("Showdown")
    choose(ann.page, {"Seats": "3", "Seat 3": "A person here"} | INVITED)
    ann.press("Start the game")
    game = game_at(ann, server)
    expect(ann.standing).to_have_text("Waiting for Player 2 to join")

    invite(ann, visit, "seat 2", "Bob")

    assert claims(game) == [("seat:0", True), ("seat:2", True), ("seat:1", True)]
    assert game.view()["status"] == "playing"


@pytest.mark.parametrize("official", ["referee", "operator"])
def test_a_link_checks_its_seat_in_and_the_desk_another(server, visit, official):
    game = server.create(check_in=True)
    ann = visit(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[0]}")
    expect(ann.standing).to_have_text("Waiting for Player 1 to check in")
    ann.page.goto(f"{server.url}/#/")
    expect(ann.page.locator(".own-games")).to_contain_text("Waiting for Player 1 to check in")
    desk = visit(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[official]}")
    desk.page.get_by_role("link", name="Referee's desk").click()

    desk.press("Check a seat in")
    assert_accessible(desk.page)
    desk.answer("Check in")

    expect(desk.page.get_by_role("button", name="Check a seat in")).to_be_hidden()
    assert claims(game) == [("seat:0", True), (official, True)]
    assert game.view()["status"] == "playing"


def test_the_operators_entropy_is_the_servers_own(server, visit):
    game = server.create(check_in=True)
    for seat in (0, 1):
        ok(game.post("/check-in", "operator", seat=seat, entropy="chosen"))
    ok(game.post("/resign", 0))

    watcher = visit(f"{server.url}/#/game/showdown/{game.id}")

    expect(check(watcher)).to_contain_text("No player added randomness")
    assert "no_entropy" in warnings_of(game)


def test_a_rematch_gets_entropy_only_once_its_commitment_is_kept(server, visit):
    game = server.create()
    ok(game.post("/resign", 1))
    ann = visit(server.url).sit(game, 0, 1)
    ann.page.evaluate(WATCH_ENTROPY)

    ann.press("Rematch")

    ann.page.wait_for_url(lambda url: game.id not in url)
    rematch = game_at(ann, server)
    assert claims(rematch) == [("seat:0", True), ("seat:1", True)]
    stored = ann.page.evaluate("storedBefore")
    assert rematch.view()["commitment"] in stored[0]
