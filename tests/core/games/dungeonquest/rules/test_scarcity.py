"""Simulated games on a pack with so little of everything that all of it runs out."""

import json

import msgspec
import pytest

from dungeonlog.core.engine.piles import minus
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK
from tests.core.games.dungeonquest.fights import Lair
from tests.support.cli import run_cli


def scarce_pack():
    pack = msgspec.to_builtins(PACK)

    def single(entries):
        return [entry | {"copies": 1} for entry in entries]

    trolls = {
        "id": "dungeon",
        "cards": [{"card": "troll", "copies": 2}, {"card": "empty", "copies": 1}],
    }
    pack["decks"] = [trolls if deck["id"] == "dungeon" else deck for deck in pack["decks"]]
    return pack | {
        "tiles": single(pack["tiles"][::2]),
        "decks": [
            d if d["id"] == "rune" else d | {"cards": single(d["cards"])} for d in pack["decks"]
        ],
        "monsters": [kind | {"tokens": kind["tokens"][:2]} for kind in pack["monsters"]],
        "combat": single(pack["combat"]),
    }


def test_play_goes_on_when_the_bag_the_pool_and_the_decks_run_out(tmp_path):
    (tmp_path / "pack.json").write_text(json.dumps(scarce_pack()))
    flags = ("--games", 40, "--vary", "--seats", 4, "--content", "pack.json", "--json")

    report = json.loads(run_cli("simulate", "dungeonquest", *flags, cwd=tmp_path).stdout)

    assert report["failed"] == []
    assert {"action take_token", "fact combat_deck_remade", "fact deck_remade"} <= set(
        report["occurred"]
    )


@pytest.mark.parametrize(
    ("lose", "what"),
    [
        (lambda table: table.deck("search"), "cards"),
        (lambda table: table.set(bag=table.state.bag[1:]), "tiles"),
        (lambda table: table.set(pool=table.state.pool[1:]), "monster tokens"),
        (lambda table: table.amid(deck=table.fight.deck[1:]), "combat cards"),
    ],
)
def test_the_check_that_simulations_run_notices_what_goes_missing(lose, what):
    table = Lair().attack()
    # The scene lays its two tiles without drawing them.
    table.tile(2, 0, "room").set(bag=minus(table.state.bag, "room:oooo", "room:oooo"))

    assert list(RULESET.broken_invariants(table.state)) == []
    assert list(RULESET.broken_invariants(lose(table).state)) == [f"{what} are not conserved"]
