"""Starting a game, finding it again, and taking a seat in someone else's."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.server import OPERATOR_KEY, Game, Server, ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import HOSTILE, PHONE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its lists hold only this module's games."""
    with Server(tmp_path_factory.mktemp("lobby") / "data") as started:
        yield started


def game_at(visitor, server):
    """The game whose table is open."""
    expect(visitor.standing).to_be_visible()
    ruleset, game = visitor.page.url.partition("#/game/")[2].split("/")[:2]
    path = f"/v1/{ruleset}/games/{game}"
    return Game(server, {"game": ok(server.http.get(path)), "seats": []})


def keep(visitor, held):
    """Gives the browser these games' tokens, in the form that release 0.1.0 stored."""
    kept = {
        f"dungeonlog:{game.id}": json.dumps(
            {"id": game.id, "ruleset": "showdown", "names": ["Old", "Names"], "seen": seen}
            | {"tokens": {place: game.tokens[place] for place in places}, "invites": {}}
        )
        for seen, (game, places) in enumerate(held)
    }
    # Or else the lobby, still loading, might read them.
    expect(visitor.page.get_by_role("heading", name="New game")).to_be_visible()
    visitor.page.evaluate("kept => Object.assign(localStorage, kept)", kept)


def choose(page, choices):
    for label, choice in choices.items():
        page.get_by_role("combobox", name=label, exact=True).select_option(label=choice)


def failing(page, pattern, *, arrives):
    """The next such request is refused in a way that says nothing of whether it arrived."""

    def fail(route):
        if arrives:
            route.fetch()
        route.fulfill(status=500)

    page.route(pattern, fail, times=1)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_one_press_starts_one_game_with_a_bot_though_the_answer_is_lost(server, visit):
    ann = visit(server.url)
    card = ann.page.locator(".game", has_text="Dungeon Noob")
    expect(card).to_contain_text("Be the first guild to beat the dragon Noob.")
    expect(card.locator(".box-cover svg")).to_be_visible()
    expect(ann.page.locator(".game", has_text="Showdown").locator("img")).to_be_visible()
    expect(ann.page.locator("form")).to_have_count(0)
    assert_accessible(ann.page)
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().json()["game"]["id"])
        route.fulfill(status=502)

    ann.page.route("**/dungeon-noob/games", lose_the_answer, times=1)
    card.get_by_role("button", name="Play with a bot").press("Enter")

    game = game_at(ann, server)
    assert lost == [game.id]
    assert [seat.get("bot") for seat in game.view()["seats"]] == [None, "greedy"]
    ann.forgive(502)


def test_the_form_keeps_what_was_typed_and_the_invitation_tells_it_all(server, visit):
    ann = visit(server.url, **PHONE)
    page = ann.page
    ann.set_up("Dungeon Noob")
    page.get_by_label("Name for seat 1").fill("Ann")
    page.get_by_text("Table options").click()
    page.get_by_label("Seed").fill("known")
    choose(page, {"Seat 2": "A person invited by link", "Referee": "In this browser"})
    page.get_by_label("Only an official may undo").check()
    choose(page, {"Time for a decision": "10 minutes", "When time runs out": "The player resigns"})
    page.get_by_label("Time bank").select_option(label="1 hour")
    ann.press("Cancel")
    ann.set_up("DungeonQuest")
    page.get_by_text("Game options").click()
    page.get_by_label("Camouflage").check()
    page.get_by_role("checkbox", name=re.compile("^Heroes")).check()
    page.get_by_label("First player").select_option(label="Ann")
    choose(page, {"Heroes: Player 2": "Challara"})
    page.keyboard.press("Escape")
    ann.set_up("DungeonQuest")

    ann.press("Start the game")
    expect(page.locator("form .refusal")).to_have_text(re.compile(r"^Change the option “Heroes”"))
    expect(page.locator("form .refusal")).not_to_contain_text("$")
    rules = ok(server.http.get("/v1/rulesets/dungeonquest"))
    other = rules["content"]["heroes"][3]["id"]
    choose(page, {"Heroes: Ann": rules["names"][other]["name"]})
    expect(page.locator(".per-seat")).to_contain_text(rules["names"][other]["text"])
    assert_accessible(page)
    assert fits(page)
    ann.press("Start the game")

    game = game_at(ann, server)
    view, options = game.view(), game.events()[0]["options"]
    assert view["clock"] == {"seconds": 600, "on_expiry": "resign", "bank": 3600}
    assert view["policy"] == {"undo": "officials", "reopen": "officials", "hand_over": True}
    assert (options["heroes"], options["first_seat"]) == ([other, "challara"], 0)
    bob = visit(page.get_by_label("Invite for seat 2").input_value(), **PHONE)
    invitation = bob.page.locator(".invitation")
    for term in (
        "You are invited to DungeonQuest",
        "10 minutes for a decision, and a bank of 1 hour",
        "Only an official may undo a move",
        "Only an official may reopen a finished game",
        "First player: Ann",
        "Loot is kept face down.",
        "seed",
    ):
        expect(invitation).to_contain_text(term)
    expect(invitation).not_to_contain_text(view["commitment"])
    assert_accessible(bob.page)
    ann.forgive(400)


