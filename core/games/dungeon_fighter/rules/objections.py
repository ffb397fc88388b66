"""Why a hero may not do what he tried. None leaves it to the decision's general answer."""

from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Concede,
    Recall,
    ReportThrow,
    Throw,
    UsePower,
    UseTome,
)
from dungeonlog.core.games.dungeon_fighter.model.state import Declared, State
from dungeonlog.core.games.dungeon_fighter.model.throws import (
    FIRE_WALL,
    Die,
    Tile,
    faces_of,
    plain_contact,
)
from dungeonlog.core.games.dungeon_fighter.rules import dice
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Refusal, illegal


def to_turn_action(state: State, seat: int, action: Action) -> Refusal | None:
    match action:
        case Throw(die) if die not in dice.throwable(state, seat, dice.available_colours(state)):
            return _to_die(state, die)
        case Throw(aim=aim) if aim and (
            state.options.mode == "reported" or aim not in state.combat.tiles
        ):
            return illegal(
                "DF-122", tr("Aim only at a tile on the target, and only in simulated mode.")
            )
        case Throw():
            return illegal(
                "DF-34",
                tr("Declare only weapons that you carry, in the order of the listed actions."),
            )
        case Recall() if state.boss_revealed:
            return illegal(
                "DF-62", tr("There is no recall against the boss. Throw a die that is left.")
            )
        case Recall():
            return illegal("DF-48", tr("A coloured die is still available. Throw that."))
        case Concede():
            return illegal("DF-63", tr("You concede only to the boss, with no die left. Play on."))
        case UsePower() | UseTome():
            return illegal(
                "DF-78",
                tr(
                    "A spell needs your own card, its XP and a possible effect. You may cast one "
                    "power a turn, and none after a recall. Choose a listed action."
                ),
            )
    return None


def _to_die(state: State, die: Die) -> Refusal:
    if state.fire_die_is_due:
        return illegal("DF-107", tr("The first throw of this fight is the fire die's. Throw that."))
    if die == "fire":
        return illegal("DF-97", tr("Nothing calls for the fire die now. Throw another."))
    if die == "white":
        return illegal(
            "DF-50",
            tr("You may throw a white die only if the party has one and no coloured die is left."),
        )
    if die == state.specials.ban:
        return illegal(
            "DF-50", tr("This monster bans {die:the}. Throw another.", die=terms.DICE[die])
        )
    return illegal(
        "DF-47", tr("{die:The} has been used. Choose a listed action.", die=terms.DICE[die])
    )


def to_report(state: State, throw: Declared, report: ReportThrow) -> str | None:
    """What makes a reported throw impossible (DF-121)."""
    tiles: list[Tile] = [
        "explosion" if zone == "explosion" else "fireball" for zone in report.tiles
    ]
    if report.face not in faces_of(throw.die):
        return tr(
            "{die:The} has no such face: {face}.",
            die=terms.DICE[throw.die],
            face=terms.face_words(report.face),
        )
    if absent := [tile for tile in tiles if tile not in state.combat.tiles]:
        return tr("{tile:The} is not on the target.", tile=terms.TILES[absent[0]])
    if len(set(tiles)) < len(tiles):
        return tr("A die rests on each tile once, and in one zone of the Fireball.")
    if report.contact == "tile" and not tiles:
        return tr("The die touches only a tile, but no tile is named.")
    if report.contact == "table" and plain_contact(report.zone) == "target":
        return tr("A die on a ring, a bone or the bullseye touches the target, and not the table.")
    if report.contact == "target" and plain_contact(report.zone) == "table":
        return tr("A die in a hole or off the target touches the table.")
    if unasked := [style for style in report.failed_styles if style not in throw.styles]:
        return tr("This style was not required: {style}.", style=style_name(state.pack, unasked[0]))
    if report.wall_touched and FIRE_WALL not in throw.styles:
        return tr("No Wall of Fire stands in this throw's way.")
    return None
