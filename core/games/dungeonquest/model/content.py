"""The content pack: tiles, cards, decks, heroes and monsters."""

from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeAlias, TypeVar, get_args

from msgspec import UNSET, Meta, UnsetType

from dungeonlog.core.games.dungeonquest.effects.effects import Effects, Keep, Loot, May
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName, Effect, all_effects
from dungeonlog.core.games.dungeonquest.words.catalogue import (
    CARDS,
    CHAMBERS,
    DECK_NAMES,
    MONSTERS,
    PACKAGE,
    Nouns,
)
from dungeonlog.rules import Data, Id, Noun, Pack, Pile, Stock, Title, pile_of, read_packs

E = TypeVar("E", bound=Effect)

TileKind: TypeAlias = Literal[
    "room",
    "stairs",
    "corridor",
    "trap_room",
    "rotating",
    "darkness",
    "pit",
    "web",
    "bridge",
    "cave_in",
    "chasm_left",
    "chasm_right",
]
Attack: TypeAlias = Literal["melee", "ranged", "magic"]

DECKS: tuple[DeckName, ...] = get_args(DeckName)

Copies = Annotated[int, Meta(ge=1, le=200)]
Text = Annotated[
    str,
    Meta(
        min_length=1, max_length=500, description="The pack's own words for it, shown as written."
    ),
]
Score = Annotated[int, Meta(ge=0, le=99)]
Life = Annotated[int, Meta(ge=1, le=99)]


class Tile(Data, frozen=True):
    """`sides` are back, left, front, right: `o` open, `-` wall, `d` door, `p` portcullis."""

    kind: TileKind
    """It decides what a hero who enters must face."""
    sides: Annotated[str, Meta(pattern="^[-odp]{4}$", max_length=4)]
    """Back, left, front, right: `o` open, `-` wall, `d` door, `p` portcullis."""
    copies: Copies
    """How many the bag has at the start."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.sides}"


class Card(Data, frozen=True):
    """What a card does, in whichever deck it lies. In play its id is `deck/id`."""

    id: Id
    """What decks call it. In play the deck's name goes before it, as `deck/id`."""
    name: Title
    effects: Effects = ()
    """What happens to the hero who draws it, in order."""
    text: Text | UnsetType = UNSET

    def find(self, kind: type[E]) -> E | None:
        """Its `loot`, `keep` or `hold`, of each of which a card has one at most."""
        return next((e for e in all_effects(self.effects) if isinstance(e, kind)), None)

    def require(self, kind: type[E]) -> E:
        return next(e for e in all_effects(self.effects) if isinstance(e, kind))


class Entry(Data, frozen=True):
    """So many copies of a card."""

    card: Id
    """An id among the pack's `cards`."""
    copies: Copies
    """How many the deck has at the start."""


class Deck(Data, frozen=True):
    """One of the ten decks."""

    id: DeckName
    """Which of the ten it is."""
    cards: Annotated[tuple[Entry, ...], Meta(max_length=200)]
    """What it holds at the start."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET


class CombatCard(Data, frozen=True):
    """A combat or power card. `counters` is its counter icon; `against` is for its power."""

    id: Id
    """What views, actions and facts call it."""
    attack: Attack
    """Its type, which counter icons, powers and deathblows look at."""
    value: Score
    """What it adds to its side's total."""
    counters: Attack | None = None
    """Its counter icon: the type of card that it can counterattack, if any."""
    power: Literal["edge", "block", "pierce"] | None = None
    """`edge` raises its value, `block` cancels the other card, and `pierce` adds damage."""
    against: Attack | None = None
    """The type that the other card must have for the power to act. `pierce` needs none."""
    next_round: bool | UnsetType = UNSET
    """If true, the power acts in the round after the one in which the card is played."""


