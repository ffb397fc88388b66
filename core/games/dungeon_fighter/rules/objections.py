"""Why a hero may not do what he tried. None leaves it to the decision's general answer."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.actions import (
    Concede,
    Recall,
    ReportThrow,
    Throw,
    UsePower,
    UseTome,
)
from dungeonlog.core.games.dungeon_fighter.rules import dice
from dungeonlog.core.games.dungeon_fighter.state import Declared, State
from dungeonlog.core.games.dungeon_fighter.throws import (
    FIRE_WALL,
    Die,
    Tile,
    faces_of,
    plain_contact,
)
from dungeonlog.rules import Action, Refusal, illegal


def to_turn_action(state: State, seat: int, action: Action) -> Refusal | None:
    match action:
        case Throw(die) if die not in dice.throwable(state, seat, dice.available_colours(state)):
            return _to_die(state, die)
        case Throw(aim=aim) if aim and (
            state.options.mode == "reported" or aim not in state.combat.tiles
        ):
            return illegal(
                "DF-122", "Aim only at a tile on the target, and only in simulated mode."
            )
        case Throw():
            return illegal("DF-34", "Declare only weapons that you carry, in alphabetical order.")
        case Recall() if state.boss_revealed:
            return illegal(
                "DF-62", "There is no recall against the boss. Throw a die that is left."
            )
        case Recall():
            return illegal("DF-48", "A coloured die is still available. Throw that.")
        case Concede():
            return illegal("DF-63", "You concede only to the boss, with no die left. Play on.")
        case UsePower() | UseTome():
            needs = "your own card, its XP and a possible effect, and comes before a recall"
            return illegal("DF-78", f"A spell needs {needs}; one power a turn. Post a listed one.")
    return None


def _to_die(state: State, die: Die) -> Refusal:
    if dice.fire_die_is_due(state):
        return illegal("DF-107", "The first throw of this fight is the fire die's. Throw that.")
    if die == "fire":
        return illegal("DF-97", "Nothing calls for the fire die now. Throw another.")
    if die == "white":
        return illegal(
            "DF-50", "A white die must be in the treasury, and no coloured one available."
        )
    if die == state.specials.ban:
        return illegal("DF-50", f"This monster bans the {die} die. Throw another.")
    return illegal("DF-47", f"The {die} die has been used. Throw another, or recall.")


def to_report(throw: Declared, on_target: Sequence[Tile], report: ReportThrow) -> str | None:
    """What makes a reported throw impossible (DF-121)."""
    tiles = [zone.partition("_")[0] for zone in report.tiles]
    if report.face not in faces_of(throw.die):
        return f"the {throw.die} die has no {report.face} face"
    if absent := [tile for tile in tiles if tile not in on_target]:
        return f"the {absent[0]} is not on the target"
    if len(set(tiles)) < len(tiles):
        return "a die rests on each tile once, and in one zone of the fireball"
    if report.contact == "tile" and not tiles:
        return "its contact is a tile, but no tile is listed"
    if report.contact != "tile" and report.contact != plain_contact(report.zone):
        return f"a die whose zone is {report.zone} touches the {plain_contact(report.zone)}"
    if unasked := [style for style in report.failed_styles if style not in throw.styles]:
        return f"the style {unasked[0]} was not required"
    if report.wall_touched and FIRE_WALL not in throw.styles:
        return "no Wall of Fire stands in this throw's way"
    return None
