"""The browser's own check of a game. A dishonest server is played by editing its answers."""

import json
import re
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.support.server import dungeonlog, ok
from tests.system.browser.accessibility import assert_accessible
from tests.system.browser.visitor import PHONE

NO_ED25519 = """{
  const importKey = crypto.subtle.importKey.bind(crypto.subtle);
  crypto.subtle.importKey = (format, key, algorithm, ...rest) => algorithm === "Ed25519"
    ? Promise.reject(new DOMException("Unrecognized name", "NotSupportedError"))
    : importKey(format, key, algorithm, ...rest);
}"""


def receipts_up_to(version, game, page):
    """Waits until the browser has kept the one for that version."""
    wanted = ok(game.get("/receipt", version=version))["receipt"]
    stored = f"JSON.parse(localStorage['dungeonlog:{game.id}'] ?? '{{}}').receipts?.signed ?? []"
    for _ in range(600):
        if wanted in (kept := page.evaluate(stored)):
            return kept
        page.wait_for_timeout(50)
    pytest.fail(f"no receipt was kept for version {version}")


def watched_game(server, visit, **body):
    """Ann's browser is there from version 2. A roll is undone with `keep`, then with `fresh`."""
    game = server.create(**body)
    ann = visit(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[0]}", **PHONE)
    receipts_up_to(2, game, ann.page)
    for chance in ("keep", "fresh"):
        ok(game.act(0, "gamble"))
        undo = {"to_version": 2, "chance": chance, "reason": 'Dés "tombés" 🎲\n'}
        ok(game.post("/undos", "referee", expected_version=game.version, **undo))
    ok(game.act(1, "gamble"))
    ok(game.post("/resign", 1))
    receipts_up_to(8, game, ann.page)
    return game, ann


def check(visitor):
    if visitor.page.get_by_role("dialog").count():
        visitor.press("Done")
    visitor.press("Check this game")
    report = visitor.page.locator(".check")
    expect(report).not_to_contain_text("Checking…")
    return report


