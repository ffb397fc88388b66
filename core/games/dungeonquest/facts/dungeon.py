"""Tiles, and heroes making their way above and below ground."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.board import (
    TOWERS,
    TREASURE,
    Cell,
    Chamber,
    Direction,
    cells_of,
    opposite,
)
from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.facts.turns import DiceRolled
from dungeonlog.core.games.dungeonquest.narrator import QuestNarrator, just_after, just_before
from dungeonlog.core.games.dungeonquest.nouns import CHAMBERS, WAYS
from dungeonlog.core.games.dungeonquest.state import State, Turn
from dungeonlog.rules import N_, Fact, minus, put

_ARRIVAL = N_("{name} goes to {cell}.")
_ARRIVALS = {
    "DQ-35": N_("{name} steps through a secret door to {cell}."),
    "DQ-48": N_("{name} runs back to {cell}."),
    "DQ-65": N_("{name} comes up from the catacombs at {cell}."),
    "DQ-69": N_("{name} retreats to {cell}."),
    "DQ-78": N_("{name} gives way, to {cell}."),
    "DQ-84": N_("{name} breaks out to {cell}."),
    "DQ-85": N_("The tower's power carries {name} to the tower room at {cell}."),
    "DQ-88": N_("{name} runs back to {cell}."),
}
_STOP = N_("{name} gets no further.")
_STOPS = {
    "door": N_("The door stays shut, and {name} gets no further."),
    "portcullis": N_("The portcullis stays down, and {name} gets no further."),
    "cave_in": N_("{name} does not get over the cave-in."),
    "web": N_("The web holds {name} fast."),
    "darkness": N_("That way is blocked, and {name} stays in the dark."),
}


class TileDrawn(Fact[State], frozen=True, tag="tile_drawn"):
    """A tile was drawn, for its player to turn. It leaves the bag when it is laid."""

    seat: int
    tile: str

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} draws a tile: {chamber:a}.",
            name=names[self.seat],
            chamber=names.pack.tile_noun(self.tile),
        )


class TilePlaced(Fact[State], frozen=True, tag="tile_placed"):
    """A cell was explored. `tile` is null if the bag was empty."""

    minor: ClassVar[bool] = True

    chamber: Chamber
    tile: str | None

    def reduce(self, state: State) -> State:
        bag = minus(state.bag, self.tile) if self.tile else state.bag
        return replace(state.with_chamber(self.chamber), bag=bag)

    def tell(self, names: QuestNarrator) -> str:
        chamber = names.pack.tile_noun(self.tile or self.chamber.kind)
        return tr("The tile for {cell} is {chamber:a}.", cell=self.chamber.cell, chamber=chamber)


class ChamberRotated(Fact[State], frozen=True, tag="chamber_rotated"):
    """A tile turned round with a hero on it."""

    seat: int
    chamber: Chamber
    side: Direction | None

    def reduce(self, state: State) -> State:
        return state.with_chamber(self.chamber).with_hero(self.seat, side=self.side, way_back=None)

    def tell(self, names: QuestNarrator) -> str:
        return tr("The room turns half round, and {name} cannot go back.", name=names[self.seat])


class Entered(Fact[State], frozen=True, tag="entered"):
    """A hero came into a chamber."""

    seat: int
    cell: Cell
    side: Direction | None
    way_back: Cell | None
    owes_encounter: bool

    def reduce(self, state: State) -> State:
        turn = state.turn
        if self.seat == turn.seat:
            turn = Turn(self.seat, turn.entered + cells_of(self.cell))
        hero = replace(
            state.heroes[self.seat],
            whereabouts="inside",
            at=self.cell,
            side=self.side,
            way_back=self.way_back,
            owes_encounter=self.owes_encounter,
            searches=0,
            stuck=False,
            found_way_down=False,
        )
        return replace(state, turn=turn, heroes=put(state.heroes, self.seat, hero))

    def tell(self, names: QuestNarrator) -> str:
        name, cell = names[self.seat], str(self.cell)
        laid = just_before(names)
        new = (
            names.pack.tile_noun(laid.tile or laid.chamber.kind)
            if isinstance(laid, TilePlaced)
            else None
        )
        if self.rule == "DQ-18" and self.side:
            way = WAYS[opposite(self.side)]
            if new:
                return tr(
                    "{name} moves {way} to {cell}, and discovers {chamber:a}.",
                    name=name,
                    way=way,
                    cell=cell,
                    chamber=new,
                )
            if self.cell in TREASURE or self.cell in TOWERS:
                chamber = CHAMBERS["treasure" if self.cell in TREASURE else "tower"]
                return tr(
                    "{name} moves {way} into {chamber:the} at {cell}.",
                    name=name,
                    way=way,
                    cell=cell,
                    chamber=chamber,
                )
            return tr("{name} moves {way} to {cell}.", name=name, way=way, cell=cell)
        said = [tr(_ARRIVALS.get(self.rule, _ARRIVAL), name=name, cell=cell)]
        if new:
            said.append(tr("It is {chamber:a}.", chamber=new))
        return " ".join(said)


class EncounterFaced(Fact[State], frozen=True, tag="encounter_faced"):
    """A hero faced the encounter that he owed."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, owes_encounter=False)

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name} now faces whatever the chamber holds.", name=names[self.seat])


