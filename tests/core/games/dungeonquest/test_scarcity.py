"""Simulated games on a pack with so little of everything that all of it runs out."""

import json

import msgspec

from tests.core.games.dungeonquest.dungeon import PACK
from tests.support.server import dungeonlog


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

    report = json.loads(dungeonlog("simulate", "dungeonquest", *flags, cwd=tmp_path).stdout)

    assert report["failed"] == []
    assert {"action take_token", "fact combat_deck_remade", "fact deck_remade"} <= set(
        report["occurred"]
    )
