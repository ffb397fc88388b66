"""What a seat sees of the game."""

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.effects.effects import Keep
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName, Moment
from dungeonlog.core.games.dungeonquest.model.board import Cell, Chamber, Direction
from dungeonlog.core.games.dungeonquest.model.content import CombatCard
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Whereabouts
from dungeonlog.rules import Pile


class LootView(Struct, frozen=True, gc=False):
    """A loot card, and its worth in gold: a number, or dice."""

    card: str
    gold: int | str


class HeroView(Struct, frozen=True, kw_only=True, gc=False):
    """A hero. `at` is his figure or travel marker. Under camouflage `loot` is null for others."""

    hero: str
    whereabouts: Whereabouts
    at: Cell | None
    side: Direction | None
    way_back: Cell | None
    life: int
    wounds: int
    strength: int
    agility: int
    armor: int
    luck: int
    determination: int
    ability: Keep
    uses: int
    items: Pile
    loot: tuple[LootView, ...] | None
    loot_decks: tuple[DeckName, ...]
    searches: int
    turns_to_lose: int
    held_by: str | None
    stuck: bool
    owes_encounter: bool
    heading: Direction | None
    depth: int | None
    trail: Pile


class MonsterView(Struct, frozen=True, gc=False):
    """A monster token. `life` is null for all but the one who plays it in a meeting."""

    cell: Cell
    kind: str
    life: int | None


class FighterView(Struct, frozen=True, kw_only=True, gc=False):
    """One corner of a fight. `hand`, `pick` and `pick_face` are null for all but its player."""

    seat: int | None
    hand: list[CombatCard] | None
    hand_size: int
    pick: str | None
    pick_face: CombatCard | None
    has_picked: bool
    played: list[CombatCard]
    total: int
    damage: Pile


class FightView(Struct, frozen=True, kw_only=True, gc=False):
    """A meeting with a monster, or a duel. `hurt` is the monster's damage beside its stack."""

    monster: MonsterView | None
    hurt: int
    round: int
    fleeing: bool
    hero: FighterView
    foe: FighterView
    deck_size: int
    stack: list[CombatCard]
    discards: Pile


class DeckView(Struct, frozen=True, gc=False):
    """How many cards a deck has left, and its discards."""

    deck: DeckName
    size: int
    discards: Pile


class DecisionView(Struct, frozen=True, gc=False):
    """What the game waits for: whose hero it concerns, and an item's moment or a tile's cell."""

    type: str
    seat: int
    rule: str
    prompt: str
    moment: Moment | None
    tile: str | None
    cell: Cell | None


class QuestView(Struct, frozen=True, kw_only=True):
    """The dungeon. Night may fall once `sun` is past 26. `resolving` has null for a hidden card."""

    options: QuestOptions
    width: int
    """Of the board, in cells. `x` runs eastward from 0."""
    height: int
    """Of the board, in cells. `y` runs southward from 0."""
    round: int
    sun: int
    first_seat: int
    turn: int
    decision: DecisionView | None
    heroes: list[HeroView]
    chambers: list[Chamber]
    monsters: list[MonsterView]
    fight: FightView | None
    resolving: list[str | None]
    decks: list[DeckView]
    bag_size: int
    pool_size: int

    def chamber(self, cell: Cell | None) -> Chamber | None:
        return next((chamber for chamber in self.chambers if chamber.cell == cell), None)
