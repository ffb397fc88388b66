"""Searches for the shortest game that fails in the same way.

Deleting one action from a turn-based game spoils all that follow. So each try cuts out a stretch,
perhaps bridges it with improvised moves, perhaps drops a seat or an option, and repairs the rest.
"""

import time
from collections.abc import Iterator
from random import Random

from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.replays.shrink.attempts import EXTRA_MOVES, Attempt
from dungeonlog.replays.shrink.failures import Failure
from dungeonlog.replays.shrink.trace import Move, Setup, Trace

LONGEST_BRIDGE = 40
MAX_FRUITLESS = 400
"""The fruitless tries, for each move of the best game, after which the search ends early."""


def size_of(trace: Trace) -> tuple[int, int, int]:
    setup = trace.setup
    return (
        len(trace.moves),
        setup.seats,
        len(_unusual(setup)) + (not isinstance(setup.content, str)),
    )


def shrink(trace: Trace, failure: Failure, seconds: float) -> Iterator[Trace]:
    """Yields each game that is smaller than all before it."""
    rng, until, fruitless = Random(0), time.monotonic() + seconds, 0
    effort = {True: 0, False: 0}
    max_fruitless = MAX_FRUITLESS // 40 if failure.judges_whole_games else MAX_FRUITLESS
    while (
        failure.searchable
        and time.monotonic() < until
        and fruitless < max_fruitless * (len(trace.moves) + 1)
    ):
        setup = simpler(trace.setup, rng) if rng.random() < 0.25 else trace.setup
        # A cut to the end is cheap and seldom works, and a small cut the reverse. Each gets half.
        to_the_end = effort[True] < effort[False]
        plan = _cut(
            trace.moves, rng, to_the_end=to_the_end, keep_last=not failure.judges_whole_games
        )
        effort[to_the_end] += len(plan) + EXTRA_MOVES
        found = Attempt(trace, failure, rng).run(setup, plan, len(trace.moves))
        fruitless += 1
        if found and size_of(found) < size_of(trace):
            fruitless = 0
            yield found
        # One of the same size may lead on where this one does not.
        if found and size_of(found) <= size_of(trace):
            trace = found


def _cut(
    moves: tuple[Move, ...], rng: Random, *, to_the_end: bool, keep_last: bool
) -> list[Move | None]:
    end = max(0, len(moves) - keep_last)
    if to_the_end:
        # Go straight to the last few moves.
        start = rng.choice([0, 0, rng.randint(0, min(end, 12))])
        stop = max(start, end - int(rng.expovariate(0.2)))
    else:
        length = min(end, int(end ** rng.random()) + rng.randrange(2))
        start = rng.randint(0, end - length)
        stop = end if not keep_last and rng.random() < 0.2 else start + length
    bridge = rng.choice([0, rng.randint(0, min(stop - start, LONGEST_BRIDGE))])
    return [*moves[:start], *[None] * bridge, *moves[stop:]]


def _unusual(setup: Setup) -> dict[str, object]:
    """The defaults of the options that differ from them."""
    defaults, chosen = asdict(setup.ruleset.options_type()), asdict(setup.options)
    return {name: default for name, default in defaults.items() if chosen[name] != default}


def simpler(setup: Setup, rng: Random) -> Setup:
    ruleset, unusual = setup.ruleset, _unusual(setup)
    dropped = {name: default for name, default in unusual.items() if rng.random() < 0.5}
    seats = rng.choice([seats for seats in ruleset.seats if seats <= setup.seats])
    content = rng.choice([setup.content, ruleset.default_pack])
    for defaults in (dropped, unusual):
        plainer = Setup(ruleset, seats, replace(setup.options, **defaults), content)
        try:
            ruleset.check_options(seats, plainer.options, runner.pack_of(ruleset, content))
        except Refusal:
            continue
        return plainer
    return setup
