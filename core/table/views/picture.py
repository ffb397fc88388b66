"""A game's picture. The ruleset is given only the caller's view, and what everyone knows."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.pictures import Panel, Picture
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import svg_lines
from dungeonlog.core.engine.text.languages import tr, trc
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import GameView, narrator_of
from dungeonlog.core.table.views.narration import tell_result

T = TypeVar("T")


def draw_game(table: Table, game: GameView) -> str:
    """`game` is a view of the table, with its labels."""
    return "\n".join(draw_lines(table, game))


def draw_lines(table: Table, game: GameView) -> list[str]:
    def with_spots(picture: Picture) -> list[str]:
        # A picture that reports a fault has no scene, and its actions may lack their labels.
        offered = (game.actions, game.labels or ()) if picture.scenes else ()
        return svg_lines(picture, *offered)

    return render_game(table, game, with_spots)


def render_game(table: Table, game: GameView, render: Callable[[Picture], T]) -> T:
    """If the rules' picture cannot be made or rendered, one that says so is rendered instead."""
    if game.fault:
        return render(_seating(game, tr("The rules failed to describe this game")))
    if game.state is None:
        return render(_seating(game, tr("The game has not started")))
    names = narrator_of(table)
    try:
        picture = runner.guarded(table.ruleset.picture, game.state, names, game.actions)
        if game.result:
            picture = replace(picture, caption=tell_result(table))
        elif game.rules_changed:
            caption = tr("Under older rules. {caption}", caption=picture.caption)
            picture = replace(picture, caption=caption)
        return runner.guarded(render, picture)
    except RuleCrash:
        return render(_seating(game, tr("The rules failed to draw this game")))


def _seating(game: GameView, caption: str) -> Picture:
    panels = [
        Panel(game.names[seat.seat], [_standing(seat, game)], seat.seat) for seat in game.seats
    ]
    return Picture(caption, panels=panels)


def _standing(seat: Seat, game: GameView) -> str:
    if seat.open:
        return trc("seat", "Open")
    if seat.seat in game.open_seats:
        return trc("seat", "Invited")
    return trc("seat", "Expected") if seat.seat in game.to_check_in else trc("seat", "Seated")
