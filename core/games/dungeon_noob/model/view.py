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
    """The id of its current hero, among `heroes`. Null until it has chosen one."""
    at: Cell | None
    """Its pawn's cell. Null once it has resigned."""
    hearts: int
    """A lost fight costs one, and the guild dies with the last."""
    heart_price: int
    """What its next heart costs in pips and AP. It rises with each one bought, up to 6."""
    keys: tuple[Colour, ...]
    """The colours of the doors that it can open."""
    opened_doors: tuple[Cell, ...]
    """Under `spend_keys`, the doors that it gave a key for, which stay open to it."""
    items: Pile
    """The ids of its unique items, among the state's `items`."""
    in_play: Pile
    """The ids of its permanent cards, which always act."""
    hand: Pile | None
    """The ids of its one-shot cards. Null for other seats and for spectators."""
    hand_size: int
    """How many one-shot cards it holds, which everyone knows."""
    has_thief: bool
    """The thief lets it `steal` from a neighbouring guild."""
    searched_chests: tuple[Cell, ...]
    """Those that it cannot draw from again until it has left their tile."""
    resigned: bool
    """It has left the game, and has no more turns."""


class FightView(Struct, frozen=True, gc=False):
    """The fight under way, and the total with which it would be settled now."""

    monster: PlacedMonster
    """The one on the hero's cell."""
    total: int
    """The red die, the black pips kept and all Atk. It wins if it reaches the monster's `needs`."""


class DiscoveryView(Struct, frozen=True, gc=False):
    """The revealed tile in each rotation that is offered, and where the hero will step onto it."""

    entrance: Cell
    """The cell of the new tile that the hero faces."""
    placements: tuple[PlacedTile, ...]
    """The tile as it would lie after each `place_tile` that is offered."""


class TurnView(Struct, frozen=True, gc=False):
    """The turn: the dice as they fell (null until rolled), what is left to spend, the bonuses."""

    seat: int
    """Whose turn it is."""
    phase: Phase
    """How far the turn has come. `choosing` is for a first hero, and `placing` for a tile."""
    green: int | None
    """The green die's face. Null until it is rolled."""
    black: int | None
    """The black die's face. Null until it is rolled."""
    red: int | None
    """The red die's face. Null until a fight begins."""
    green_left: int
    """The green pips not yet spent on steps or a heart."""
    black_left: int
    """The black pips not yet spent on steps or a heart."""
    mov_left: int
    """The steps that Mov bonuses can still pay for."""
    steps_left: int
    """How far all pips and Mov bonuses still reach. 0 outside the movement."""
    black_kept: int
    """The black pips that would count in a fight. 0 once one has paid for a step."""
    rerolls_left: int
    """How many times a die may still be thrown again, while it can be changed."""
    ap: int
    """The AP bonuses towards a heart. 0 once one was bought this turn."""
    atk: int
    """The Atk bonuses, without the hearts that count against Noob."""
    cards_due: int
    """How many cards a chest would give, if its counter allows."""
    played: Pile
    """The ids of the one-shot cards that act for the rest of this turn."""
    took_a_step: bool
    """Whether the hero has moved. One who stops without a step resolves nothing."""
    bought_heart: bool
    """Only one can be bought in a turn."""
    discovery: DiscoveryView | None
    """The tile that waits to be laid, or null."""
    fight: FightView | None
    """The fight that waits to be settled, or null."""


class NoobView(Struct, frozen=True, gc=False):
    """The table. `turn` is null once the game is over; `heroes`, `items`, `cards` explain ids."""

    options: NoobOptions
    """The variants and set-up that were chosen."""
    round: int
    """From 1, and 0 while heroes are chosen. The option `max_rounds` limits it."""
    first_seat: int
    """The seat that opens every round."""
    turn: TurnView | None
    """The turn under way. Null once the game is over."""
    guilds: tuple[GuildView, ...]
    """By seat."""
    tiles: tuple[PlacedTile, ...]
    """The face-up ones, in the order in which they were laid."""
    legend: Legend
    """How to read the `rows` of the `tiles`."""
    face_down: tuple[Plot, ...]
    """Where tiles lie that nobody has explored."""
    chests: tuple[Chest, ...]
    """Those on the face-up tiles, the empty ones included."""
    free_items: Pile
    """The ids of the unique items that no guild holds."""
    deck_size: int
    """How many chest cards are left before the discards become the deck."""
    discards: Pile
    """The ids of the discarded chest cards, sorted."""
    heroes: tuple[Power, ...]
    """Every hero of the pack, in the order in which they take over from each other."""
    items: tuple[Power, ...]
    """Every unique item of the pack, to look ids up in."""
    cards: tuple[Card, ...]
    """Every kind of chest card in the pack, to look ids up in."""
    hearts_left: int | None
    """The heart cards that no guild holds. Null if the pack does not limit them."""
    keys_left: dict[Colour, int] | None
    """By colour, the key cards that no guild holds. Null if the pack does not limit them."""
