"""One phone records a game that is played with real dice and cards."""

from playwright.sync_api import expect

from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.test_playing import TWO
from tests.system.browser.visitor import PHONE


def test_draws_are_tapped_or_typed_and_a_wrong_count_is_corrected(server, visit):
    game = server.create("dungeonquest", TWO, chance="reported")
    phone = visit(server.url, **PHONE).sit(game, 0, 1)
    page = phone.page
    dialog = page.get_by_role("dialog")

    def answer(label):
        """By keyboard, as two clicks in one place are taken for a double click."""
        asked = dialog.locator(".question").element_handle()
        dialog.get_by_role("button", name=label).first.press("Enter")
        asked.wait_for_element_state("hidden")

    phone.press("Enter the set-up")
    for label in ("Lindel", "Back", "Gherinn", "Tatianna", "5", "2", "Rune", "Rune"):
        answer(label)
    for name in ("Ann", "Bob"):
        expect(phone.standing).to_have_text(f"Your move, {name}")
        phone.sees(game.version)
        page.locator(".actions .action").first.press("Enter")
    phone.sees(4)

    page.locator(".actions .action").first.press("Enter")
    expect(dialog.get_by_role("searchbox")).to_be_focused()
    assert_accessible(page)
    page.keyboard.type("room")
    answer("room")
    page.keyboard.type("corps")
    page.keyboard.press("Enter")
    expect(dialog).to_have_count(0)
    assert "Corpse" in game.events()[4]["facts"][-2]["text"].title()

    phone.press("Correct")
    for label in ("life", "Bob", "3"):
        answer(label)
    phone.answer("Correct it")

    assert game.events()[-1]["correction"] == {"type": "set_life", "seat": 1, "life": 3}
    assert [hero["hero"] for hero in game.view(0)["state"]["heroes"]] == ["gherinn", "tatianna"]
    phone.forgive(409)
