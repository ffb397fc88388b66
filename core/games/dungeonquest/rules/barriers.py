"""Doors and portcullises: DQ-15 and DQ-16."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.facts.dungeon import DoorOpened, Stopped
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import cards, items
from dungeonlog.core.games.dungeonquest.rules.steps import Avoidable, QuestPlay, Task, cut_short
from dungeonlog.core.games.dungeonquest.rules.trials import Trial


class ReachDoor(Task, frozen=True, tag="reach_door"):
    """The hero comes to a door, and may use an item before trying it."""

    def run(self, play: QuestPlay) -> None:
        play.then(*items.at_moment(play.state, self.seat, "door"), TryDoor(self.seat))


class TryDoor(Avoidable, frozen=True, tag="try_door"):
    """The hero draws a door card, to learn whether the door opens."""

    def run(self, play: QuestPlay) -> None:
        play.then(DoorStaysShut(self.seat))
        cards.draw(play, "DQ-15", self.seat, "door")

    def cancelled(self, play: QuestPlay) -> None:
        play.emit(DoorOpened("DQ-39", self.seat))


class DoorStaysShut(Task, frozen=True, tag="door_stays_shut"):
    """Follows the door card, unless `open` takes it off the agenda."""

    def run(self, play: QuestPlay) -> None:
        play.emit(Stopped("DQ-15", self.seat, "door"))
        cut_short(play, self.seat)


def open_door(play: QuestPlay, seat: int) -> None:
    if DoorStaysShut(seat) in play.agenda:
        play.agenda.remove(DoorStaysShut(seat))
        play.emit(DoorOpened("DQ-15", seat))


class ReachPortcullis(Trial, frozen=True, tag="reach_portcullis"):
    """The hero tests strength to lift a portcullis."""

    rule: ClassVar[str] = "DQ-16"

    to: Cell

    def attribute(self, state: State) -> Attribute:
        return "strength"

    def obstacle(self, state: State) -> str | None:
        # A direction would not do: the treasure chamber has two ways east, and two west.
        return f"portcullis:{self.to.x},{self.to.y}"

    def failed(self, play: QuestPlay) -> None:
        play.emit(Stopped("DQ-16", self.seat, "portcullis"))
        cut_short(play, self.seat)
