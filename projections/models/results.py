"""Results: how each player fared in each game that counts, in the order that the games ended."""

from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.runtime.registry import ruleset_ids
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Forfeited, Resigned, Time
from dungeonlog.core.table.model.roles import CLOCK
from dungeonlog.core.table.model.table import Table
from dungeonlog.projections.models.lobby import Scope
from dungeonlog.projections.store.entries import GameEntry, row_of, short_key
from dungeonlog.projections.store.queries import Progress, ReadModel

Outcome: TypeAlias = Literal["won", "shared", "lost"]
How: TypeAlias = Literal[
    "played", "resigned", "timed_out", "handed_over", "forfeited", "adjudicated"
]


class SeatResult(Struct, frozen=True, kw_only=True):
    """How one player fared. `game` is null for a player token that may not list that game.

    `how` is how the game ended for this seat. It is `disputed` while a dispute is open in it.
    """

    game: str | None
    ruleset: str
    finished: Time
    tags: tuple[str, ...]
    seat: int
    player: str
    outcome: Outcome
    place: int
    score: int | None
    how: How
    disputed: bool
    app: str | None
    """The id of the app that `player` belongs to."""


class Results(Struct, frozen=True):
    """Results, oldest first. `next` is the `cursor` of the following page, or null on the last."""

    results: list[SeatResult]
    next: str | None
    read: Progress


class ResultFilters(Struct, frozen=True, kw_only=True):
    ruleset: str | None = None
    tag: str | None = None
    since: Time | None = None
    until: Time | None = None


class _StoredGame(Struct, frozen=True):
    rank: str
    is_public: bool
    results: list[SeatResult]


def counted_seats(table: Table) -> dict[int, str]:
    """The labels that the game counts for. Nobody gets a result from a game they did not accept."""
    return {
        seat.seat: seat.player
        for seat in table.seats
        if seat.player and seat.seat not in table.unclaimed
        if not table.created.seats[seat.seat].bot
    }


def seat_results(table: Table, result: Result, history: History) -> list[SeatResult]:
    branches = history.indexes.branches
    finished = history.event(branches.step_at(table.version)).at
    left = _departures(table, history)
    winners = {seat for seat in result.winners if left.get(seat) != "handed_over"}
    win: Outcome = "shared" if len(result.winners) > 1 and not table.ruleset.cooperative else "won"
    stayed: How = "adjudicated" if table.undoable.declared else "played"
    scores = result.scores or (0,) * len(table.seats)
    merits = [(seat in winners, seat not in left, score) for seat, score in enumerate(scores)]
    return [
        SeatResult(
            game=table.id,
            ruleset=table.ruleset.id,
            finished=finished,
            tags=table.tags,
            seat=seat,
            player=player,
            outcome=win if seat in winners else "lost",
            place=1 if seat in winners else 1 + max(1, sum(m > merits[seat] for m in merits)),
            score=result.scores[seat] if result.scores else None,
            how=left.get(seat, stayed),
            disputed=bool(table.disputes),
            app=table.created.app.id if table.created.app else None,
        )
        for seat, player in counted_seats(table).items()
    ]


def _departures(table: Table, history: History) -> dict[int, How]:
    """How each person who did not stay to the end left."""
    left: dict[int, How] = {}
    steps = history.indexes.branches.line_to(table.version)
    while steps and len(left) < len(table.undoable.resigned):
        match event := history.event(steps.pop()):
            case Forfeited():
                left[event.seat] = "forfeited"
            case Resigned():
                left[event.seat] = "timed_out" if event.actor == CLOCK.name else "resigned"
    for seat in table.seats:
        if seat.bot and not table.created.seats[seat.seat].bot:
            left.setdefault(seat.seat, "handed_over")
    return left


def listed_results(table: Table, results: list[SeatResult]) -> GameEntry:
    # A cursor is made of the rank, and must not give away the game's id.
    rank = f"{results[0].finished}{short_key(table.id)}"
    lists = product({None, results[0].app}, {None, *table.tags})
    listings = sorted(_listing(app, table.ruleset.id, tag) for app, tag in lists)
    stored = _StoredGame(rank, table.created.visibility == "public", results)
    return GameEntry(row_of(stored), tuple(listings), rank)


def _listing(app: str | None, ruleset: str, tag: str | None) -> str:
    """With no app, the operator's, which has every game."""
    return short_key("results", app, ruleset, tag)


def list_results(
    model: ReadModel,
    read: Progress,
    scope: Scope,
    filters: ResultFilters,
    cursor: str | None,
    limit: int,
) -> Results:
    """A cursor is a game's rank and a seat, as a page may end in the middle of a game."""
    rulesets = [filters.ruleset] if filters.ruleset else ruleset_ids()
    listings = {_listing(scope.app, ruleset, filters.tag) for ruleset in rulesets}
    after = cursor or ""
    start = max(after.rpartition(".")[0], filters.since or "")
    # The cursor's own game may have no row left, and one row more shows that a page follows.
    games, _ = model.page(listings, _StoredGame, start, limit + 2, descending=False)
    rows = [
        (position, row)
        for game in games
        for row in _shown(game, scope)
        if (position := f"{game.rank}.{row.seat:03}") > after
        if filters.until is None or row.finished < filters.until
    ]
    following = rows[limit - 1][0] if len(rows) > limit else None
    return Results([row for _, row in rows[:limit]], following, read)


def _shown(game: _StoredGame, scope: Scope) -> list[SeatResult]:
    if game.is_public or scope.player in (None, *(row.player for row in game.results)):
        return game.results
    return [replace(row, game=None) for row in game.results]
