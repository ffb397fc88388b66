"""What a viewer is shown. `rules/view.py` fills it in."""

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model.content import Card, Power
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.model.state import Chest, Phase
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour, Legend, PlacedMonster, PlacedTile
from dungeonlog.rules import Pile


class GuildView(Struct, frozen=True, gc=False):
    """A seat's guild. `hand` is null for the others, and `at` once it has resigned."""

    hero: str | None
    at: Cell | None
    hearts: int
    heart_price: int
    keys: tuple[Colour, ...]
    opened_doors: tuple[Cell, ...]
    items: Pile
    in_play: Pile
    hand: Pile | None
    hand_size: int
    has_thief: bool
    searched_chests: tuple[Cell, ...]
    resigned: bool


class FightView(Struct, frozen=True, gc=False):
    """The fight under way, and the total with which it would be settled now."""

    monster: PlacedMonster
    total: int


class DiscoveryView(Struct, frozen=True, gc=False):
    """The revealed tile in each rotation that is offered, and where the hero will step onto it."""

    entrance: Cell
    placements: tuple[PlacedTile, ...]


class TurnView(Struct, frozen=True, gc=False):
    """The turn: the dice as they fell (null until rolled), what is left to spend, the bonuses."""

    seat: int
    phase: Phase
    green: int | None
    black: int | None
    red: int | None
    green_left: int
    black_left: int
    mov_left: int
    steps_left: int
    black_kept: int
    rerolls_left: int
    ap: int
    atk: int
    cards_due: int
    played: Pile
    took_a_step: bool
    bought_heart: bool
    discovery: DiscoveryView | None
    fight: FightView | None


class NoobView(Struct, frozen=True, gc=False):
    """The table. `turn` is null once the game is over; `heroes`, `items`, `cards` explain ids."""

    options: NoobOptions
    round: int
    first_seat: int
    turn: TurnView | None
    guilds: tuple[GuildView, ...]
    tiles: tuple[PlacedTile, ...]
    legend: Legend
    face_down: tuple[Plot, ...]
    chests: tuple[Chest, ...]
    free_items: Pile
    deck_size: int
    discards: Pile
    heroes: tuple[Power, ...]
    items: tuple[Power, ...]
    cards: tuple[Card, ...]