def test_a_list_of_positions_is_chosen_on_a_grid(server, visit):
    ann = visit(server.url, **PHONE)
    page = ann.page
    ann.set_up("Dungeon Noob")
    page.get_by_text("Game options").click()
    page.get_by_role("checkbox", name="Layout").check()
    ann.press("0, 0")
    for key in ["ArrowRight", "Space"] * 5 + ["Space", "ArrowLeft"]:
        page.keyboard.press(key)

    ann.press("Start the game")
    expect(page.locator("form .refusal")).to_contain_text("One square for each tile (10")
    assert_accessible(page)
    assert fits(page)
    for y in range(1, 6):
        ann.press(f"4, {y}")
    ann.press("Start the game")

    corner = [{"x": x, "y": 0} for x in range(5)] + [{"x": 4, "y": y} for y in range(1, 6)]
    assert game_at(ann, server).events()[0]["options"]["layout"] == corner
    ann.forgive(400)


def test_my_turn_comes_first_however_many_games_are_newer(server, visit):
    mine = server.create(seats=[{"name": HOSTILE}, {"name": "Bob"}])
    watched = [server.create() for _ in range(21)]
    over = [server.create() for _ in range(4)]
    for game in over:
        ok(game.post("/resign", 1))
    ann = visit(server.url, **PHONE)
    seat = mine.view()["to_act"][0]
    keep(ann, [(mine, [seat]), *((g, ["referee"]) for g in watched), *((g, [0]) for g in over)])

    ann.page.reload()

    rows = ann.page.locator(".own-games li")
    expect(rows.first).to_contain_text(f"{HOSTILE} and Bob")
    expect(rows.first).to_contain_text("Your turn")
    expect(rows).to_have_count(1 + 21 + 3)
    expect(rows.last).to_contain_text("You won")
    assert_accessible(ann.page)
    assert fits(ann.page)
    ann.press("Remove", rows.last)
    ann.answer("Remove")
    expect(ann.page.get_by_role("button", name="earlier game")).to_be_hidden()
    rows.first.get_by_role("link").click()
    assert game_at(ann, server).id == mine.id


