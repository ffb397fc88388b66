"""A game's picture. It is given the caller's view alone, and so can show nothing else."""

from msgspec.structs import replace

from dungeonlog.core.engine.ending import tell_result
from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.pictures import Panel, Picture
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.views.game import GameView


def draw_game(ruleset: AnyRuleset, game: GameView) -> str:
    """The view must have its labels."""
    if game.fault:
        return as_svg(_seating(game, "The rules failed to describe this game"))
    if game.state is None:
        return as_svg(_seating(game, "The game has not started"))
    names = [seat.name for seat in game.seats]
    try:
        picture = runner.guarded(ruleset.picture, game.state, names, game.actions)
        if game.result:
            picture = replace(picture, caption=tell_result(game.result, names))
        return runner.guarded(as_svg, picture, game.actions, game.labels or ())
    except RuleCrash:
        return as_svg(_seating(game, "The rules failed to draw this game"))


def _seating(game: GameView, caption: str) -> Picture:
    panels = [Panel(seat.name, [_standing(seat, game)], seat.seat) for seat in game.seats]
    return Picture(caption, panels=panels)


def _standing(seat: Seat, game: GameView) -> str:
    return "Open" if seat.open else "Invited" if seat.seat in game.open_seats else "Seated"
