"""Cards that hold a hero: DQ-42."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.effects import Hold
from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.facts.cards import HeroReleased
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import cards, effects, searching, trials
from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay, Task, cut_short
from dungeonlog.core.games.dungeonquest.rules.trials import Trial


def seize(play: QuestPlay, seat: int) -> None:
    if finish := cards.being_resolved(play):
        trials.discard_determination(play, seat)
        play.then(Struggle(seat, finish.card, anew=True))


class Struggle(Trial, frozen=True, tag="struggle"):
    """The test of a card that has just been drawn (`anew`), or at the start of a later turn."""

    rule: ClassVar[str] = "DQ-42"

    card: str
    anew: bool = False

    def attribute(self, state: State) -> Attribute:
        return state.pack.card[self.card].require(Hold).attribute

    def obstacle(self, state: State) -> str | None:
        return self.card

    def passed(self, play: QuestPlay) -> None:
        if not self.anew:
            release(play, self.seat)

    def failed(self, play: QuestPlay) -> None:
        play.then(StayHeld(self.seat, self.anew))
        effects.resolve(play, self.seat, play.state.pack.card[self.card].require(Hold).fail)


class StayHeld(Task, frozen=True, tag="stay_held"):
    """The hero is held, and the turn is cut short."""

    anew: bool = False

    def run(self, play: QuestPlay) -> None:
        if self.anew:
            release(play, self.seat)
            cards.mark(play, holds=True)
        was_searching = searching.CheckWalls(self.seat) in play.agenda
        cut_short(play, self.seat)
        if was_searching:
            play.then(searching.CheckWalls(self.seat))


def release(play: QuestPlay, seat: int) -> None:
    if card := play.state.heroes[seat].held_by:
        play.emit(HeroReleased("DQ-42", seat, card))
        cards.FinishCard(seat, card).run(play)
