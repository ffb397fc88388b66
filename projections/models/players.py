"""Each player's games and record. A player is a label that a game's creator chose, and no login."""

from collections.abc import Callable

from msgspec import Struct

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Rewound
from dungeonlog.core.table.model.table import Table
from dungeonlog.projections.models.lobby import ListedGame, Scope, listed_game, scopes_of
from dungeonlog.projections.store.entries import GameEntry, Projection, key, row_of
from dungeonlog.projections.store.queries import Progress, ReadModel

SHOWN = 50


class Record(Struct, frozen=True):
    """All of a player's games, listed or not. `to_act` counts those of `live` that await them.

    `left_out` are finished games that were seeded or derived, or in which a player undid a draw
    with nobody to ask.
    """

    live: int = 0
    to_act: int = 0
    won: int = 0
    not_won: int = 0
    aborted: int = 0
    left_out: int = 0


class PlayerPage(Struct, frozen=True):
    """A label's record, with the latest 50 of its public games, and of those that await it."""

    player: str
    record: Record
    games: list[ListedGame]
    to_act: list[ListedGame]
    read: Progress


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    players = sorted({seat.player for seat in table.seats if seat.player})
    if not players:
        return GameEntry()
    game, listings, counts = listed_game(table), [], {}
    fair = table.result is None or (table.has_honest_dice and not _had_a_free_undo(load(), table))
    for player in players:
        # A seat that was handed to a bot neither awaits its player nor wins for them.
        seats = {seat.seat for seat in table.seats if seat.player == player and not seat.bot}
        awaited = not seats.isdisjoint(game.to_act)
        for scope in scopes_of(table):
            listings += [key(scope, player, "games"), *[key(scope, player, "to_act")] * awaited]
        if table.result is None:
            counts[key(player)] = {"live": 1, "to_act": int(awaited)}
        elif table.position.aborted or not fair:
            counts[key(player)] = {"aborted" if fair else "left_out": 1}
        else:
            counts[key(player)] = {
                "not_won" if seats.isdisjoint(table.result.winners) else "won": 1
            }
    return GameEntry(row_of(game), tuple(listings), table.created.at, counts)


def _had_a_free_undo(history: History, table: Table) -> bool:
    return any(
        isinstance(event := history.event(version), Rewound)
        and event.basis == "unopposed"
        and history.at(version - 1).position.dice != history.at(version).position.dice
        for version in history.branches.rewinds
        if version <= table.version
    )


PLAYERS = Projection("players", 2, _entry)


def show_player(model: ReadModel, read: Progress, scope: Scope, player: str) -> PlayerPage:
    games, to_act = (
        model.page(key(scope, player, which), ListedGame, None, SHOWN)[0]
        for which in ("games", "to_act")
    )
    return PlayerPage(player, Record(**model.counts(key(player))), games, to_act, read)