def rechained(replay):
    previous = ""
    for event in replay["events"]:
        hashed = {key: value for key, value in event.items() if key not in ("hash", "secret")}
        spelt = json.dumps(hashed, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        previous = event["hash"] = sha256((previous + spelt).encode()).hexdigest()
    replay["head"] = previous


def test_a_seeded_game_says_so_and_what_is_saved_convinces_verify(server, visit, tmp_path):
    _, ann = watched_game(server, visit, seed="known")
    expect(ann.page.locator(".seeded")).to_contain_text("can know every roll in advance")

    report = check(ann)

    expect(report.locator(".headline")).to_contain_text("The dice came from a seed")
    expect(report).not_to_contain_text(re.compile("passes every check|server fixed"))
    expect(report).to_contain_text("which reach line 8 of 8")
    expect(report.locator(".banner li")).to_contain_text(["the seed", "No player added randomness"])
    expect(report).to_contain_text("played for Player 0 and Player 1")
    assert_accessible(ann.page)
    asked = re.findall(r"/receipt\?\S*version=(\d+)", " ".join(one.url for one in ann.requests))
    assert {"2", "8"} <= set(asked), "at first and at the end"
    assert sum("jwks" in request.url for request in ann.requests) <= asked.count("2")
    for label, name in (("Save the replay", "game.json"), ("Save the receipts", "kept.json")):
        with ann.page.expect_download() as download:
            ann.press(label, report)
        download.value.save_as(tmp_path / name)
    receipt = json.loads((tmp_path / "kept.json").read_text())["receipts"][0]
    flags = "--receipt", receipt, "--keys", "kept.json"
    assert dungeonlog("verify", "game.json", *flags, cwd=tmp_path).returncode == 0


def test_tampering_is_named_and_a_lesser_browser_says_what_it_lacks(server, visit):
    game, ann = watched_game(server, visit)
    expect(ann.page.locator(".seeded")).to_have_count(0)
    honest, served = game.get("/replay").text, []
    ann.page.route(re.compile(r"/replay(\?|$)"), lambda route: route.fulfill(body=served[-1]))

    def failures(tamper, *, rechain=False):
        replay = json.loads(honest)
        tamper(replay, replay["events"])
        if rechain:
            rechained(replay)
        return failures_of(json.dumps(replay))

    def failures_of(text):
        served.append(text)
        return " ".join(check(ann).locator("li.failed").all_inner_texts())

    def reroll(_, events):
        draw = events[6]["draws"][0]
        draw[2] = (draw[2] + 1) % draw[1]

    def rename(replay, _):
        next(iter(replay["texts"].values()))["text"] = "Mallory"

    def move_into_the_salt(replay, _):
        one = next(iter(replay["texts"].values()))
        one.update(salt=one["salt"] + one["text"][0], text=one["text"][1:])

    assert failures(lambda *_: None, rechain=True) == ""
    assert "altered at line 3" in failures(lambda _, events: events[2].update(seat=1))
    assert "dice at line 7 do not follow" in failures(reroll, rechain=True)
    assert "not the one that was recorded" in failures(rename)
    assert "not the one that was recorded" in failures(move_into_the_salt)
    assert "secret at line 6" in failures(lambda _, events: events[5].update(secret="0" * 64))
    assert "not published the secret" in failures(lambda _, events: events[0].pop("secret"))
    assert "since it signed line 8" in failures(lambda _, events: events.pop(), rechain=True)
    rewritten = failures(lambda _, events: events[1].update(salt="0" * 32), rechain=True)
    assert "since it signed line 2" in rewritten
    assert "not of the game that this page shows" in rewritten
    assert "can read" in failures_of(honest.replace('{"version":3,', '{"version":9,"version":3,'))
    assert "can read" in failures_of(honest[:-9])
    expect(ann.page.locator(".check")).to_contain_text("This game fails the check.")

    served.append(honest)
    expect(check(ann).locator(".headline")).to_contain_text("the dice are not proved fair")
    ann.page.evaluate(
        """(name) => {
          const kept = JSON.parse(localStorage[name]);
          const [first, second] = kept.receipts.signed.map((receipt) => receipt.split("."));
          kept.receipts.signed[0] = [first[0], first[1], second[2]].join(".");
          localStorage[name] = JSON.stringify(kept);
        }""",
        f"dungeonlog:{game.id}",
    )
    expect(check(ann).locator("li.failed")).to_contain_text("does not bear the server's signature")

    ann.page.evaluate(f"() => {NO_ED25519}")
    expect(check(ann).locator("li.skipped")).to_contain_text("lacks Ed25519")
    expect(ann.page.locator(".check")).not_to_contain_text("passes every check")

    ann.page.evaluate("delete Crypto.prototype.subtle")
    expect(check(ann)).to_contain_text("Nothing was checked.This browser offers no WebCrypto")


@pytest.mark.parametrize("name", ["dungeon-noob", "dungeon-fighter", "dungeonquest"])
def test_a_spectator_checks_a_game_with_entropy_but_has_no_receipt(server, visit, name):
    game = server.create(name, [{"name": one, "invite": True} for one in ("Zoé", "Bob", "Cat")])
    for seat in game.created["seats"]:
        ok(game.post("/claims", invite=seat["invite"], entropy=f"é{seat['seat']}"))
    ok(game.post("/abort", "referee"))

    report = check(visit(f"{server.url}/#/game/{name}/{game.id}"))

    expect(report.locator(".headline")).to_contain_text("Nothing is wrong in what could be checked")
    expect(report.locator("li.passed")).to_have_count(3)
    expect(report.locator("li.skipped")).to_contain_text("kept no receipt during play")
    expect(report.locator(".banner")).to_have_count(0)


def test_an_honest_game_is_held_to_the_receipts_that_release_0_2_0_kept(server, visit):
    game, other = server.create(check_in=True), server.create()
    for seat in (0, 1):
        ok(game.post("/check-in", seat, entropy=f"é{seat}"))
    ok(game.act(0, "gamble"))
    ok(game.act(1, "gamble"))
    keys = ok(server.http.get("/.well-known/jwks.json"))["keys"]
    ann = visit(server.url)

    def keep_as_released(receipted):
        entry = {
            "id": game.id,
            "tokens": {"0": game.tokens[0]},
            "invites": {},
            "ruleset": "showdown",
            "names": ["Player 0", "Player 1"],
            "refereed": True,
            "seen": 1_760_000_000_000,
            "receipts": {"signed": [ok(receipted.get("/receipt"))["receipt"]], "keys": keys},
        }
        stored = [f"dungeonlog:{game.id}", json.dumps(entry)]
        ann.page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", stored)
        return entry["receipts"]["signed"]

    old = keep_as_released(game)
    ok(game.post("/notes", "referee", text="The server is upgraded"))
    ann.page.goto(f"{server.url}/#/game/showdown/{game.id}")
    receipts_up_to(game.version, game, ann.page)
    expect(ann.page.get_by_role("button", name="Check this game")).to_have_count(0)
    ok(game.post("/resign", 1))
    assert receipts_up_to(game.version, game, ann.page)[:1] == old
    draws = sum(len(event.get("draws", ())) for event in game.events())

    report = check(ann)

    expect(report.locator(".headline")).to_contain_text("This game passes every check.")
    expect(report).to_contain_text(f"All {draws} rolls and draws")
    expect(report.locator(".banner")).to_have_count(0)
    keep_as_released(other)
    expect(check(ann).locator("li.failed")).to_contain_text("since it signed line 2")


def test_a_reported_game_claims_nothing_of_its_dice(server, visit):
    game, draws = server.create(chance="reported"), []
    while (asked := game.post("/start", 0, draws=draws)).is_error:
        draws.append(asked.json()["draw"]["outcomes"][0]["value"])
    ok(game.post("/abort", "referee"))

    report = check(visit(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[0]}"))

    expect(report.locator(".headline")).to_contain_text("rolled at a real table")
    expect(report).not_to_contain_text("secret")


def test_a_long_game_keeps_sixteen_receipts_with_its_first_and_its_last(server, visit):
    game = server.create()
    visitor = visit(server.url)
    page = visitor.page
    page.clock.install()

    def asking_for(version):
        return re.compile(rf"/receipt\?.*version={version}\b")

    with page.expect_response(asking_for(2)):
        page.goto(f"{server.url}/#/token/showdown/{game.id}/{game.tokens[0]}")

    for version in range(3, 21):
        with page.expect_response(asking_for(version)):
            visitor.sees(version - 1)
            page.clock.fast_forward(30_000)
            ok(game.post("/notes", "referee", text="Time passes"))

    kept = receipts_up_to(20, game, page)
    assert (len(kept), kept[0]) == (16, ok(game.get("/receipt", version=2))["receipt"])
