from playwright.sync_api import expect


def test_a_reader_finds_an_operation_and_tries_it_with_a_token(server, visit):
    game = server.create("dungeon-noob")
    reader = visit(f"{server.url}/docs")
    page = reader.page

    page.get_by_role("button", name="Authorize").click()
    page.locator(".auth-container input").fill(game.tokens[1])
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".auth-container").get_by_role("button", name="Close").click()
    page.locator(".operation-filter-input").fill("get_game noob")
    expect(page.locator(".opblock-tag")).to_have_count(1)
    page.locator(".opblock-tag").click()
    operation = page.locator("#operations-dungeon-noob-dungeon_noob_get_game")
    operation.locator(".opblock-summary-control").click()
    expect(operation).to_contain_text("A game as one caller may see it.")
    operation.get_by_placeholder("id", exact=True).fill(game.id)
    with page.expect_response(f"{server.url}{game.path}*") as answered:
        reader.press("Execute", operation)

    assert answered.value.json()["viewer"]["seat"] == 1
    expect(operation.locator(".live-responses-table")).to_contain_text(game.view()["head"])
    page.locator(".models-control").click()
    schema = page.locator(".models article").first
    schema.get_by_role("button").first.click()
    expect(schema.locator(".json-schema-2020-12-property").first).to_be_visible()
    expect(page.locator(".errors-wrapper")).to_have_count(0)
    asked = [request.url for request in reader.requests]
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []
