"""The dragon's rage: DQ-68 to DQ-70."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.dungeon import DragonWoke
from dungeonlog.core.games.dungeonquest.model.actions import Go
from dungeonlog.core.games.dungeonquest.model.board import OPEN, TREASURE, neighbours
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import cards, dice, items, moving, passages, wounds
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Avoidable,
    Choice,
    OutlivesTurn,
    QuestPlay,
    Task,
)
from dungeonlog.rules import clockwise


def rage(play: QuestPlay, drawer: int) -> None:
    present = passages.occupants(play.state, TREASURE[0])
    struck = tuple(seat for seat in clockwise(drawer, play.state.seats) if seat in present)
    play.emit(DragonWoke("DQ-68", struck))
    for seat in reversed(struck):
        play.then(
            LoseTreasure(seat),
            *items.at_moment(play.state, seat, "rage"),
            Burn(seat),
            Retreat(seat),
        )


class LoseTreasure(Task, frozen=True, tag="lose_treasure"):
    """The dragon makes the hero discard all treasure."""

    def run(self, play: QuestPlay) -> None:
        hero = play.state.heroes[self.seat]
        cards.discard(play, "DQ-68", self.seat, [k for k in hero.kept if k.card in hero.treasure])


class Burn(Avoidable, frozen=True, tag="burn"):
    """The dragon deals two dice of wounds."""

    def run(self, play: QuestPlay) -> None:
        burns = dice.roll(play, "DQ-68", self.seat, "wounds", 2)
        wounds.take(play, "DQ-68", self.seat, burns, "dragon")


class Retreat(Choice[Go], OutlivesTurn, frozen=True, tag="retreat"):
    """The hero retreats from the treasure chamber."""

    rule: ClassVar[str] = "DQ-69"

    def offers(self, state: State) -> list[Go]:
        around = neighbours(TREASURE[0])
        unbarred = [
            to for to, way in around.items() if passages.facing_side(state, to, way) == OPEN
        ]
        free = [to for to in unbarred if not passages.occupants(state, to)]
        return [Go(to) for to in free or around]

    def answer(self, play: QuestPlay, action: Go) -> None:
        moving.enter_adjacent(play, "DQ-69", self.seat, action.to, encounter="owed")


def remake_deck(play: QuestPlay) -> None:
    """At the end of a turn."""
    if play.state.stock("dragon").discards and not passages.occupants(play.state, TREASURE[0]):
        cards.remake(play, "DQ-70", "dragon")
