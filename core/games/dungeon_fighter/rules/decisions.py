"""The pending decision, and the healing items that any seat may use beside it: DF-61, DF-126."""

from dungeonlog.core.games.dungeon_fighter.model.actions import UseItem
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import effects, equipment
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, player_of
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Refusal, agenda, distinct, illegal


def legal_actions(state: State, seat: int) -> list[Action]:
    decision = state.agenda[0]
    may_heal = isinstance(decision, Choice) and decision.allows_healing
    return [*agenda.offered(state, seat), *(_healing_items(state, seat) if may_heal else ())]


def decide(play: FighterPlay, seat: int, action: Action) -> None:
    if isinstance(action, UseItem):
        _use_item(play, seat, action)
    else:
        agenda.answer(play, seat, action)


def objection(state: State, seat: int, action: Action) -> Refusal | None:
    if isinstance(action, UseItem):
        return illegal(
            "DF-61",
            tr(
                "You may use only your own healing item, between conscious heroes, and not "
                "while a report or a broken card is awaited. Choose a listed action."
            ),
        )
    if action.attested and state.options.mode == "simulated":
        return illegal(
            "DF-122",
            tr(
                "In this game the throws are simulated, so there is nothing to report. Choose "
                "a listed action."
            ),
        )
    return agenda.objection(state, seat, action)


def _healing_items(state: State, seat: int) -> list[UseItem]:
    """For the seat's own hero, and for those of resigned seats that it plays."""
    uses: list[UseItem] = []
    for holder, hero in enumerate(state.heroes):
        if hero.equipment and player_of(state, holder) == seat and hero.conscious:
            for card in distinct(effects.playable(state, holder, "any_time")):
                if not state.pack.card[card].once:
                    continue
                for target in effects.targets(state, equipment.effect_of(state, card)):
                    uses.append(UseItem(card, target, None if holder == seat else holder))
    return uses


def _use_item(play: FighterPlay, seat: int, action: UseItem) -> None:
    holder = seat if action.holder is None else action.holder
    equipment.discard(play, "DF-61", holder, action.card)
    effects.take_effect(play, holder, equipment.effect_of(play.state, action.card), action.target)
