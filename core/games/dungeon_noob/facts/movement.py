"""Walking, and finding new tiles."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.geometry import Cell, Path
from dungeonlog.core.games.dungeon_noob.state import Chest, Discovery, State
from dungeonlog.core.games.dungeon_noob.tiles import Colour, PlacedTile
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up
from dungeonlog.rules import Fact, minus


class Moved(Fact[State], frozen=True, tag="moved"):
    """A hero entered these cells, paying with green pips, Mov bonuses and black pips."""

    seat: int
    path: Path
    green: int
    mov: int
    black: int

    def reduce(self, state: State) -> State:
        turn, trail = state.turn, (state.guilds[self.seat].at, *self.path)
        return state.with_guild(self.seat, at=trail[-1]).with_turn(
            came_from=trail[-2],
            green_left=turn.green_left - self.green,
            mov_used=turn.mov_used + self.mov,
            black_left=turn.black_left - self.black,
            black_walked=turn.black_walked or self.black > 0,
        )

    def tell(self, names: NoobNarrator) -> str:
        name, steps, cell = names[self.seat], len(self.path), self.path[-1]
        if not (self.mov or self.black):
            return trn(
                "{name} takes {n} step to {cell}.",
                "{name} takes {n} steps to {cell}.",
                steps,
                name=name,
                cell=cell,
            )
        paid = sums.payment(self.green, self.mov, self.black)
        return trn(
            "{name} takes {n} step to {cell}, paid with {payment}.",
            "{name} takes {n} steps to {cell}, paid with {payment}.",
            steps,
            name=name,
            cell=cell,
            payment=paid,
        )


class DoorOpened(Fact[State], frozen=True, tag="door_opened"):
    """A guild gave up a key, and this door stays open for it."""

    seat: int
    at: Cell
    key: Colour

    def reduce(self, state: State) -> State:
        guild = state.guilds[self.seat]
        return state.with_guild(
            self.seat, keys=minus(guild.keys, self.key), opened_doors=(*guild.opened_doors, self.at)
        )

    def tell(self, names: NoobNarrator) -> str:
        return tr(
            "{name} gives up {key:the} to open the door at {cell}.",
            name=names[self.seat],
            key=KEYS[self.key],
            cell=self.at,
        )


class TileRevealed(Fact[State], frozen=True, tag="tile_revealed"):
    """A face-down tile was turned over. The hero will step onto it at `entrance`."""

    seat: int
    tile: str
    name: str
    entrance: Cell

    def reduce(self, state: State) -> State:
        state = replace(state, unseen_tiles=minus(state.unseen_tiles, self.tile))
        return state.with_turn(phase="placing", discovery=Discovery(self.tile, self.entrance))

    def tell(self, names: NoobNarrator) -> str:
        tile = look_up(names.pack.tile, self.tile, self.name)
        return tr("{name} explores, and finds {tile:the}.", name=names[self.seat], tile=tile)


class TilePlaced(Fact[State], frozen=True, tag="tile_placed"):
    """A tile was laid face up, with its chests."""

    tile: PlacedTile
    chests: tuple[Chest, ...]

    def reduce(self, state: State) -> State:
        return replace(
            state,
            tiles=(*state.tiles, self.tile),
            face_down=minus(state.face_down, self.tile.plot),
            chests=state.chests + self.chests,
            turn=replace(state.turn, phase="moving", discovery=None),
        )

    def tell(self, names: NoobNarrator) -> str:
        tile, degrees = look_up(names.pack.tile, self.tile.id, self.tile.name), self.tile.rotation
        if self.rule == "DN-48":
            return tr(
                "{tile:The} is laid face up, turned {degrees}° clockwise, and bars the step.",
                tile=tile,
                degrees=degrees,
            )
        if not degrees:
            return tr("{tile:The} is laid face up.", tile=tile)
        return tr(
            "{tile:The} is laid face up, turned {degrees}° clockwise.", tile=tile, degrees=degrees
        )

    def is_minor(self, names: NoobNarrator) -> bool:
        return not self.tile.rotation and self.rule != "DN-48"


class MovementEnded(Fact[State], frozen=True, tag="movement_ended"):
    """A hero's movement ended. One who `rested` took no step, and resolves nothing."""

    seat: int
    at: Cell
    rested: bool

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="ending")

    def tell(self, names: NoobNarrator) -> str:
        if self.rested:
            return tr(
                "{name} takes no step, and rests at {cell}.", name=names[self.seat], cell=self.at
            )
        return tr("{name} stops at {cell}.", name=names[self.seat], cell=self.at)

    def is_minor(self, names: NoobNarrator) -> bool:
        return not self.rested
