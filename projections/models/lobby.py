"""The list of games."""

from collections.abc import Callable
from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.table.commands import clocks
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Referee, Seat, Time, Visibility
from dungeonlog.core.table.model.table import Status, Table
from dungeonlog.projections.store.entries import GameEntry, Projection, key, row_of
from dungeonlog.projections.store.queries import Progress, ReadModel

Scope: TypeAlias = Literal["public", "all"]


class ListedGame(Struct, frozen=True, kw_only=True):
    """What any spectator could see of a game."""

    id: str
    ruleset: str
    created: Time
    visibility: Visibility
    status: Status
    seats: tuple[Seat, ...]
    open_seats: tuple[int, ...]
    referee: Referee | None
    to_act: tuple[int, ...]
    result: Result | None


class GameList(Struct, frozen=True):
    """Games, newest first. `next` is the `cursor` of the following page, or null on the last."""

    games: list[ListedGame]
    next: str | None
    read: Progress


def listed_game(table: Table) -> ListedGame:
    return ListedGame(
        id=table.id,
        ruleset=table.ruleset.id,
        created=table.created.at,
        visibility=table.created.visibility,
        status=table.status,
        seats=table.seats,
        open_seats=table.open_seats if table.status == "waiting" else (),
        referee=table.referee,
        to_act=tuple(sorted(clocks.awaited(table, bots=False) + clocks.awaited(table, bots=True))),
        result=table.result,
    )


def scopes_of(table: Table) -> tuple[Scope, ...]:
    return ("all", "public") if table.created.visibility == "public" else ("all",)


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    """A game stands in one listing for each set of filters that finds it, so no page is a scan."""
    players = sorted({seat.player for seat in table.seats if seat.player})
    filters = product(
        scopes_of(table), (None, table.ruleset.id), (None, table.status), (None, *players)
    )
    return GameEntry(row_of(listed_game(table)), tuple(key(*f) for f in filters), table.created.at)


GAMES = Projection("games", 2, _entry)


def list_games(
    model: ReadModel,
    read: Progress,
    scope: Scope,
    *,
    ruleset: str | None = None,
    status: Status | None = None,
    player: str | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> GameList:
    return GameList(
        *model.page(key(scope, ruleset, status, player), ListedGame, cursor, limit), read
    )
