"""The seeded random games that the suite examines. `make soak` asks for more of them."""

import os
from random import Random

from tests.support.sitting import random_game

GAMES = int(os.environ.get("CONFORMANCE_GAMES", "8"))


def games(ruleset):
    return [random_game(ruleset, seed) for seed in range(GAMES)]


def games_with_secrets(ruleset):
    """Games in which something was hidden. In some rulesets that is rare, so it looks further."""
    found = []
    for seed in range(40 * GAMES):
        if seed >= GAMES and (len(found) >= 3 or not any(f.public for f in ruleset.fact_types)):
            break
        sitting, _ = random_game(ruleset, seed)
        if any(b'"seen_by"' in sealed for sealed in sitting.history.json):
            found.append(sitting)
    return found


def live_tables(ruleset, per_game):
    """A seeded sample of unfinished tables, each with its sitting."""
    for sitting, tables in games(ruleset):
        live = tables[:-1]
        for table in Random(0).sample(live, min(per_game, len(live))):
            yield sitting, table


def actions_played(ruleset):
    played = (
        getattr(sitting.history.event(table.version), "action", None)
        for sitting, tables in games(ruleset)
        for table in tables
    )
    return list(dict.fromkeys(action for action in played if action))
