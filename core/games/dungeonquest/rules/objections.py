"""Why a hero may not do what he tried. None leaves it to the decision's general answer."""

from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import neighbours
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import passages
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import Action, Refusal, illegal


def to_move(state: State, seat: int, action: Action) -> Refusal | None:
    if isinstance(action, do.Leave):
        return _to_leaving(state, seat)
    if not isinstance(action, do.Move):
        return None
    at, to = state.heroes[seat].at, action.to
    if to not in neighbours(at):
        return illegal(
            "DQ-12",
            tr("{to} is not next to your chamber at {at}. Pick a listed cell.", to=to, at=at),
        )
    if to not in passages.from_cell(state, at):
        return illegal(
            "DQ-12", tr("A wall stands between you and {to}. Pick a listed cell.", to=to)
        )
    if to not in passages.of_hero(state, seat):
        return illegal("DQ-27", tr("{to} lies across the chasm. Keep to your own bank.", to=to))
    if to not in passages.onward(state, seat):
        return illegal("DQ-30", tr("You are caught in the web, and cannot go back. Cross it."))
    if to in state.turn.entered:
        return illegal(
            "DQ-20", tr("You have entered {to} once this turn. Pick another cell.", to=to)
        )
    return illegal("DQ-13", tr("Another hero is in {to}. Pick another cell.", to=to))


def to_turn_action(state: State, seat: int, action: Action) -> Refusal | None:
    if not isinstance(action, do.Move) and passages.is_blocked(state, seat):
        return illegal("DQ-10", tr("Other heroes block your way, so you lose this turn. Wait."))
    match action:
        case do.Search():
            return illegal(
                "DQ-34",
                tr(
                    "You can search only a room, stairway or rotating room with no monster, and "
                    "only twice without moving. Move on instead."
                ),
            )
        case do.Descend():
            return illegal(
                "DQ-62", tr("There is no way down here. Find stairs or an entrance marker.")
            )
        case do.Plunder():
            return illegal(
                "DQ-67", tr("Only the treasure chamber can be plundered. Go there first.")
            )
        case do.Wait():
            return illegal(
                "DQ-10", tr("You may wait only when you cannot move. Pick a listed action.")
            )
        case do.Use():
            return illegal(
                "DQ-38", tr("You hold no such item that is of use now. Pick a listed one.")
            )
        case do.Drop():
            return illegal(
                "DQ-31", tr("Only your own loot can be dropped, before crossing a bridge.")
            )
    return to_move(state, seat, action)


def _to_leaving(state: State, seat: int) -> Refusal:
    if state.chamber_of(seat).kind != "tower":
        return illegal(
            "DQ-71", tr("You can leave only by a tower room. Go to a corner of the board.")
        )
    if not state.heroes[seat].loot:
        return illegal("DQ-71", tr("You cannot leave without a loot card. Find one first."))
    return illegal(
        "DQ-89", tr("In this game you cannot leave without a treasure card. Find one first.")
    )
