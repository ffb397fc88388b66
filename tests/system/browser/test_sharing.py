"""Several people at one phone, and one person at two."""

from playwright.sync_api import expect

from tests.support.server import ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.test_playing import noob, offering
from tests.system.browser.visitor import PHONE


def test_a_shared_phone_passes_play_on_and_covers_a_secret_hand(server, visit):
    # These hands are secret, but still empty.
    both = visit(server.url, **PHONE).sit(noob(server), 0, 1)
    both.page.locator(".action").first.click()
    expect(both.standing).to_have_text("Your move, Bob")

    game = offering(server, "dungeonquest", "play_card")
    both.sit(game, 0, 1).sees(game.version)
    both.page.locator(".action").first.click()
    expect(both.page.locator("h1")).to_have_text("Pass the device to Bob")
    both.page.reload()
    expect(both.page.locator("h1")).to_have_text("Pass the device to Bob")
    assert both.page.locator("svg, .log").count() == 0
    assert_accessible(both.page)
    both.press("I am Bob")
    expect(both.page.locator(".action")).to_have_text(game.view(1, labels="true")["labels"])

    both.page.get_by_label("You are").select_option(label="Ann")
    expect(both.page.locator("h1")).to_have_text("Pass the device to Ann")
    both.press("I am Ann")
    expect(both.standing).to_have_text("Waiting for Bob")

    both.page.goto(both.page.url.removesuffix("/0") + "/1")
    expect(both.page.locator("h1")).to_have_text("Pass the device to Bob")


def test_play_goes_on_at_the_awaited_seat_after_an_undo_and_a_rematch(server, visit):
    game = noob(server, steps=3, options={"first_seat": 1})
    both = visit(server.url, **PHONE).sit(game, 0, 1)
    expect(both.standing).to_have_text("Your move, Bob")

    ok(game.post("/undos", 1, expected_version=game.version, to_version=game.version - 1))
    expect(both.standing).to_have_text("Your vote on an undo is awaited")
    both.press("Agree")
    expect(both.page.get_by_role("button", name="Roll the dice").last).to_be_visible()
    expect(both.standing).to_have_text("Your move, Bob")

    ok(game.post("/resign", 0))
    both.press("Rematch")
    expect(both.standing).to_contain_text("Your move")
    assert game.id not in both.page.url


def test_a_link_takes_a_seat_to_another_device_once(server, visit):
    game = noob(server, steps=2)
    desktop = visit(server.url).sit(game, 0)
    desktop.press("Use another device")
    expect(desktop.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    assert_accessible(desktop.page)
    link = desktop.page.get_by_role("textbox", name="The link").input_value()

    phone = visit(link, **PHONE)
    phone.press("Use this device")
    phone.press("Roll the dice", phone.page.locator(".actions"))

    expect(desktop.page.get_by_role("dialog")).to_contain_text("The other device has your place")
    desktop.sees(6)
    assert game.events()[-1]["actor"] == "seat:0"
    phone.page.goto(link)
    phone.press("Use this device")
    expect(phone.page.get_by_role("alert")).to_contain_text("This link has been used")
    phone.forgive(401, 409)


def test_a_name_can_be_erased_after_its_seat_was_handed_over(server, visit):
    game = noob(server, steps=2)
    bob = visit(server.url).sit(game, 1)
    bob.press("Leave")
    bob.page.get_by_label("Who takes my seat").select_option(label="A bot that plays to win")
    bob.answer("Leave")
    expect(bob.page.locator(".notices")).to_contain_text("A bot has your seat")

    bob.press("Erase my name")
    bob.answer("Erase")

    expect(bob.page.locator("main")).not_to_contain_text("Bob")
    assert "Bob" not in bob.page.evaluate("JSON.stringify(localStorage)")