class DeckCombatCard(CombatCard, frozen=True, kw_only=True):
    """A card of the shared combat deck."""

    copies: Copies
    """How many the deck has at the start."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET


class PowerCard(CombatCard, frozen=True, kw_only=True):
    """A hero's or monster's own card. `damage` is what a monster deals to one who fails to flee."""

    escape: Score
    """A hero gets away unless his card's is lower than the monster's."""
    damage: Score = 0
    """On a monster's card, the wounds of a hero who fails to escape."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET


Powers = Annotated[tuple[PowerCard, ...], Meta(min_length=2, max_length=12)]


class HeroSheet(Data, frozen=True, cache_hash=True):
    """A hero's attributes, ability and power cards."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    life: Life
    """The number of wounds that kills him."""
    strength: Score
    """What two dice must not exceed in a test of strength."""
    agility: Score
    """What two dice must not exceed in a test of agility."""
    armor: Score
    """What two dice must not exceed in a test of armor."""
    luck: Score
    """What two dice must not exceed in a test of luck."""
    ability: Keep
    """His own item: when he may use it, and what it does."""
    uses: Score
    """How many times he may use his `ability` in a game."""
    powers: Powers
    """The cards from which one is drawn for an escape or a combat."""
    text: Text | UnsetType = UNSET
    passive: Keep | UnsetType = UNSET
    """An ability that acts unasked whenever its moment comes, and is never spent."""


class MonsterKind(Data, frozen=True):
    """A kind of monster, with the life printed on each of its tokens."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    tokens: Annotated[tuple[Life, ...], Meta(min_length=1, max_length=20)]
    """The life on each of its tokens."""
    powers: Powers
    """The cards from which one is drawn for an escape or a combat."""
    text: Text | UnsetType = UNSET


class SunTrack(Data, frozen=True):
    """The spaces that the sun moves along: first the safe ones, then the numbered ones."""

    safe: Annotated[int, Meta(ge=7, le=40)]
    """How many spaces bear no number."""
    numbers: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=1, max_length=9)
    ]
    """On each later space, the highest roll of a die that brings the night."""

    @property
    def last(self) -> int:
        return self.safe + len(self.numbers)

    def number(self, space: int) -> int:
        """0 on a safe space."""
        return self.numbers[min(space, self.last) - self.safe - 1] if space > self.safe else 0


USUAL_SUN = SunTrack(26, (1, 2, 3, 4, 5))


