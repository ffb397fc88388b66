"""A verifier written from docs/design/trust.md agrees with ours, on a real server's replays."""

import ast
import json
from base64 import urlsafe_b64encode
from copy import deepcopy
from pathlib import Path

import pytest
from showdown import RULESET

from dungeonlog.core.table.commands.seats import Claim
from dungeonlog.core.table.model.events import Seat
from tests.replays import independent_verifier
from tests.replays.independent_verifier import Invalid
from tests.support.cli import run_cli
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.server import ok
from tests.support.sitting import Sitting

TEXTS = {"Ann", "Bob", "Ref", "Zoë 0", "Zoë 1", "member-7", "Call 555 0100", "Granted"}


def played(server, **how):
    """A live game with claims, a dispute, and a rewind of each kind."""
    people = [
        {"name": "Ann", "player": "member-7", "invite": True},
        {"name": "Bob", "invite": True},
    ]
    game = server.create(seats=people, **how)
    for seat in game.created["seats"]:
        number = seat["seat"]
        claim = game.post("/claims", invite=seat["invite"], name=f"Zoë {number}", entropy="🎲")
        game.tokens[number] = ok(claim)["token"]
    ok(game.act(0, "gamble"))
    ok(game.post("/undos", "referee", expected_version=5, to_version=4, chance="keep"))
    ok(game.act(0, "gamble"))
    game.post("/disputes", 0, version=7, claim="Call 555 0100").raise_for_status()
    ruling = {"verdict": "upheld", "reason": "Granted", "chance": "fresh", "entropy": "more"}
    ok(game.post("/disputes/8/ruling", "referee", to_version=4, **ruling))
    ok(game.act(0, "gamble"))
    return game


def replay(game):
    return ok(game.get("/replay", "referee"))


def checked(document, *signed):
    return independent_verifier.verify(json.dumps(document), *signed)


def agreed(document):
    theirs, ours = checked(document), verdict_on(document)
    assert ours.ok, ours
    assert theirs["warnings"] == {warning.code for warning in ours.warnings}
    assert theirs["dice"] == ours.dice
    assert (theirs.get("erased"), theirs.get("withheld")) == (ours.erased, ours.withheld)
    return theirs


def digest_of(document, text):
    return next(digest for digest, one in document["texts"].items() if one["text"] == text)


@pytest.fixture(scope="module")
def finished(server):
    return played(server).finish()


@pytest.fixture
def document(finished):
    return replay(finished)


def test_it_imports_none_of_our_code():
    nodes = list(ast.walk(ast.parse(Path(independent_verifier.__file__).read_text("utf-8"))))
    names = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [one.name for node in nodes if isinstance(node, ast.Import) for one in node.names]

    assert "hashlib" in names
    assert not [name for name in names if name.startswith(("dungeonlog", "tests"))]


def test_a_game_that_an_older_release_created_as_plain_passes_too():
    people = (Seat(0, "Ann", invited=True), Seat(1, "Bob", invited=True))
    sitting = Sitting(RULESET, people, seed=None, plain=True)
    for seat in (0, 1):
        sitting.do(seat, Claim("an invite", None, "🎲"))
    document = sitting.finish().document()

    assert (document["format_version"], "texts" in document) == (1, False)
    assert agreed(document) == {"dice": "checked", "warnings": set()}


def test_an_honest_erasable_game(document):
    assert {one["text"] for one in document["texts"].values()} == TEXTS
    assert agreed(document) == {"dice": "checked", "warnings": set(), "erased": 0, "withheld": 0}


def test_erased_texts_are_counted_and_an_earlier_receipt_holds(server):
    game = played(server)
    receipt = ok(game.get("/receipt"))["receipt"]
    ok(game.post("/erasures", 0))

    assert agreed(replay(game))["dice"] == "withheld"
    keys = ok(server.http.get("/.well-known/jwks.json"))
    # Two names and a claim.
    expected = {"dice": "checked", "warnings": set(), "erased": 3, "withheld": 0}
    assert checked(replay(game.finish()), receipt, keys) == agreed(replay(game)) == expected


