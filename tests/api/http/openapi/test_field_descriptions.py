import json
import re

import pytest

from tests.api.http.openapi.test_description import BUILT_IN, CHECKED_IN

# Another test checks that this file is current.
SCHEMAS = json.loads((CHECKED_IN / "openapi.json").read_bytes())["components"]["schemas"]


def reachable(*roots):
    names = list(roots)
    for name in names:
        inside = re.findall(r'"#/components/schemas/(\w+)"', json.dumps(SCHEMAS[name]))
        names += sorted(set(inside) - set(names))
    return names


@pytest.mark.parametrize("game", [ruleset.id.title().replace("-", "") for ruleset in BUILT_IN])
def test_every_field_of_the_views_actions_events_and_facts_is_described(game):
    names = reachable(f"{game}GameView", f"{game}Action", f"{game}ShownEvent")

    assert {f"{game}State", f"{game}ShownFact", f"{game}Pack"} <= set(names)
    undescribed = [
        f"{name}.{field}"
        for name in names
        for field, schema in SCHEMAS[name].get("properties", {}).items()
        if not schema.get("description")
    ]
    assert undescribed == [], "Write a docstring under each field, and run `make openapi`."


def test_a_shown_fact_has_the_descriptions_of_the_stored_one():
    stored, shown = (SCHEMAS[f"DungeonNoob{s}CardStolenFact"]["properties"] for s in ("", "Shown"))

    assert shown["victim"]["description"] == "The seat that lost the card."
    assert all(shown[field]["description"] == stored[field]["description"] for field in stored)
    assert shown["seat"]["description"] == "The guild that has the thief, and now the card."
