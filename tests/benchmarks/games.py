"""The seeded games that the benchmarks play."""

from itertools import count
from random import Random

from dungeonlog.core.table.model.roles import REFEREE
from tests.support.sitting import Sitting


def step(sitting, rng):
    """As a fair player might: the best bot's move four times in five, and otherwise any."""
    sitting.step(rng, sitting.ruleset.bot_names[-1] if rng.random() < 0.8 else "random")


def ordinary_games(ruleset, actions, name="game", seats=None):
    """With default options and, unless given, each seat count in turn.

    The last is cut off at so many actions.
    """
    for number in count(sum(name.encode())):
        seed = f"{name} {number}"
        sitting = Sitting(ruleset, seats or ruleset.seats[number % len(ruleset.seats)], seed=seed)
        rng = Random(seed)
        while actions and not sitting.table.result:
            step(sitting, rng)
            actions -= 1
        yield seed, sitting
        if not actions:
            return


def long_game(ruleset, events):
    """At the fullest table. A game that ends too soon begins again, by a rewind with fresh dice."""
    sitting, rng = Sitting(ruleset, ruleset.seats[-1]), Random(0)
    while sitting.version < events or sitting.table.result:
        if sitting.table.result:
            sitting.undo(REFEREE, 2)
        else:
            step(sitting, rng)
    return sitting
