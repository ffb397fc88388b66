"""A game's picture. The ruleset is given only the caller's view, and what everyone knows."""

from msgspec.structs import replace

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.languages import tr, trc
from dungeonlog.core.engine.pictures import Panel, Picture
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import GameView, narrator_of
from dungeonlog.core.table.views.narration import tell_result


def draw_game(table: Table, game: GameView) -> str:
    """`game` is a view of the table, with its labels."""
    ruleset = table.ruleset
    if game.fault:
        return as_svg(_seating(game, tr("The rules failed to describe this game")))
    if game.state is None:
        return as_svg(_seating(game, tr("The game has not started")))
    names = narrator_of(table)
    try:
        picture = runner.guarded(ruleset.picture, game.state, names, game.actions)
        if game.result:
            picture = replace(picture, caption=tell_result(table))
        elif game.rules_changed:
            caption = tr("Under older rules. {caption}", caption=picture.caption)
            picture = replace(picture, caption=caption)
        return runner.guarded(as_svg, picture, game.actions, game.labels or ())
    except RuleCrash:
        return as_svg(_seating(game, tr("The rules failed to draw this game")))


def _seating(game: GameView, caption: str) -> Picture:
    panels = [
        Panel(game.names[seat.seat], [_standing(seat, game)], seat.seat) for seat in game.seats
    ]
    return Picture(caption, panels=panels)


def _standing(seat: Seat, game: GameView) -> str:
    if seat.open:
        return trc("seat", "Open")
    return trc("seat", "Invited") if seat.seat in game.open_seats else trc("seat", "Seated")