def test_an_open_seat_is_joined_and_leads_to_a_rematch_and_an_erasure(server, visit):
    ann = visit(server.url)
    ann.set_up("Showdown")
    ann.page.get_by_label("Name for seat 1").fill("Ann")
    choose(ann.page, {"Seat 2": "Open to anyone"})
    ann.press("Start the game")
    game = game_at(ann, server)
    expect(ann.page.get_by_label("Link to the open seat")).to_be_visible()
    ok(server.http.get("/v1/games?wait=true"))

    bob = visit(server.url)
    expect(bob.page.locator("h2").first).to_have_text("Open seats")
    bob.page.locator("li", has_text="Ann").get_by_role("link", name="Join").click()
    expect(bob.page.locator(".invitation")).to_contain_text(game.view()["commitment"])
    bob.page.get_by_label("Your name").fill("Bob")
    bob.press("Take my place")
    expect(bob.standing).to_be_visible()
    assert game.view()["names"] == ["Ann", "Bob"]

    ok(game.post("/abort", "operator"))
    ann.press("Rematch")
    ann.page.wait_for_url(lambda url: game.id not in url)
    bob.page.get_by_role("link", name="dungeonlog").click()
    bob.press("Accept the rematch", bob.page.locator(".rematches"))
    for visitor in (ann, bob):
        visitor.page.wait_for_url(re.compile(game.view()["rematch"]))
    rematch = game_at(bob, server)
    assert rematch.view()["status"] == "playing"

    expect(bob.page.get_by_role("button", name="rematch")).to_have_count(0)
    bob.press("Erase my name")
    bob.answer("Erase")
    assert rematch.view()["names"] == ["Ann", "Player 2"]
    assert "Bob" not in bob.page.evaluate(f"localStorage['dungeonlog:{rematch.id}']")


def test_a_rematch_is_declined_at_the_top_of_the_lobby(server, visit):
    game = server.create()
    ok(game.post("/resign", 1))
    assert game.post("/rematch", 1).is_success
    ann = visit(server.url)
    keep(ann, [(server.create(), [0, 1]), (game, [0])])
    ann.page.reload()
    expect(ann.page.locator("h2").first).to_have_text("A rematch was offered")

    ann.press("Decline the rematch")

    expect(ann.page.locator(".rematches")).to_have_count(0)
    assert game.view()["rematch"] is None


def test_a_failed_join_leaves_nothing_and_a_lost_answer_loses_no_seat(server, visit):
    game = server.create(seats=[{"name": "Ann"}, {"open": True}])
    link = f"{server.url}/#/join/showdown/{game.id}"
    bob = visit(link)
    page = bob.page

    def join_as(name, *, arrives):
        failing(page, "**/join", arrives=arrives)
        page.get_by_label("Your name").fill(name)
        bob.press("Take my place")
        expect(page.locator("form .refusal")).to_be_visible()

    join_as("Bbo", arrives=False)
    page.goto(f"{server.url}/#/")
    expect(page.get_by_role("heading", name="New game")).to_be_visible()
    expect(page.locator(".own-games")).to_have_count(0)
    page.goto(link)
    join_as("Bob", arrives=True)
    page.reload()

    page.wait_for_url(f"**/{game.id}/1")
    assert game_at(bob, server).view()["names"] == ["Ann", "Bob"]
    page.evaluate("localStorage.clear()")
    page.goto(link)
    expect(page.locator("main")).to_contain_text("This game has no open seat now.")
    bob.forgive(500)


def test_one_phone_begins_a_game_at_a_real_table(server, visit):
    ann = visit(server.url, **PHONE)
    ann.press("Play at a real table", ann.page.locator(".game", has_text="DungeonQuest"))
    choose(ann.page, {"Seats": "3"})
    assert_accessible(ann.page)

    ann.answer("Start the game", {"Name for seat 1": "Ann", "Name for seat 3": "Cy"})

    expect(ann.page.get_by_role("button", name="Enter the set-up")).to_be_visible()
    view = game_at(ann, server).view()
    assert (view["chance"], view["names"]) == ("reported", ["Ann", "Player 2", "Cy"])
    kept = json.loads(ann.page.evaluate(f"localStorage['dungeonlog:{view['id']}']"))
    assert list(kept["tokens"]) == ["0", "1", "2"]


def test_a_closed_server_says_so_and_takes_its_operators_key(tmp_path, visit):
    with Server(tmp_path / "data", "--closed") as closed:
        ann = visit(closed.url)
        ann.press("Play with a bot", ann.page.locator(".game", has_text="Showdown"))
        expect(ann.page.get_by_role("dialog", name="This server is closed")).to_be_visible()
        expect(ann.page.locator("main")).not_to_contain_text("does not work")

        ann.answer("Start the game", {"Operator's key": OPERATOR_KEY})

        expect(ann.standing).to_be_visible()
        ann.forgive(401)


