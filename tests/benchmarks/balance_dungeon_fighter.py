"""How often four `greedy` bots of skill 3 win Dungeon Fighter, by difficulty and expansion.

Arguments: the games for each figure, a built-in pack's id or a pack's file, and difficulties.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

import msgspec

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice, dice_key, secret_from_seed
from dungeonlog.core.games.dungeon_fighter.model.content import DEFAULT_PACK, PACKS, FighterPack
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from dungeonlog.replays.bots.loading import choose
from tests.benchmarks.sizes import size

SEATS, GAMES = 4, size(400, tiny=1)
AIMS = {"easy": (55, 75), "normal": (35, 55), "hellish": (10, 30)}


def play(pack, options, seed):
    """A win, and the cards and powers used. Unlike `simulate`, it checks no invariants."""
    dice = CommittedDice(dice_key(secret_from_seed(seed), [""] * SEATS), {})
    state = runner.start(RULESET, RULESET.initial(SEATS, options, pack), dice).state
    rng, tally = Random(seed), Counter()
    while not state.result:
        seat = runner.awaited(RULESET, state)[0]
        action = choose(RULESET, "greedy", SEATS, state, seat, rng)
        kind = type_of(action)
        tally["cards"] += len(getattr(action, "cards", ())) + (kind in ("use_item", "use_tome"))
        tally["powers"] += kind == "use_power"
        state = runner.act(RULESET, state, seat, action, dice).state
    tally["wins"] += bool(state.result.winners)
    return tally


def main(games=GAMES, source=DEFAULT_PACK, *difficulties):
    pack = PACKS.get(source) or msgspec.json.decode(Path(source).read_bytes(), type=FighterPack)
    n = int(games)
    for difficulty in difficulties or AIMS:
        least, most = AIMS[difficulty]
        for fire in (False, True):
            options = FighterOptions(difficulty=difficulty, fire=fire)
            tally = sum((play(pack, options, str(seed)) for seed in range(n)), Counter())
            print(
                f"{difficulty:8} fire={fire!s:5} won {tally['wins'] / n:4.0%} of {n}"
                f" (aim {least} to {most}%), with {tally['cards'] / n:.1f} cards"
                f" and {tally['powers'] / n:.1f} powers a game",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
