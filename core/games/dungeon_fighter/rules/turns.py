"""A hero's turn, up to his throw: DF-32, DF-33, DF-46 to DF-50, DF-62 and DF-63."""

from typing import ClassVar, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.facts.turns import DiceRecalled, TurnBegan
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Concede,
    Recall,
    Throw,
    UsePower,
    UseTome,
)
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import (
    cleanup,
    dice,
    endings,
    equipment,
    life,
    objections,
    powers,
    throwing,
    tosses,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.rules import Action, Refusal


class NextTurn(Task, frozen=True, tag="next_turn"):
    """The turn of the first conscious hero from this seat on."""

    def run(self, play: FighterPlay) -> None:
        state = play.state
        seat = life.first_conscious(state, self.seat)
        play.emit(TurnBegan("DF-32", seat))
        life.burn_tick(play)
        play.then(EndCheck(seat), TakeTurn(seat), NextTurn((seat + 1) % state.seats))


class EndCheck(Task, frozen=True, tag="end_check"):
    """The fight ends if the monster is dead or every hero has fainted."""

    def run(self, play: FighterPlay) -> None:
        state = play.state
        if state.combat.life == 0:
            play.agenda.clear()
            cleanup.win_fight(play)
        elif not state.heroes[self.seat].conscious and not state.conscious:
            endings.lose(play, "DF-46", "all_fainted")


TurnAction: TypeAlias = UsePower | UseTome | Recall | Throw | Concede


class TakeTurn(Choice[TurnAction], frozen=True, tag="turn"):
    """A conscious hero takes a turn in the fight."""

    rule: ClassVar[str] = "DF-33"

    has_cast: bool = False
    has_recalled: bool = False

    def offers(self, state: State) -> list[TurnAction]:
        seat = self.seat
        if not state.heroes[seat].conscious:
            return []
        coloured = dice.available_colours(state)
        throwable = dice.throwable(state, seat, coloured)
        offers: list[TurnAction] = [*throwing.throws(state, seat, throwable)]
        if state.boss_revealed and not throwable:
            offers.append(Concede())
        if not state.boss_revealed and not coloured:
            offers.append(Recall())
        if not self.has_recalled:
            if state.heroes[seat].powers and not self.has_cast:
                offers += powers.castable(state, seat)
            offers += powers.tomes(state, seat)
        return offers

    def always_asked(self, state: State) -> bool:
        # DF-127. Only the boss is conceded to, so other fights need no second listing.
        return not state.boss_revealed or self.offers(state) != [Concede()]

    def objection(self, state: State, action: Action) -> Refusal | None:
        return objections.to_turn_action(state, self.seat, action) or super().objection(
            state, action
        )

    def answer(self, play: FighterPlay, action: TurnAction) -> None:
        seat = self.seat
        match action:
            case Throw():
                throwing.declare(play, seat, action)
            case Concede():
                endings.lose(play, "DF-63", "out_of_dice")
            case Recall():
                play.then(EndCheck(seat), replace(self, has_recalled=True))
                _recall(play, seat)
            case UsePower():
                play.then(EndCheck(seat), replace(self, has_cast=True))
                if powers.cast(play, seat, action).tosses_fireball:
                    play.then(tosses.Toss(seat, "fireball"))
            case UseTome(card):
                play.then(tosses.Toss(seat, "fireball"), self)
                equipment.discard(play, "DF-82", seat, card)


def _recall(play: FighterPlay, seat: int) -> None:
    play.emit(DiceRecalled("DF-48", seat))
    for hero in play.state.conscious:
        life.drain(play, "DF-49", hero, play.state.monster.damage, "recall")
