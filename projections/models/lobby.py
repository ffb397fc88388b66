"""The list of games.

A game stands in one listing for each term that finds it: its app, each player, each awaited player
and each tag. It has only one visibility, ruleset and status, so these split a term's listing into
parts rather than add listings. A page merges the parts that it wants.
"""

from collections.abc import Callable
from itertools import product
from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.runtime.registry import ruleset_ids
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import App, Referee, Seat, Time, Visibility
from dungeonlog.core.table.model.names import shown_names
from dungeonlog.core.table.model.table import Status, Table
from dungeonlog.core.table.views.strangers import for_strangers
from dungeonlog.projections.store.entries import GameEntry, Projection, row_of, short_key
from dungeonlog.projections.store.queries import Progress, ReadModel


class Scope(Struct, frozen=True, kw_only=True):
    """Whose list it is. With no field set, a stranger's."""

    is_operator: bool = False
    app: str | None = None
    player: str | None = None


class Filters(Struct, frozen=True, kw_only=True):
    ruleset: str | None = None
    status: Status | None = None
    player: str | None = None
    awaiting: str | None = None
    tag: str | None = None
    open: bool = False


class _Term(NamedTuple):
    """A label or tag belongs to `app`, or to no app. `any_tag` is a tag, whoever's it is."""

    kind: Literal["all", "app", "player", "awaiting", "tag", "any_tag"]
    app: str | None = None
    text: str | None = None


class ListedGame(Struct, frozen=True, kw_only=True):
    """What a spectator could see of a game. An app's `player`s and tags are not for strangers."""

    id: str
    ruleset: str
    created: Time
    visibility: Visibility
    status: Status
    seats: tuple[Seat, ...]
    names: tuple[str, ...] = ()
    """By seat, the name to show, as in the game's view."""
    open_seats: tuple[int, ...]
    referee: Referee | None
    to_act: tuple[int, ...]
    to_vote: tuple[int, ...]
    to_check_in: tuple[int, ...]
    deadline: Time | None
    result: Result | None
    app: App | None
    tags: tuple[str, ...]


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
        to_act=tuple(sorted(table.awaited)),
        to_vote=tuple(sorted(table.to_vote)),
        to_check_in=table.to_check_in,
        deadline=table.deadline,
        result=table.result,
        app=table.created.app,
        tags=table.tags,
    )


def with_names(game: ListedGame) -> ListedGame:
    """They depend on the reader's language, so a row is stored without them."""
    return replace(game, names=tuple(shown_names(game.seats)))


def players_of(game: ListedGame) -> set[str]:
    return {seat.player for seat in game.seats if seat.player}


def awaited_players(game: ListedGame) -> set[str]:
    """To act, vote or check in. A seat that was handed to a bot does not await its player."""
    seats = {*game.to_act, *game.to_vote, *game.to_check_in}
    return {one.player for one in game.seats if one.player and one.seat in seats and not one.bot}


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    game = listed_game(table)
    app = game.app.id if game.app else None
    terms = [_Term("all"), _Term("app", app)] if app else [_Term("all")]
    terms += [_Term("player", app, player) for player in players_of(game)]
    terms += [_Term("awaiting", app, player) for player in awaited_players(game)]
    for tag in game.tags:
        terms += [_Term("tag", app, tag), _Term("any_tag", None, tag)]
    part = game.visibility == "public", game.ruleset, game.status
    listings = sorted({short_key(*term, *part) for term in terms})
    return GameEntry(row_of(game), tuple(listings), game.created)


GAMES = Projection("games", 4, _entry)


def list_games(
    model: ReadModel,
    read: Progress,
    scope: Scope,
    filters: Filters,
    cursor: str | None = None,
    limit: int = 50,
) -> GameList:
    games, following = model.page(
        _listings(scope, filters), ListedGame, cursor, limit, wanted=lambda g: _matches(g, filters)
    )
    return GameList([with_names(_shown(game, scope)) for game in games], following, read)


def _listings(scope: Scope, filters: Filters) -> set[str]:
    """They hold only games that the caller may list, as a cursor gives away a game's id."""
    term = _narrowest_term(scope, filters)
    sources = [(term, True)]
    if scope.player:
        is_own = term.kind in ("player", "awaiting") and term.text == scope.player
        sources.append((term if is_own else _Term("player", scope.app, scope.player), False))
    elif scope.app or scope.is_operator:
        sources.append((term, False))
    rulesets = [filters.ruleset] if filters.ruleset else ruleset_ids()
    statuses = [filters.status] if filters.status else get_args(Status)
    return {
        short_key(*source, is_public, ruleset, status)
        for (source, is_public), ruleset, status in product(sources, rulesets, statuses)
    }


def _narrowest_term(scope: Scope, filters: Filters) -> _Term:
    if filters.awaiting:
        return _Term("awaiting", scope.app, filters.awaiting)
    if filters.player:
        return _Term("player", scope.app, filters.player)
    if filters.tag:
        return _Term("any_tag" if scope.is_operator else "tag", scope.app, filters.tag)
    return _Term("app", scope.app) if scope.app else _Term("all")


def _matches(game: ListedGame, filters: Filters) -> bool:
    return (
        (not filters.open or bool(game.open_seats))
        and (not filters.tag or filters.tag in game.tags)
        and (not filters.player or filters.player in players_of(game))
        and (not filters.awaiting or filters.awaiting in awaited_players(game))
    )


def _shown(game: ListedGame, scope: Scope) -> ListedGame:
    if game.app is None or game.app.id == scope.app or scope.is_operator:
        return game
    return for_strangers(game)
