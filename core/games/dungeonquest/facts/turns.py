"""The sun, turns and dice."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.board import LAST_ROUND, LAST_SAFE_SPACE, LAST_SUN_SPACE
from dungeonlog.core.games.dungeonquest.card_text import amount
from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.effects import Wounds, all_effects, total_of
from dungeonlog.core.games.dungeonquest.narrator import (
    QuestNarrator,
    fighter_of,
    just_after,
    just_before,
)
from dungeonlog.core.games.dungeonquest.state import State, Turn
from dungeonlog.rules import N_, Fact

_ROLL = N_("{name} rolls {roll}.")
_ROLLS = {
    "first_player": N_("{name} rolls {roll} to see who goes first."),
    "sun": N_("{name} rolls {roll} for the sun's head start."),
    "wounds": N_("{name} rolls {roll} for wounds."),
    "healing": N_("{name} rolls {roll} for healing."),
    "strike": N_("{name} rolls {roll} to strike the monster."),
    "card": N_("{name} rolls {roll} to see what the card does."),
    "darkness": N_("{name} gropes in the dark, and rolls {roll} for the way out."),
    "surfacing": N_("{name} rolls {roll} for how far aside the exit lies."),
    "gold": N_("{name} rolls {roll} for the worth of a loot card."),
    "spoils": N_("{name} rolls {roll}. Less than the monster's life wins a treasure card."),
    "price_of_life": N_("{name} rolls {roll}: living on costs up to that many loot cards."),
}
_BLOWS = (
    N_("{name} rolls {roll}: {monster:the} lands a blow."),
    N_("{name} rolls {roll}, and trades blows with {monster:the}."),
    N_("{name} rolls {roll}, and wins the round against {monster:the}."),
)


def _dice_for_wounds(names: QuestNarrator) -> str | None:
    """Those on the cards being resolved, if they leave no doubt."""
    cards = filter(None, map(names.pack.card.get, names.context.resolving))
    effects = (effect for card in cards for effect in all_effects(card.effects))
    dice = {e.n for e in effects if isinstance(e, Wounds) and isinstance(e.n, str)}
    return dice.pop() if len(dice) == 1 else None


class DiceRolled(Fact[State], frozen=True, tag="dice_rolled"):
    """Dice were rolled for something other than a test."""

    seat: int
    purpose: str
    faces: tuple[int, ...]

    def tell(self, names: QuestNarrator) -> str:
        name, roll, total = names[self.seat], " + ".join(map(str, self.faces)), sum(self.faces)
        match self.purpose:
            case "sun" if isinstance(moved := just_before(names), SunMoved):
                number = moved.sun - LAST_SAFE_SPACE
                if total > number:
                    return tr(
                        "{name} rolls {roll}, above {number}: the doors stay open.",
                        name=name,
                        roll=roll,
                        number=number,
                    )
                return tr(
                    "{name} rolls {roll}, not above {number}: the sun sets.",
                    name=name,
                    roll=roll,
                    number=number,
                )
            case "first_player" if (
                isinstance(then := just_after(names), DiceRolled) and then.seat <= self.seat
            ):
                return tr(
                    "{name} rolls {roll} to see who goes first. The highest rolls are a tie, and "
                    "are rolled again.",
                    name=name,
                    roll=roll,
                )
            case "solo_combat":
                blow = _BLOWS[(total > 2) + (total > 4)]
                return tr(blow, name=name, roll=roll, monster=fighter_of(names.context.foe, names))
            case "wounds" if self.rule == "DQ-31":
                return tr("{name} rolls {roll} for the fall from the bridge.", name=name, roll=roll)
            case "wounds" if self.rule == "DQ-36" and (dice := _dice_for_wounds(names)):
                wounds = total_of(dice, total)
                return trn(
                    "{name} rolls {roll} on {dice}, which makes {n} wound.",
                    "{name} rolls {roll} on {dice}, which makes {n} wounds.",
                    wounds,
                    name=name,
                    roll=roll,
                    dice=amount(dice),
                )
        return tr(_ROLLS.get(self.purpose, _ROLL), name=name, roll=roll)


class SunMoved(Fact[State], frozen=True, tag="sun_moved"):
    """A round began, with the sun on this space."""

    round: int
    sun: int

    def reduce(self, state: State) -> State:
        return replace(state, round=self.round, sun=self.sun)

    def tell(self, names: QuestNarrator) -> str:
        if not self.round:
            return tr("The sun starts on space {sun} of {last}.", sun=self.sun, last=LAST_SUN_SPACE)
        if self.round >= LAST_ROUND:
            return tr("Round {round} would begin, but no day lasts so long.", round=self.round)
        return tr(
            "Round {round} begins, with the sun on space {sun} of {last}.",
            round=self.round,
            sun=self.sun,
            last=LAST_SUN_SPACE,
        )


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A seat's turn began."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        if state.heroes[self.seat].found_way_down:
            state = state.with_hero(self.seat, found_way_down=False)
            return replace(state, turn=Turn(self.seat, may_descend=True))
        return replace(state, turn=Turn(self.seat))

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} has the turn.", name=names[self.seat])


class TurnLost(Fact[State], frozen=True, tag="turn_lost"):
    """A hero lost this turn."""

    seat: int
    turns_to_lose: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, turns_to_lose=self.turns_to_lose)

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} loses this turn.", name=names[self.seat])


class Waited(Fact[State], frozen=True, tag="waited"):
    """A seat ended its turn by doing nothing."""

    seat: int

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} waits.", name=names[self.seat])
