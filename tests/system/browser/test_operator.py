"""The page of the operator and of an app."""

import pytest
from playwright.sync_api import expect

from tests.support.server import OPERATOR_KEY, Game, Server, ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import HOSTILE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its lists hold only this module's games."""
    with Server(tmp_path_factory.mktemp("operator") / "data") as started:
        yield started


def sign_in(visit, server, key):
    visitor = visit(f"{server.url}/#/operator")
    visitor.page.get_by_label("Key").fill(key)
    visitor.press("Open the page")
    expect(visitor.page.get_by_role("heading", name="Open disputes")).to_be_visible()
    return visitor


def test_disputes_and_reports_are_a_click_from_their_desk(server, visit):
    game = server.create(visibility="private")
    ok(game.act(0, "cheer"))
    report = ok(game.post("/reports", 1, description=HOSTILE), 201)
    ok(game.post("/disputes", 0, version=2, claim="A bad deal"))
    operator = sign_in(visit, server, OPERATOR_KEY)
    page = operator.page
    dispute, filed = (page.locator("li", has_text=text) for text in ("A bad deal", HOSTILE))
    expect(filed).to_contain_text("Seat 2")
    assert_accessible(page)

    for row, version in ((dispute, 2), (filed, 3)):
        row.get_by_role("link", name="Open the desk").click()
        page.wait_for_url(f"**/desk/showdown/{game.id}/operator/{version}")
        expect(page.locator(".desk")).to_contain_text("A bad deal")
        page.go_back()
    with page.expect_download() as saved:
        operator.press("Save the replay", filed)
    headers = game.headers("operator")
    replay = server.http.get(f"/v1/reports/{report['id']}/replay", headers=headers)
    assert saved.value.path().read_bytes() == replay.content
    operator.press("Close the report", filed)
    operator.answer("Close it", {"Resolution": "As the rules say"})
    assert ok(server.http.get("/v1/reports?status=open", headers=headers))["reports"] == []

    assert OPERATOR_KEY not in page.evaluate("JSON.stringify(localStorage)")
    other_tab = page.context.new_page()
    other_tab.goto(server.url)
    expect(other_tab.get_by_role("heading", name="New game")).to_be_visible()
    expect(other_tab.locator(".own-games")).to_be_hidden()
    other_tab.close()
    operator.press("Forget the key")
    assert OPERATOR_KEY not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_key_that_an_older_release_stored_works_until_it_is_forgotten(server, visit):
    operator = visit(server.url)
    operator.page.evaluate("key => localStorage.setItem('dungeonlog-key', key)", OPERATOR_KEY)

    operator.page.goto(f"{server.url}/#/operator")
    operator.press("Forget the key")

    assert OPERATOR_KEY not in operator.page.evaluate("JSON.stringify(localStorage)")


def test_an_app_is_added_sees_its_own_games_and_is_removed(server, visit):
    operator = sign_in(visit, server, OPERATOR_KEY)

    def shown_key():
        key = operator.page.get_by_role("dialog").get_by_label("Key", exact=True).input_value()
        operator.press("Done")
        return key

    def status_for(key):
        return server.http.get(
            "/v1/reports", headers={"Authorization": f"Bearer {key}"}
        ).status_code

    operator.page.get_by_label("Name of a new app").fill("Club")
    operator.page.route(
        "**/v1/apps",
        lambda route: (
            route.fulfill(status=500) if route.request.method == "GET" else route.fallback()
        ),
    )
    operator.press("Add the app")
    expect(operator.page.locator(".card > .refusal")).to_be_visible()
    old = shown_key()
    operator.page.unroute("**/v1/apps")
    operator.press("Refresh")
    operator.press("Replace the key")
    operator.press("Replace it")
    key = shown_key()
    assert (status_for(old), status_for(key)) == (401, 200)

    body, headers = (
        {"seats": [{"name": "Ann"}, {"name": "Bob"}]},
        {"Authorization": f"Bearer {key}"},
    )
    own = Game(server, ok(server.http.post("/v1/showdown/games", json=body, headers=headers), 201))
    for game, claim in ((own, "At the club"), (server.create(), "Elsewhere")):
        ok(game.post("/disputes", 0, version=2, claim=claim))
    app = sign_in(visit, server, key)
    expect(app.page.locator("q")).to_have_text(["At the club"])
    expect(app.page.get_by_role("heading", name="Apps")).to_have_count(0)
    app.page.get_by_role("link", name="Open the desk").click()
    app.page.wait_for_url(f"**/{own.id}/app/2")
    expect(app.page.locator(".desk")).to_be_visible()
    app.page.close()

    operator.press("Remove")
    operator.answer("Remove")
    assert status_for(key) == 401
    operator.forgive(500)
