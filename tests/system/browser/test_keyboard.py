"""The keyboard keeps its place, whatever a press redraws."""

from playwright.sync_api import expect

from tests.support.server import OPERATOR_KEY, ok
from tests.system.browser.accessibility import assert_accessible


def named(page, label):
    return page.get_by_role("button", name=label, exact=True)


def enter(page, label):
    named(page, label).last.press("Enter")


def tab_leads_to(page, control):
    page.keyboard.press("Tab")
    expect(control).to_be_focused()


def test_the_desk_keeps_the_focus(server, visit):
    game = server.create()
    ok(game.act(0, "cheer"))
    ok(game.post("/disputes", 1, version=3, claim="Too early"))
    page = visit(server.url).sit(game, "referee").page
    page.get_by_role("link", name="Examine and rule").press("Enter")
    expect(page.locator(".desk h1")).to_be_focused()

    enter(page, "Add a note here")
    page.keyboard.type("Seen")
    enter(page, "Add the note")
    expect(page.locator(".remark")).to_be_visible()
    expect(named(page, "Add a note here")).to_be_focused()

    page.get_by_label("Reason").fill("So it was")
    enter(page, "Give the ruling")
    expect(page.locator(".ruling")).to_have_count(0)
    tab_leads_to(page, page.locator(".evidence :focus"))

    enter(page, "Pause")
    enter(page, "Pause the game")
    expect(page.get_by_role("dialog")).to_have_count(0)
    enter(page, "Resume")
    expect(named(page, "Pause")).to_be_visible()
    tab_leads_to(page, page.locator(".side button:focus"))

    enter(page, "Replace a token")
    enter(page, "Replace it")
    enter(page, "Done")
    expect(named(page, "Replace a token")).to_be_focused()

    line = page.locator('.timeline [data-version="2"] a')
    page.locator(".timeline").focus()
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".account h2")).to_contain_text("Line 2")
    ok(game.act(1, "cheer"))
    expect(page.locator(".timeline .entry")).to_have_count(game.version)
    expect(line).to_be_focused()
    tab_leads_to(page, page.locator(".account :focus"))
    assert_accessible(page)


def test_the_table_keeps_the_focus_and_its_log_is_one_stop(server, visit):
    game = server.create()
    ok(game.act(1, "gamble"))
    ann = visit(server.url).sit(game, 0)
    page = ann.page
    named(page, "Cheer").focus()
    ok(game.act(1, "cheer"))
    ann.sees(4)
    expect(named(page, "Cheer")).to_be_focused()

    ok(game.post("/undos", 1, expected_version=4, to_version=2))
    enter(page, "Refuse")
    expect(named(page, "Refuse")).to_have_count(0)
    expect(page.locator("main :focus")).to_have_count(1)

    page.locator(".story .log").press("Home")
    expect(page.locator(".story summary").first).to_be_focused()
    tab_leads_to(page, named(page, "Undo"))


def test_the_operators_page_keeps_the_focus_after_a_refusal_and_a_refresh(server, visit):
    operator = visit(f"{server.url}/#/operator")
    page = operator.page
    page.get_by_label("Key").fill("not the key")
    enter(page, "Open the page")
    expect(page.locator("form .refusal")).not_to_be_empty()
    expect(named(page, "Open the page")).to_be_focused()

    page.get_by_label("Key").fill(OPERATOR_KEY)
    enter(page, "Open the page")
    expect(page.get_by_text("Apps").first).to_be_visible()
    with page.expect_response("**/v1/apps"):
        enter(page, "Refresh")
    expect(named(page, "Refresh")).to_be_focused()
    operator.forgive(401)
