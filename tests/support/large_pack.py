"""A valid DungeonQuest pack of nearly 1 MiB, with effects nested deep in each hero's ability."""

import json
from importlib.resources import files


def roll(depth):
    if not depth:
        return {"effect": "heal", "n": 0}
    outcomes = [{"faces": [n], "do": [roll(depth - 1)]} for n in range(1, 7)]
    return {"effect": "roll", "outcomes": outcomes}


def large_pack():
    source = files("dungeonlog.core.games.dungeonquest") / "packs/dungeonquest-1.json"
    pack = json.loads(source.read_bytes()) | {"id": "large"}
    for hero in pack["heroes"]:
        hero["ability"] = {"effect": "keep", "moment": "turn", "do": [roll(4), roll(4)]}
    return pack
