"""The pending decision, and the healing items that any seat may use beside it: DF-61, DF-126."""

from dungeonlog.core.games.dungeon_fighter.actions import UseItem
from dungeonlog.core.games.dungeon_fighter.rules import equipment
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay
from dungeonlog.core.games.dungeon_fighter.state import State
from dungeonlog.rules import Action, Refusal, agenda, illegal


def legal_actions(state: State, seat: int) -> list[Action]:
    decision = state.agenda[0]
    may_heal = isinstance(decision, Choice) and decision.allows_healing
    return [
        *agenda.offered(state, seat),
        *(equipment.healing_items(state, seat) if may_heal else ()),
    ]


def decide(play: FighterPlay, seat: int, action: Action) -> None:
    if isinstance(action, UseItem):
        equipment.use_item(play, seat, action)
    else:
        agenda.answer(play, seat, action)


def objection(state: State, seat: int, action: Action) -> Refusal | None:
    if isinstance(action, UseItem):
        return illegal(
            "DF-61",
            "A conscious hero uses his own healing item on a conscious hero, and not while a "
            "report or a broken card is awaited. Post a listed one.",
        )
    if action.attested and state.options.mode == "simulated":
        return illegal("DF-122", "In this game the engine draws the throws. Post a listed action.")
    return agenda.objection(state, seat, action)
