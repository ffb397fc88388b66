"""Searches for the shortest game with a failure round the rules, by playing at a real table."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.automatic_moves import TimeOut
from dungeonlog.core.table.commands.undo import CastVote, Undo
from dungeonlog.core.table.model.roles import CLOCK, OPERATOR, bot_role, seat_role
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.shrink.script import STARTED, Script, ScriptedTable, Setting, Step, forced
from dungeonlog.replays.shrink.search import simpler
from dungeonlog.replays.shrink.table_failures import TableFailure
from dungeonlog.replays.shrink.trace import Move

MAX_FRUITLESS = 60
"""The fruitless tries, for each step of the best game, after which the search ends early."""


def table_size(script: Script, replay: Replay) -> tuple[int, int, int]:
    unusual = len(script.setting.unusual())
    return len(replay.events), script.setup.seats, unusual


def shrink_table(
    script: Script, replay: Replay, failure: TableFailure, seconds: float, source: str
) -> Iterator[Replay]:
    """Yields each game that is smaller than all before it."""
    rng, until, fruitless = Random(0), time.monotonic() + seconds, 0
    size, steps = table_size(script, replay), script.steps
    while (
        failure.searchable
        and time.monotonic() < until
        and fruitless < MAX_FRUITLESS * (len(steps) + 1)
    ):
        fruitless += 1
        tried = _simpler(script, rng) if rng.random() < 0.4 else script
        plan = _sketch(steps, rng) if rng.random() < 0.6 else _cut(steps, rng)
        if found := _attempt(tried, plan, failure, size[0], rng, source):
            smaller, taken = found
            if (new := table_size(tried, smaller)) < size:
                fruitless = 0
                yield smaller
            # One of the same size may lead on where this one does not.
            if new <= size:
                size, script, steps = new, tried, taken


def _cut(steps: Sequence[Step], rng: Random) -> list[Step]:
    length = int(max(1, len(steps)) ** rng.random()) - (rng.random() < 0.1)
    start = rng.randint(0, max(0, len(steps) - length))
    return [*steps[:start], *steps[start + length :]]


def _sketch(steps: Sequence[Step], rng: Random) -> list[Step]:
    """The first moves, and some of the last requests with the moves next to them."""
    opening = [step for step in steps if isinstance(step.deed, Move)][: int(12 ** rng.random())]
    opening = opening[: rng.choice([len(opening), rng.randint(0, len(opening))])]
    requests = [place for place, step in enumerate(steps) if not isinstance(step.deed, Move)]
    last = requests[-int(16 ** rng.random()) :]
    thinning, kept = rng.choice([0, 0, 0.3]), set[int]()
    for place in (*last[: rng.choice([len(last), rng.randint(0, len(last))])], len(steps) - 1):
        near = range(max(0, place - rng.choice([0, 0, 1, 2])), min(place + 2, len(steps)))
        kept |= {one for one in near if isinstance(steps[one].deed, Move) and rng.random() < 0.7}
        kept |= {place} if steps and rng.random() >= thinning else set()
    rest = [steps[place] for place in sorted(kept)]
    return [*(s for s in opening if not rest or s.version < rest[0].version), *rest]


def _simpler(script: Script, rng: Random) -> Script:
    dropped = {name: usual for name, usual in asdict(Setting()).items() if rng.random() < 0.3}
    setup = simpler(script.setup, rng)
    return replace(script, setup=setup, setting=replace(script.setting, **dropped))


def _attempt(
    script: Script,
    plan: Sequence[Step],
    failure: TableFailure,
    limit: int,
    rng: Random,
    source: str,
) -> tuple[Replay, tuple[Step, ...]] | None:
    """A game of `limit` events at most that shows the failure, and the steps that it took."""
    is_true, taken = rng.choice(failure.true_dice), list[Step]()
    try:
        opening = None if is_true else forced(script.opening)
        table = ScriptedTable(script.setup, script.setting, opening, source)
    except Refusal:
        return None
    left = list(reversed(plan))
    while left and table.history.table.version < limit:
        wanted = left.pop()
        for step, is_extra in _ways(table, wanted, rng):
            with suppress(Refusal):
                resolved = table.resolved(step)
                commit = table.decide(resolved, None if is_true else forced(step.outcomes))
                left += [wanted] if is_extra else []
                break
        else:
            continue
        taken.append(step)
        found = failure.at_step(table, resolved, commit)
        table.accept(step, commit)
        if found := found or failure.after_step(table):
            return found, tuple(taken)
    found = failure.at_end(table) if table.history.table.version > STARTED or not plan else None
    return (found, tuple(taken)) if found else None


def _ways(table: ScriptedTable, step: Step, rng: Random) -> Iterator[tuple[Step, bool]]:
    """Steps to try in turn for a planned one, and whether each only prepares for it."""
    now, deed = table.history.table, step.deed
    ruleset, state, stand_in = now.ruleset, now.undoable.state, table.stand_in()
    step = replace(step, wait=None if step.role == CLOCK else 0)
    extra = replace(step, role=None, outcomes=(), wait=0, version=step.version - 1)
    if stand_in and stand_in.seat is not None and stand_in != bot_role(stand_in.seat):
        is_planned = isinstance(deed, Move) and deed.action is None
        yield replace(extra, deed=Move(stand_in.seat, None)), not is_planned
    elif isinstance(deed, Move) or stand_in:
        seats = [stand_in.seat] if stand_in and stand_in.seat is not None else now.deciding
        if not stand_in:
            yield step, False
        if isinstance(deed, Move) and deed.is_correction:
            yield replace(step, role=None), False
        offers = [Move(s, a) for s in seats for a in runner.legal_actions(ruleset, state, s)]
        rng.shuffle(offers)
        action = deed.action if isinstance(deed, Move) else None
        for offer in sorted(offers, key=lambda offer: offer.action != action):
            if type(offer.action) is type(action):
                yield replace(step, deed=offer, role=None), False
        if offers and (stand_in or rng.random() < 0.7):
            yield replace(extra, deed=offers[0]), not action or rng.random() < 0.7
    else:
        if isinstance(deed, Undo) and rng.random() < 0.15:
            yield replace(step, role=OPERATOR), False
        yield step, False
        if isinstance(deed, TimeOut):
            yield from ((replace(step, deed=TimeOut(s)), False) for s in now.people_deciding)
        elif step.role and step.role.seat is not None:
            voters = now.undo.awaiting if now.undo and isinstance(deed, CastVote) else ()
            for seat in voters or range(len(now.seats)):
                yield replace(step, role=seat_role(seat)), False