class SideTaken(Fact[State], frozen=True, tag="side_taken"):
    """A hero crossed to a side of his chamber, or chose one."""

    seat: int
    side: Direction

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, side=self.side, stuck=False)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} is now on the chamber's {way} side.", name=names[self.seat], way=WAYS[self.side]
        )

    def is_minor(self, names: QuestNarrator) -> bool:
        return isinstance(just_after(names), TilePlaced | Entered)


class Stopped(Fact[State], frozen=True, tag="stopped"):
    """A move failed. A hero whom a web stops is `stuck`."""

    seat: int
    by: str
    stuck: bool = False

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, stuck=True) if self.stuck else state

    def tell(self, names: QuestNarrator) -> str:
        return tr(_STOPS.get(self.by, _STOP), name=names[self.seat])


class DoorOpened(Fact[State], frozen=True, tag="door_opened"):
    """A door let a hero through."""

    seat: int

    def tell(self, names: QuestNarrator) -> str:
        return tr("The door opens for {name}.", name=names[self.seat])


class Searched(Fact[State], frozen=True, tag="searched"):
    """A hero searched his chamber."""

    seat: int
    searches: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, searches=self.searches)

    def tell(self, names: QuestNarrator) -> str:
        if self.searches > 1:
            return tr("{name} searches the chamber a second time.", name=names[self.seat])
        return tr("{name} searches the chamber.", name=names[self.seat])


class WayDownFound(Fact[State], frozen=True, tag="way_down_found"):
    """A hero found a way into the catacombs. One with no `marker` serves his next turn only."""

    seat: int
    marker: bool

    def reduce(self, state: State) -> State:
        if self.marker:
            return state.with_chamber(replace(state.chamber_of(self.seat), entrance=True))
        return state.with_hero(self.seat, found_way_down=True)

    def tell(self, names: QuestNarrator) -> str:
        if self.marker:
            return tr("{name} marks an entrance to the catacombs here.", name=names[self.seat])
        return tr(
            "{name} may go down into the catacombs from here, next turn only.",
            name=names[self.seat],
        )


class Descended(Fact[State], frozen=True, tag="descended"):
    """A hero entered the catacombs."""

    seat: int
    heading: Direction

    def reduce(self, state: State) -> State:
        return state.with_hero(
            self.seat,
            whereabouts="below",
            heading=self.heading,
            depth=0,
            side=None,
            way_back=None,
            stuck=False,
            owes_encounter=False,
        )

    def tell(self, names: QuestNarrator) -> str:
        if names.context.falling:
            return tr(
                "{name} falls into the catacombs, and heads {way}.",
                name=names[self.seat],
                way=WAYS[self.heading],
            )
        return tr(
            "{name} goes down into the catacombs, heading {way}.",
            name=names[self.seat],
            way=WAYS[self.heading],
        )


class Travelled(Fact[State], frozen=True, tag="travelled"):
    """A hero went one card further through the catacombs."""

    seat: int
    depth: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, depth=self.depth)

    def tell(self, names: QuestNarrator) -> str:
        return trn(
            "{name} has now gone {n} cell through the catacombs.",
            "{name} has now gone {n} cells through the catacombs.",
            self.depth,
            name=names[self.seat],
        )


class MarkerMoved(Fact[State], frozen=True, tag="marker_moved"):
    """A hero's travel marker moved toward the place where he comes up."""

    seat: int
    cell: Cell

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, at=self.cell)

    def is_minor(self, names: QuestNarrator) -> bool:
        return isinstance(just_after(names), Entered)

    def tell(self, names: QuestNarrator) -> str:
        if isinstance(just_before(names), DiceRolled):
            return tr(
                "{name} finds that the exit leads to {cell}.", name=names[self.seat], cell=self.cell
            )
        return tr(
            "{name} takes the way out, from below {cell}.", name=names[self.seat], cell=self.cell
        )


class DragonWoke(Fact[State], frozen=True, tag="dragon_woke"):
    """The dragon turned on every hero in the treasure chamber."""

    seats: tuple[int, ...]

    def tell(self, names: QuestNarrator) -> str:
        return tr("The dragon wakes, and turns on {names}.", names=names.of(self.seats))