def test_a_text_that_is_left_out_is_withheld(document):
    del document["texts"][digest_of(document, "Granted")]

    assert agreed(document).items() >= {"erased": 0, "withheld": 1}.items()


def test_a_tampered_text_fails(document):
    document["texts"][digest_of(document, "Call 555 0100")]["text"] = "Call 555 0199"

    with pytest.raises(Invalid, match="changed text"):
        checked(document)
    assert fault_in(document) == ("hash", 8)


def test_a_texts_start_cannot_be_moved_into_its_salt(document):
    one = document["texts"][digest_of(document, "Call 555 0100")]
    one.update(salt=one["salt"] + "Call ", text="555 0100")

    with pytest.raises(Invalid, match="salt"):
        checked(document)
    with pytest.raises(ValueError, match="salt"):
        verdict_on(document)


def test_a_changed_event_or_draw_fails(document):
    draw = document["events"][10]["draws"][0]
    draw[2] = (draw[2] + 1) % draw[1]

    with pytest.raises(Invalid, match="hash at 11"):
        checked(document)
    with pytest.raises(Invalid, match="draw") as wrong:
        checked(sealed_anew(document))
    assert wrong.value.version == 11


def test_a_forged_receipt_fails_and_so_does_a_forged_log(server, finished, document):
    def part(value):
        return urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")

    keys = ok(server.http.get("/.well-known/jwks.json"))
    receipt = ok(finished.get("/receipt"))["receipt"]
    header, payload, signature = receipt.split(".")
    forged = deepcopy(document)
    forged["events"][4]["at"] = "1999-01-01T00:00:00.000Z"
    forged = sealed_anew(forged)
    about = {"game": finished.id, "ruleset": "showdown", "version": len(forged["events"])}
    claimed = part(about | {"hash": forged["head"]})

    assert checked(document, receipt, keys) == checked(forged)
    for why, signed in {
        "another log": receipt,
        "signature": f"{header}.{claimed}.{signature}",
        "algorithm": f"{part({'alg': 'none', 'kid': keys['keys'][0]['kid']})}.{claimed}.",
        "unknown key": f"{part({'alg': 'EdDSA', 'kid': 'mine'})}.{payload}.{signature}",
        "another game": ok(server.create().get("/receipt"))["receipt"],
    }.items():
        with pytest.raises(Invalid, match=why):
            checked(forged, signed, keys)


def test_unknown_events_and_a_seats_earlier_claim_change_nothing(document):
    created, claim, *rest = document["events"]
    added = [claim | {"entropy": "0" * 64}, {"type": "left", "seat": 0}]
    events = [created, *added, claim, *rest, {"type": "rematch_offered"}, {"type": "expired"}]
    expected = checked(document)
    for version, event in enumerate(events, 1):
        event["version"] = version
        if "to_version" in event:
            event["to_version"] += len(added)

    assert checked(sealed_anew(document | {"events": events})) == expected


def test_the_warnings_follow_from_the_page(server, document, tmp_path):
    seeded = server.create(seed="known").finish()
    replaced = played(server)
    ok(replaced.post("/tokens", "referee", seat=1))
    redrawn = played(server)
    fresh = {"to_version": 4, "chance": "fresh", "entropy": "chosen"}
    ok(redrawn.post("/undos", "operator", expected_version=11, **fresh))
    (tmp_path / "game.json").write_text(json.dumps(document))
    anonymised = json.loads(run_cli("anonymise", tmp_path / "game.json").stdout)

    assert agreed(replay(seeded))["warnings"] == {"seeded", "no_entropy", "shared_token"}
    assert agreed(replay(replaced))["warnings"] == {"shared_token"}
    assert agreed(replay(redrawn))["warnings"] == {"no_entropy"}
    assert agreed(anonymised)["warnings"] == {"derived", "no_entropy"}
