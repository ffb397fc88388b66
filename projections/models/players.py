"""Each player's record, and each app's standings. A label belongs to one app, or to none."""

from collections.abc import Callable
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Rewound
from dungeonlog.core.table.model.table import Table
from dungeonlog.projections.models.lobby import (
    Filters,
    ListedGame,
    Scope,
    awaited_players,
    list_games,
    listed_game,
)
from dungeonlog.projections.models.results import (
    SeatResult,
    counted_seats,
    listed_results,
    seat_results,
)
from dungeonlog.projections.store.entries import GameEntry, Projection, key, short_key
from dungeonlog.projections.store.queries import Progress, ReadModel
from dungeonlog.projections.store.rankings import Standing, ranked

SHOWN = 50


class Record(Struct, frozen=True):
    """A player's games, listed or not. `to_act` counts those of `live` that await them.

    A caller with no credential is not told of private ones.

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
    """A label's record, with the latest 50 of its listed games, and of those that await it."""

    player: str
    record: Record
    games: list[ListedGame]
    to_act: list[ListedGame]
    read: Progress


class Standings(Struct, frozen=True):
    """Players by most wins, then by label. `next` is the following `cursor`, or null."""

    players: list[Standing]
    next: str | None
    read: Progress


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    labels = sorted(set(counted_seats(table).values()))
    if table.undoable.cancelled or not labels:
        return GameEntry()
    game = listed_game(table)
    app = game.app.id if game.app else None
    scopes = [Scope(app=app, is_operator=app is None)]
    if app is None and game.visibility != "private":
        scopes.append(Scope())
    tallies = {_tally(scope, player): player for scope in scopes for player in labels}
    if game.result is None:
        awaited = awaited_players(game)
        return GameEntry(
            counts={t: {"live": 1, "to_act": int(p in awaited)} for t, p in tallies.items()}
        )
    is_real = table.is_reported and not table.created.derived_from
    fair = (table.has_honest_dice or is_real) and not _had_a_free_undo(load(), table)
    if table.undoable.aborted or not fair:
        return GameEntry(counts={t: {"aborted" if fair else "left_out": 1} for t in tallies})
    results = seat_results(table, game.result, load())
    # A player with several seats counts once, with the best of them.
    best = {one.player: one for one in sorted(results, key=lambda one: -one.place)}
    entry = replace(
        listed_results(table, results),
        counts={t: {_column(best[player]): 1} for t, player in tallies.items()},
    )
    if app is None:
        return entry
    filters = product((None, game.ruleset), dict.fromkeys((None, *game.tags)))
    return replace(
        entry,
        rankings=tuple(short_key(app, ruleset, tag) for ruleset, tag in filters),
        results={player: _standing(result) for player, result in best.items()},
    )


def _column(result: SeatResult) -> str:
    return "not_won" if result.outcome == "lost" else "won"


def _standing(result: SeatResult) -> dict[str, int]:
    counts = {
        _column(result): 1,
        "shared": int(result.outcome == "shared"),
        "score": result.score or 0,
        "disputed": int(result.disputed),
    }
    return {field: n for field, n in counts.items() if n}


def _tally(scope: Scope, player: str) -> str:
    return key(scope.is_operator, scope.app, player)


def _had_a_free_undo(history: History, table: Table) -> bool:
    return any(
        isinstance(event := history.event(version), Rewound)
        and event.basis == "unopposed"
        and history.at(version - 1).undoable.dice != history.at(version).undoable.dice
        for version in history.indexes.branches.rewinds
        if version <= table.version
    )


PLAYERS = Projection("players", 5, _entry)


def show_record(
    model: ReadModel, read: Progress, scope: Scope, player: str
) -> tuple[Record, Progress]:
    return Record(**model.counts(_tally(scope, player))), read


def show_player(
    games: ReadModel, read: Progress, scope: Scope, player: str, record: tuple[Record, Progress]
) -> PlayerPage:
    """From the list of games and `show_record`'s answer, so it is as fresh as the older of them."""
    latest, to_act = (
        list_games(games, read, scope, filters, limit=SHOWN).games
        for filters in (Filters(player=player), Filters(awaiting=player))
    )
    counts, counted = record
    both = Progress(
        min(read.position, counted.position),
        max(read.behind, counted.behind),
        read.stopped or counted.stopped,
    )
    return PlayerPage(player, counts, latest, to_act, both)


def list_standings(
    model: ReadModel,
    read: Progress,
    app: str,
    *,
    ruleset: str | None,
    tag: str | None,
    cursor: str | None,
    limit: int,
) -> Standings:
    return Standings(*ranked(model, short_key(app, ruleset, tag), cursor, limit), read)
