"""Walking, and finding new tiles."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Path
from dungeonlog.core.games.dungeon_noob.model.state import Chest, Discovery, State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour, PlacedTile
from dungeonlog.rules import Fact, minus


class Moved(Fact[State], frozen=True, tag="moved"):
    """A hero entered these cells, paying with green pips, Mov bonuses and black pips."""

    seat: int
    path: Path
    """The cells entered, in order, without the one that the hero started from."""
    green: int
    """The steps paid with green pips, which go first."""
    mov: int
    """The steps paid with Mov bonuses."""
    black: int
    """The steps paid with black pips. After one, none is left for a fight."""

    def reduce(self, state: State) -> State:
        turn, trail = state.turn, (state.guilds[self.seat].at, *self.path)
        return state.with_guild(self.seat, at=trail[-1]).with_turn(
            came_from=trail[-2],
            green_left=turn.green_left - self.green,
            mov_used=turn.mov_used + self.mov,
            black_left=turn.black_left - self.black,
            black_walked=turn.black_walked or self.black > 0,
        )


class DoorOpened(Fact[State], frozen=True, tag="door_opened"):
    """A guild gave up a key, and this door stays open for it."""

    seat: int
    at: Cell
    """The door's cell."""
    key: Colour
    """The colour of the key that was spent, under the option `spend_keys`."""

    def reduce(self, state: State) -> State:
        guild = state.guilds[self.seat]
        return state.with_guild(
            self.seat, keys=minus(guild.keys, self.key), opened_doors=(*guild.opened_doors, self.at)
        )


class TileRevealed(Fact[State], frozen=True, tag="tile_revealed"):
    """A face-down tile was turned over. The hero will step onto it at `entrance`."""

    seat: int
    tile: str
    """Its id in the pack. The turn's `discovery` shows how it may be laid."""
    name: str
    """The tile's name, as the pack writes it."""
    entrance: Cell
    """The cell of the new tile that the hero faces."""

    def reduce(self, state: State) -> State:
        state = replace(state, unseen_tiles=minus(state.unseen_tiles, self.tile))
        return state.with_turn(phase="placing", discovery=Discovery(self.tile, self.entrance))


class TilePlaced(Fact[State], frozen=True, tag="tile_placed"):
    """A tile was laid face up, with its chests."""

    tile: PlacedTile
    """As it now lies among the state's `tiles`."""
    chests: tuple[Chest, ...]
    """Those on this tile, with their first counters."""

    def reduce(self, state: State) -> State:
        return replace(
            state,
            tiles=(*state.tiles, self.tile),
            face_down=minus(state.face_down, self.tile.plot),
            chests=state.chests + self.chests,
            turn=replace(state.turn, phase="moving", discovery=None),
        )


class MovementEnded(Fact[State], frozen=True, tag="movement_ended"):
    """A hero's movement ended. One who `rested` took no step, and resolves nothing."""

    seat: int
    at: Cell
    """The cell on which the hero stopped."""
    rested: bool
    """The hero took no step, so the cell gives nothing."""

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="ending")
