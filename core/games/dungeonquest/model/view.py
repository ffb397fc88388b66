"""What a seat sees of the game."""

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.effects.effects import Keep
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName, Moment
from dungeonlog.core.games.dungeonquest.model.board import Cell, Chamber, Direction
from dungeonlog.core.games.dungeonquest.model.content import CombatCard, SunTrack
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Whereabouts
from dungeonlog.rules import Pile


class LootView(Struct, frozen=True, gc=False):
    """A loot card, and its worth in gold: a number, or dice."""

    card: str
    """Its id in play, as `deck/id`."""
    gold: int | str
    """A number, or dice that are rolled at the scoring."""


class HeroView(Struct, frozen=True, kw_only=True, gc=False):
    """A hero. `at` is his figure or travel marker. Under camouflage `loot` is null for others."""

    hero: str
    """The id of his sheet in the pack."""
    whereabouts: Whereabouts
    """`arriving` until he has a tower, `below` in the catacombs, `left` once safely out."""
    at: Cell | None
    """His figure's cell, or below ground his travel marker's. Null if he is in neither place."""
    side: Direction | None
    """The side of his chamber on which he stands, if any. It matters at a chasm or bridge."""
    way_back: Cell | None
    """The cell that an escape would take him to. Null if he has none."""
    life: int
    """The number of wounds that kills him. It does not change."""
    wounds: int
    """Those taken so far. Damage in a combat is added when that ends."""
    strength: int
    """What two dice must not exceed in a test of strength."""
    agility: int
    """What two dice must not exceed in a test of agility."""
    armor: int
    """What two dice must not exceed in a test of armor."""
    luck: int
    """What two dice must not exceed in a test of luck."""
    determination: int
    """Tokens from failed tests. Each adds 1 to his attribute when he tries again."""
    ability: Keep
    """His own item: when he may use it, and what it does."""
    uses: int
    """How many more times he may use his `ability`."""
    items: Pile
    """The ids of the cards that he keeps to use, without those that are also `loot`."""
    loot: tuple[LootView, ...] | None
    """What he scores if he gets out. Under `camouflage`, null for others until the end."""
    loot_decks: tuple[DeckName, ...]
    """The deck of each loot card, which everyone sees even under `camouflage`."""
    searches: int
    """How many times he has searched this chamber since he came in."""
    turns_to_lose: int
    """How many of his coming turns are skipped."""
    held_by: str | None
    """The id of the card whose test he must pass before he can go on, or null."""
    stuck: bool
    """A web holds him in its chamber."""
    owes_encounter: bool
    """On his next turn he faces his chamber as if he had just entered it."""
    heading: Direction | None
    """The way that his travel marker points. Null unless he is below."""
    depth: int | None
    """The catacomb cards drawn on this trip. Null unless he is below."""
    trail: Pile
    """The ids of this trip's catacomb cards that are neither loot nor items."""


class MonsterView(Struct, frozen=True, gc=False):
    """A monster token. `life` is null for all but the one who plays it in a meeting."""

    cell: Cell
    """Where the token stands."""
    kind: str
    """The id of its kind among the pack's `monsters`."""
    life: int | None
    """The damage that kills it. Null while the viewer may not read the token."""


class FighterView(Struct, frozen=True, kw_only=True, gc=False):
    """One corner of a fight. `hand`, `pick` and `pick_face` are null for all but its player."""

    seat: int | None
    """Who plays this side. Null for a monster that nobody plays."""
    hand: list[CombatCard] | None
    """The cards that it may play. Null for all but its player."""
    hand_size: int
    """How many cards it holds, which everyone knows."""
    pick: str | None
    """The id of its face-down card. Null if it has none, and for all but its player."""
    pick_face: CombatCard | None
    """That card in full, whenever `pick` is shown."""
    has_picked: bool
    """It has laid a card face down, which everyone knows."""
    played: list[CombatCard]
    """Its face-up cards of this round: the pick, and then any counterattack."""
    total: int
    """The value of `played`, with powers. The higher total wins the round."""
    damage: Pile
    """The ids of the cards in its damage stack. Each is one wound."""
    readied: list[CombatCard]
    """Its `next_round` cards whose power acts in this round or the next."""


class FightView(Struct, frozen=True, kw_only=True, gc=False):
    """A meeting with a monster, or a duel. `hurt` is the monster's damage beside its stack."""

    monster: MonsterView | None
    """The token that is fought. Null in a duel."""
    hurt: int
    """The life that the monster has lost to strikes and dice, beside its damage stack."""
    round: int
    """Of the combat, from 1. It is 0 until the combat begins."""
    fleeing: bool
    """The hero has declared an escape, and gets away if he wins this round."""
    hero: FighterView
    """The hero who met the monster, or a duel's attacker."""
    foe: FighterView
    """The monster, or a duel's defender."""
    deck_size: int
    """How many combat cards are left to draw."""
    stack: list[CombatCard]
    """The combat stack. Its cards of a winning card's type deal a deathblow."""
    discards: Pile
    """The ids of the cards that were discarded in this combat."""


class DeckView(Struct, frozen=True, gc=False):
    """How many cards a deck has left, and its discards."""

    deck: DeckName
    """Its name, with which the ids of its cards begin."""
    size: int
    """How many cards are left to draw."""
    discards: Pile
    """The ids of its discarded cards, sorted."""


class DecisionView(Struct, frozen=True, gc=False):
    """What the game waits for: whose hero it concerns, and an item's moment or a tile's cell."""

    type: str
    """An id for the kind of decision."""
    seat: int
    """Whose hero it concerns. The view's `to_act` says who must answer."""
    rule: str
    """The id of the rule that asks for it."""
    prompt: str
    """What is asked, in words to show."""
    moment: Moment | None
    """If items may be used, the moment that they must be for. Otherwise null."""
    tile: str | None
    """If a tile is to be turned, that tile, as `kind:sides`. Otherwise null."""
    cell: Cell | None
    """Where that `tile` will lie, or null."""


class QuestView(Struct, frozen=True, kw_only=True):
    """The dungeon. `resolving` has null for a hidden card."""

    options: QuestOptions
    """The variants and set-up that were chosen."""
    width: int
    """Of the board, in cells. `x` runs eastward from 0."""
    height: int
    """Of the board, in cells. `y` runs southward from 0."""
    round: int
    """From 1, and 0 during the set-up."""
    sun: int
    """Its space on the track, from 1. On a numbered one night may fall, and kill all inside."""
    sun_track: SunTrack
    """The pack's, or the usual one."""
    first_seat: int
    """The seat that begins each round."""
    turn: int
    """The seat whose turn it is. Another may have to decide, as in a combat."""
    decision: DecisionView | None
    """What the game waits for. Null once it is over."""
    heroes: list[HeroView]
    """By seat."""
    chambers: list[Chamber]
    """The explored cells, with the tower rooms and the treasure chamber."""
    monsters: list[MonsterView]
    """The tokens on the board, without one that is being fought."""
    fight: FightView | None
    """The meeting or duel under way, or null."""
    resolving: list[str | None]
    """The ids of the cards being resolved, innermost first. Null for a face-down one."""
    decks: list[DeckView]
    """All ten, without the combat deck, which belongs to the `fight`."""
    bag_size: int
    """How many tiles are left to draw."""
    pool_size: int
    """How many monster tokens are neither on the board nor in a fight."""

    def chamber(self, cell: Cell | None) -> Chamber | None:
        return next((chamber for chamber in self.chambers if chamber.cell == cell), None)
