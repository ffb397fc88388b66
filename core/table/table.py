"""A table as it stands at one version."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.ruleset import AnyRuleset, GameState, Result
from dungeonlog.core.table.dice import Dice
from dungeonlog.core.table.events import Created, Referee, Seat

Status: TypeAlias = Literal["waiting", "playing", "frozen", "finished"]

ABORTED = Result(winners=(), reason="aborted")


class Position(Struct, frozen=True):
    """The part of a table that play changes."""

    state: GameState
    dice: Dice
    started: bool = False
    resigned: tuple[int, ...] = ()
    aborted: bool = False


class Table(Struct, frozen=True, kw_only=True):
    ruleset: AnyRuleset
    created: Created
    version: int
    head: str
    seats: tuple[Seat, ...]
    referee: Referee | None
    next_commitment: str
    position: Position

    @property
    def id(self) -> str:
        return self.created.game

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def result(self) -> Result | None:
        return ABORTED if self.position.aborted else self.position.state.result

    @property
    def status(self) -> Status:
        if self.result:
            return "finished"
        return "playing" if self.position.started else "waiting"
