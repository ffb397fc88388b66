"""Receipts are signed with PyJWT, and checked here with joserfc."""

import json

import pytest
from joserfc import jws

from tests.api.http.routes.test_receipts import keys_of, opened
from tests.support.cli import run_cli
from tests.support.server import Game, Server, ok

pytestmark = pytest.mark.filterwarnings("ignore:EdDSA is deprecated")


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_after_a_rotation_every_process_has_the_new_key_and_the_old(request, tmp_path, store):
    url = request.getfixturevalue("postgres").new_database() if store == "postgres" else "none"
    data = tmp_path / "data"
    with Server(data, "--postgres", url) as one, Server(data, "--postgres", url) as other:
        game = one.create()
        old = ok(game.get("/receipt"))["receipt"]
        rotated = run_cli("keys", "rotate", "--data", data, "--postgres", url, "--json")
        new = ok(Game(other, game.created).get("/receipt"))["receipt"]

        keys = keys_of(one)
        assert keys == keys_of(other)
    assert opened(old, keys) == opened(new, keys)
    used = [jws.extract_compact(receipt.encode()).protected["kid"] for receipt in (new, old)]
    assert [key["kid"] for key in keys["keys"]] == used
    assert used[0] == json.loads(rotated.stdout)["kid"]