class QuestPack(Pack, frozen=True):
    """All of DungeonQuest's content but its board."""

    tiles: Annotated[tuple[Tile, ...], Meta(max_length=200)]
    """What the bag holds at the start."""
    cards: Annotated[tuple[Card, ...], Meta(max_length=500)]
    """Every card that the `decks` name."""
    decks: Annotated[tuple[Deck, ...], Meta(max_length=10)]
    """Which cards each of the ten holds."""
    heroes: Annotated[tuple[HeroSheet, ...], Meta(min_length=1, max_length=50)]
    """Those that the seats may be dealt."""
    monsters: Annotated[tuple[MonsterKind, ...], Meta(max_length=50)]
    """Their kinds, with the tokens of the pool."""
    combat: Annotated[tuple[DeckCombatCard, ...], Meta(max_length=100)]
    """The deck that both sides of a fight draw from."""
    sun: SunTrack | UnsetType = UNSET
    """Without one, 26 safe spaces are followed by the numbers 1 to 5."""

    @property
    def sun_track(self) -> SunTrack:
        return self.sun or USUAL_SUN

    @cached_property
    def card(self) -> dict[str, Card]:
        """By the id that a card has in play."""
        known = {card.id: card for card in self.cards}
        return {f"{deck.id}/{e.card}": known[e.card] for deck in self.decks for e in deck.cards}

    @cached_property
    def full_stocks(self) -> tuple[Stock, ...]:
        """In the order of `DECKS`."""
        copies = {d.id: [(f"{d.id}/{e.card}", e.copies) for e in d.cards] for d in self.decks}
        return tuple(Stock(pile_of(copies[deck])) for deck in DECKS)

    @cached_property
    def full_bag(self) -> Pile:
        return pile_of((tile.id, tile.copies) for tile in self.tiles)

    @cached_property
    def full_combat_deck(self) -> Pile:
        return pile_of((card.id, card.copies) for card in self.combat)

    @cached_property
    def loot(self) -> dict[str, Loot]:
        """The `loot` of each card that has one."""
        return {name: loot for name, card in self.card.items() if (loot := card.find(Loot))}

    @cached_property
    def item(self) -> dict[str, Keep]:
        """The `keep` of each card that has one."""
        return {name: keep for name, card in self.card.items() if (keep := card.find(Keep))}

    @cached_property
    def items_among_loot(self) -> dict[DeckName, list[Keep]]:
        """For each deck, what a face-down loot card from it might do."""
        found: dict[DeckName, list[Keep]] = {deck: [] for deck in DECKS}
        for name, keep in self.item.items():
            if name in self.loot:
                found[deck_of(name)].append(keep)
        return found

    @cached_property
    def hero(self) -> dict[str, HeroSheet]:
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def monster(self) -> dict[str, MonsterKind]:
        return {monster.id: monster for monster in self.monsters}

    @cached_property
    def power_card(self) -> dict[str, PowerCard]:
        owners: tuple[HeroSheet | MonsterKind, ...] = (*self.heroes, *self.monsters)
        return {card.id: card for owner in owners for card in owner.powers}

    @cached_property
    def combat_card(self) -> dict[str, CombatCard]:
        """Combat and power cards alike, with only what counts in a combat."""
        cards: tuple[CombatCard, ...] = (*self.combat, *self.power_card.values())
        return {
            c.id: CombatCard(
                c.id, c.attack, c.value, c.counters, c.power, c.against, bool(c.next_round)
            )
            for c in cards
        }

    @cached_property
    def offering(self) -> frozenset[str]:
        """The cards that can be declined."""
        return frozenset(name for name, card in self.card.items() if card.find(May))

    @cached_property
    def built_in(self) -> dict[str, str]:
        """For each card in play that is just as in a built-in pack, its id in `cards`."""
        return {name: card.id for name, card in self.card.items() if card in _OUR_CARDS}

    @cached_property
    def printed_noun(self) -> Nouns:
        """By the id in `cards`. Only the built-in packs' names are translated."""
        return Nouns({c.id: CARDS[c.id] if c in _OUR_CARDS else Noun(c.name) for c in self.cards})

    @cached_property
    def card_noun(self) -> Nouns:
        return Nouns({name: self.printed_noun[card.id] for name, card in self.card.items()})

    @cached_property
    def monster_noun(self) -> Nouns:
        ours = _OUR_MONSTERS
        return Nouns({m.id: MONSTERS[m.id] if m in ours else Noun(m.name) for m in self.monsters})

    @cached_property
    def deck_noun(self) -> Nouns:
        return Nouns(DECK_NAMES | {deck.id: Noun(deck.name) for deck in self.decks if deck.name})

    @cached_property
    def combat_name(self) -> dict[str, str]:
        cards: tuple[DeckCombatCard | PowerCard, ...] = (*self.combat, *self.power_card.values())
        return {card.id: card.name for card in cards if card.name}

    @cached_property
    def _named_tiles(self) -> dict[str, Noun]:
        return {tile.id: Noun(tile.name) for tile in self.tiles if tile.name}

    def tile_noun(self, tile: str) -> Noun:
        return self._named_tiles.get(tile) or CHAMBERS[tile.partition(":")[0]]


PACKS = read_packs(PACKAGE, QuestPack)
DEFAULT_PACK = "dungeonquest-2"
_BUILT_IN = (PACKS["dungeonquest-1"], PACKS[DEFAULT_PACK])
_OUR_CARDS = frozenset(card for pack in _BUILT_IN for card in pack.cards)
_OUR_MONSTERS = frozenset(monster for pack in _BUILT_IN for monster in pack.monsters)


@lru_cache(maxsize=1_024)
def deck_of(card: str) -> DeckName:
    return DECKS[DECKS.index(card.partition("/")[0])]
