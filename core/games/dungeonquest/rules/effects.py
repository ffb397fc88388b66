"""Carrying out a list of effects. What is left of it waits on the agenda as data."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.effects import AttributeTest, Effects
from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.model.actions import Accept, Decline
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task
from dungeonlog.core.games.dungeonquest.rules.trials import Trial


def resolve(play: QuestPlay, seat: int, effects: Effects) -> None:
    if effects:
        play.then(Resolve(seat, effects))


class Resolve(Task, frozen=True, tag="resolve"):
    """A list of effects is carried out in order."""

    effects: Effects

    def run(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.effects[1:])
        self.effects[0].apply(play, self.seat)


class AcceptOrDecline(Choice[Accept | Decline], frozen=True, tag="accept_or_decline"):
    """The hero accepts or declines what a card offers."""

    rule: ClassVar[str] = "DQ-36"

    do: Effects

    def offers(self, state: State) -> list[Accept | Decline]:
        return [Accept(), Decline()]

    def answer(self, play: QuestPlay, action: Accept | Decline) -> None:
        if isinstance(action, Accept):
            resolve(play, self.seat, self.do)


class CardTest(Trial, frozen=True, tag="card_test"):
    """The hero takes the attribute test that a card asks for."""

    rule: ClassVar[str] = "DQ-40"

    test: AttributeTest

    def attribute(self, state: State) -> Attribute:
        return self.test.attribute

    def passed(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.test.passed)

    def failed(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.test.fail)
