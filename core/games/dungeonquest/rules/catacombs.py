"""The catacombs: DQ-61 to DQ-65."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.cards import TrailDiscarded
from dungeonlog.core.games.dungeonquest.facts.dungeon import Descended, MarkerMoved, WayDownFound
from dungeonlog.core.games.dungeonquest.model.actions import Decline, Descend, Proceed, Surface, Use
from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, Direction
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import cards, dice, items, moving
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task


def find_way_down(play: QuestPlay, seat: int) -> None:
    if play.state.heroes[seat].whereabouts == "inside":
        kind = play.state.chamber_of(seat).kind
        if kind != "stairs":
            play.emit(WayDownFound("DQ-61", seat, marker=kind != "cave_in"))


def may_descend(state: State, seat: int) -> bool:
    chamber = state.chamber_of(seat)
    return chamber.kind == "stairs" or chamber.entrance or state.turn.may_descend


def descend(play: QuestPlay, seat: int, heading: Direction) -> None:
    moving.leave_chamber(play, seat)
    play.emit(Descended("DQ-62", seat, heading))


class FallDown(Choice[Descend], frozen=True, tag="fall_down"):
    """A hero who falls into the catacombs chooses a heading."""

    rule: ClassVar[str] = "DQ-62"

    def offers(self, state: State) -> list[Descend]:
        above = state.heroes[self.seat].whereabouts == "inside"
        return [Descend(direction) for direction in DIRECTIONS] if above else []

    def answer(self, play: QuestPlay, action: Descend) -> None:
        descend(play, self.seat, action.direction)


class BeforeDrawing(Choice[Use | Decline | Proceed], frozen=True, tag="before_drawing"):
    """The `turn` moment of a hero below ground."""

    rule: ClassVar[str] = "DQ-63"

    opened: bool = False

    def offers(self, state: State) -> list[Use | Decline | Proceed]:
        usable = items.usable(state, self.seat, "turn")
        # Which of the two words he sends must not tell what his face-down loot is.
        has_choice = usable or items.may_hide_one(state, self.seat, "turn")
        return [*usable, Decline() if has_choice else Proceed()]

    def always_asked(self, state: State) -> bool:
        return not self.opened or items.may_hide_one(state, self.seat, "turn")

    def answer(self, play: QuestPlay, action: Use | Decline | Proceed) -> None:
        if isinstance(action, Use):
            play.then(BeforeDrawing(self.seat, opened=True))
            items.use(play, self.seat, action.item)


class Travel(Task, frozen=True, tag="travel"):
    """The hero draws a catacomb card."""

    def run(self, play: QuestPlay) -> None:
        cards.draw(play, "DQ-63", self.seat, "catacomb")


def find_exit(play: QuestPlay, seat: int) -> None:
    hero = play.state.heroes[seat]
    if hero.whereabouts == "below":
        play.emit(MarkerMoved("DQ-64", seat, hero.at.toward(hero.heading, hero.depth)))
        play.then(ComeUp(seat))


class ComeUp(Choice[Surface], frozen=True, tag="come_up"):
    """The hero comes up from the catacombs, to the left or the right."""

    rule: ClassVar[str] = "DQ-64"

    def offers(self, state: State) -> list[Surface]:
        return [Surface("left"), Surface("right")]

    def answer(self, play: QuestPlay, action: Surface) -> None:
        seat, hero = self.seat, play.state.heroes[self.seat]
        way = action.way(hero.heading)
        cell = hero.at.toward(way, dice.roll(play, "DQ-64", seat, "surfacing"))
        play.emit(MarkerMoved("DQ-64", seat, cell))
        moving.leave_chamber(play, seat)
        discard_trail(play, seat)
        moving.appear(play, "DQ-65", seat, cell)


def discard_trail(play: QuestPlay, seat: int) -> None:
    if play.state.heroes[seat].trail:
        play.emit(TrailDiscarded("DQ-65", seat))