def test_a_guest_gives_up_a_seat_and_the_host_calls_the_game_off(server, visit):
    game = server.create(seats=[{"name": "Ann"}, {"open": True}, {"open": True}])
    bob = visit(f"{server.url}/#/game/showdown/{game.id}")
    bob.page.get_by_role("link", name="Take an open seat").click()
    bob.page.get_by_label("Your name").fill("Bob")
    bob.press("Take my place")
    bob.press("Give up my seat")
    bob.answer("Give up my seat")
    assert (game.view()["status"], game.view()["open_seats"]) == ("waiting", [1, 2])
    expect(bob.page.locator(".own-games")).to_contain_text("You no longer have a place in it")
    assert "Bob" in json.dumps(game.events())
    bob.press("Erase my name")
    bob.answer("Erase")
    expect(bob.page.locator(".own-games")).to_have_count(0)
    assert "Bob" not in json.dumps(game.events())

    ann = visit(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[0]}")
    ann.press("Call the game off")
    ann.answer("Call the game off")

    expect(ann.page.get_by_role("heading", name="New game")).to_be_visible()
    assert game.view()["status"] == "finished"
    ann.press("Erase my name")
    ann.answer("Erase")
    assert "Ann" not in game.view()["names"]
    for visitor in (ann, bob):
        visitor.forgive(401)


def test_a_creator_who_took_no_seat_calls_the_game_off(server, visit):
    host = visit(server.url)
    host.set_up("Showdown")
    choose(host.page, {"Seat 2": "Open to anyone"})
    choose(host.page, dict.fromkeys(["Seat 1", "Seat 2"], "A person invited by link"))
    host.press("Start the game")
    game = game_at(host, server)
    assert game.view()["visibility"] == "unlisted"

    host.press("Call the game off")
    host.answer("Call the game off")

    expect(host.page.get_by_role("heading", name="New game")).to_be_visible()
    assert game.view()["result"]["reason"] == "cancelled"


def test_no_token_displaces_or_locks_out_another(server, visit):
    game = server.create(visibility="private")
    ann = visit(server.url)
    keep(ann, [(game, [0, "referee"])])
    ann.page.goto(f"{server.url}/#/token/showdown/{game.id}/{game.tokens['operator']}")
    ann.page.wait_for_url("**/operator")
    ok(game.post("/tokens", "referee", seat=0))

    ann.page.goto(f"{server.url}/#/game/showdown/{game.id}")

    ann.page.wait_for_url("**/referee")
    expect(ann.standing).to_be_visible()
    kept = json.loads(ann.page.evaluate(f"localStorage['dungeonlog:{game.id}']"))
    assert kept["tokens"] == {"referee": game.tokens["referee"]}
    in_the_tab = json.loads(ann.page.evaluate(f"sessionStorage['dungeonlog:{game.id}']"))
    assert in_the_tab == {"operator": game.tokens["operator"]}
    ann.forgive(401)


def test_a_seats_address_with_no_token_says_how_to_get_back_in(server, visit):
    game = server.create(referee=None)
    ann = visit(f"{server.url}/#/game/showdown/{game.id}/1")
    main = ann.page.locator("main")
    expect(main).to_contain_text("Ask whoever runs this server for a new link.")
    expect(main).not_to_contain_text("Ask the referee")
    assert_accessible(ann.page)

    ann.page.get_by_label("Token").fill("not one")
    ann.press("Open the game")
    expect(main).to_contain_text("That token or key does not work here.")
    ann.page.get_by_label("Token").fill(game.tokens[1])
    ann.press("Open the game")

    expect(ann.standing).to_be_visible()
    assert ann.page.url.endswith(f"{game.id}/1")
    ann.forgive(401)
