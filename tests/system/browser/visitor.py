"""A person at the browser table, who only reads the page and clicks."""

import json

from playwright.sync_api import expect

from tests.support.server import Game, ok

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
HOSTILE = "</script><img src=x onerror=alert(1)>"


class Visitor:
    def __init__(self, context, url):
        self.errors, self.requests = [], []
        self.page = page = context.new_page()
        page.on("console", self.hear)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("request", lambda request: self.requests.append(request))
        page.goto(url)

    def hear(self, said):
        if said.type == "error":
            self.errors.append(f"{said.text} at {said.location['url']}")

    @property
    def standing(self):
        return self.page.locator(".standing h1")

    @property
    def board(self):
        return self.page.get_by_role("region", name="Board")

    def forgive(self, *statuses):
        """Leave the page. The browser logs each refusal as an error, and these were expected."""
        self.page.goto("about:blank")
        for status in statuses:
            self.errors[:] = [error for error in self.errors if f"status of {status}" not in error]

    def press(self, label, within=None):
        """A button, and not a spot on the board that has the same name."""
        named = (within or self.page).get_by_role("button", name=label, exact=True)
        named.and_(self.page.locator("button")).click()

    def answer(self, label, fields=None):
        """Fill in the open dialog, and send it."""
        dialog = self.page.get_by_role("dialog")
        for name, words in (fields or {}).items():
            dialog.get_by_label(name).fill(words)
        self.press(label, dialog)
        expect(dialog).to_have_count(0)

    def set_up(self, name):
        """Open the lobby's form for a game."""
        self.press("Play with friends, or your way", self.page.locator(".game", has_text=name))
        expect(self.page.locator("form")).to_have_attribute("aria-label", name)

    def start(self, server, name, choices=None, typed=None):
        """Lay a table in the lobby, and give the test its own way to that game."""
        page = self.page
        self.set_up(name)
        for summary in page.get_by_role("dialog").locator("summary").all():
            summary.click()
        for label, choice in (choices or {}).items():
            page.get_by_role("combobox", name=label).select_option(label=choice)
        for label, words in (typed or {}).items():
            page.get_by_label(label).fill(words)
        self.press("Start the game")
        expect(self.standing).to_be_visible()
        ruleset, game = page.url.split("/")[-2:]
        view = ok(server.http.get(f"/v1/{ruleset}/games/{game}"))
        return Game(server, {"game": view, "seats": []})

    def sit(self, game, *places):
        """Open a game that the test created, holding these places' tokens."""
        ruleset, tokens = game.created["game"]["ruleset"], {at: game.tokens[at] for at in places}
        kept = json.dumps({"ruleset": ruleset, "tokens": tokens})
        self.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"dungeonlog:{game.id}", kept]
        )
        self.page.goto(f"{game.server.url}/#/game/{ruleset}/{game.id}")
        return self

    def sees(self, version):
        expect(self.page.locator(".actions")).to_have_attribute("data-version", str(version))

    def play(self, number, label, by_button=False):
        """Click a listed action: on the board if it has a place there. Says which it was."""
        spot = self.page.locator(f'[data-actions~="{number}"]').first
        is_listed = self.page.locator(".actions").get_by_role("button", name=label, exact=True)
        if placed := spot.count() and not (by_button and is_listed.count()):
            shared = " " in spot.get_attribute("data-actions")
            spot.click()
            if not shared:
                return True
        self.press(label, self.page.locator(".actions"))
        return bool(placed)
