"""Receipts are signed with PyJWT, and checked here with joserfc."""

import json

import pytest
from joserfc import jws
from joserfc.errors import BadSignatureError
from joserfc.jwk import KeySet

from tests.support.cli import run_cli
from tests.support.forgery import sealed_anew
from tests.support.server import ok, refused

# joserfc prefers the later name of this algorithm, which few libraries know yet.
pytestmark = pytest.mark.filterwarnings("ignore:EdDSA is deprecated")


def keys_of(server):
    return ok(server.http.get("/.well-known/jwks.json"))


def opened(receipt, keys):
    signed = jws.deserialize_compact(receipt, KeySet.import_key_set(keys), algorithms=["EdDSA"])
    return json.loads(signed.payload)


def test_a_receipt_signs_a_versions_hash_for_anyone_who_may_see_the_game(server):
    game = server.create(visibility="private")
    latest = ok(game.act(0, "cheer"))["event"]["hash"]
    receipts = [ok(game.get("/receipt", 1, **query))["receipt"] for query in ({}, {"version": 2})]

    about = {"game": game.id, "ruleset": "showdown"}
    assert [opened(receipt, keys_of(server)) for receipt in receipts] == [
        about | {"version": 3, "hash": latest},
        about | {"version": 2, "hash": game.created["game"]["head"]},
    ]
    assert "d" not in keys_of(server)["keys"][0]
    with pytest.raises(BadSignatureError):
        opened(
            f"{receipts[0].rpartition('.')[0]}.{receipts[1].rpartition('.')[2]}", keys_of(server)
        )
    refused(game.get("/receipt"), 401, "bad_token")
    refused(game.get("/receipt", 0, version=4), 404, "unknown_version")


def test_verify_holds_a_replay_to_a_signed_receipt(server, own_server, tmp_path):
    game = server.create()
    ok(game.act(0, "cheer"))
    receipt, honest = ok(game.get("/receipt"))["receipt"], ok(game.get("/replay", "referee"))
    rewritten, cut = json.loads(json.dumps(honest)), honest | {"events": honest["events"][:2]}
    rewritten["events"][2]["salt"] = "0" * 32

    def verify(replay=honest, receipt=receipt, keys=None):
        for name, document in (("game", replay), ("keys", keys or keys_of(server))):
            (tmp_path / name).write_text(json.dumps(document))
        flags = ("--receipt", receipt, "--keys", "keys", "--json")
        done = run_cli("verify", "game", *flags, cwd=tmp_path)
        return done.returncode, json.loads(done.stdout or "{}").get("cause")

    assert verify() == verify(receipt=game.get("/receipt").text) == (0, None)
    assert "is empty" in run_cli("verify", "game", "--receipt", "", cwd=tmp_path).stderr
    assert verify(sealed_anew(rewritten)) == verify(sealed_anew(cut)) == (1, "head")
    assert verify(receipt=ok(server.create().get("/receipt"))["receipt"]) == (1, "head")
    assert verify(keys=keys_of(own_server)) == (1, "signature")
    assert verify(receipt=receipt[:-8] + "A" * 8) == verify(receipt="é") == (1, "signature")
    assert verify(keys={"keys": [{"kty": "x"}]}) == verify(keys=[1]) == (2, None)
    assert "together" in run_cli("verify", "game", "--receipt", receipt, cwd=tmp_path).stderr
