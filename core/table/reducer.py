"""Folds events into tables. It records what was decided, and judges nothing."""

from msgspec.structs import replace

from dungeonlog.core.engine.gate import pack_of
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.table.dice import Dice
from dungeonlog.core.table.events import (
    Aborted,
    Created,
    Decided,
    Event,
    Played,
    Resigned,
    Started,
)
from dungeonlog.core.table.table import Position, Table


def lay_table(ruleset: AnyRuleset, created: Created) -> Table:
    state = ruleset.initial(len(created.seats), created.options, pack_of(ruleset, created.content))
    return Table(
        ruleset=ruleset,
        created=created,
        version=created.version,
        head=created.hash,
        seats=created.seats,
        referee=created.referee,
        next_commitment=created.next_commitment,
        position=Position(state, Dice(created.commitment, created.secret)),
    )


def fold(table: Table, event: Event) -> Table:
    position = table.position
    match event:
        case Played():
            position = _after(position, event)
        case Started():
            position = _after(replace(position, started=True, dice=opening_dice(table)), event)
        case Resigned():
            position = _after(replace(position, resigned=(*position.resigned, event.seat)), event)
        case Aborted():
            position = replace(position, aborted=True)
        case _:
            raise ValueError(f"a game cannot go on with {type(event).__name__}")
    return replace(table, version=event.version, head=event.hash, position=position)


def opening_dice(table: Table) -> Dice:
    return table.position.dice.keyed([""] * len(table.seats))


def _after(position: Position, event: Decided) -> Position:
    state = position.state
    for fact in event.facts:
        state = fact.reduce(state)
    dice = position.dice.after(event.draws) if event.draws else position.dice
    return replace(position, state=state, dice=dice)
