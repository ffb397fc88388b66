"""The content pack: tiles, monsters, heroes, items and cards."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.rules import Data, Id, Pack, Title, read_packs

MAX_TILES = 20

Bonus: TypeAlias = Literal["ap", "atk", "mov", "roll", "draw"]
Effect: TypeAlias = Literal[Bonus, "lottery", "purple_key", "heal", "text"]
Amount = Annotated[int, Meta(ge=1, le=12)]
Text = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=400,
        description="Shown as written, in place of the words that say what the entry does.",
    ),
]
Row = Annotated[str, Meta(min_length=3 * SIDE - 1, max_length=3 * SIDE - 1)]


class Tile(Data, frozen=True):
    """Five rows of five cells, north first. `key` and `item` say what its K and U stand for."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    rows: Annotated[tuple[Row, ...], Meta(min_length=SIDE, max_length=SIDE)]
    """North first. A cell is two characters, ground and feature, with a space between cells."""
    key: Colour | None = None
    """The colour of the key on its `K` cell."""
    item: Id | None = None
    """The id of the unique item on its `U` cell."""
    text: Text | UnsetType = UNSET


class Monster(Data, frozen=True):
    """The monster on every cell that bears its mark. N is Noob."""

    mark: Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "N"]
    """The character that stands for it in the tiles' rows."""
    name: Title
    resistance: Annotated[int, Meta(ge=1, le=30)]
    """What a fight's total is measured against."""
    text: Text | UnsetType = UNSET


class Power(Data, frozen=True):
    """A hero or a unique item, and the bonus that it gives."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    effect: Bonus
    """`ap` pays for hearts, `atk` fights, `mov` walks, `roll` rerolls, `draw` takes cards."""
    amount: Amount = 1
    """The size of the bonus."""
    text: Text | UnsetType = UNSET


class Card(Data, frozen=True):
    """A chest card. A permanent one stays in play; any other is played once from the hand."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    effect: Effect
    """A bonus as a hero's, the `lottery` that refills a chest, the `purple_key`, `heal` to gain
    hearts, or `text` for a card that is only read out."""
    amount: Amount = 1
    """The size of the bonus, or the hearts gained."""
    permanent: bool = False
    """It goes into play when drawn, and always acts."""
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    """How many the deck has at the start."""
    text: Text | UnsetType = UNSET


class Supply(Data, frozen=True):
    """How many heart cards and key cards the box has. What is left out never runs out."""

    hearts: Annotated[int, Meta(ge=12, le=48)] | UnsetType = UNSET
    """For all guilds together. Four guilds start with 12."""
    keys: Annotated[int, Meta(ge=1, le=4)] | UnsetType = UNSET
    """Of each colour."""


Entry: TypeAlias = Tile | Monster | Power | Card


class Sources(Struct, frozen=True):
    """How much of one effect each hero, item and card gives, by id."""

    heroes: dict[str, int]
    items: dict[str, int]
    cards: dict[str, int]


def _amounts(effect: Bonus, sources: Iterable[Power | Card]) -> dict[str, int]:
    return {source.id: source.amount if source.effect == effect else 0 for source in sources}


class NoobPack(Pack, frozen=True):
    """What is in the box. The first tile is the start tile, and heroes take over in this order."""

    tiles: Annotated[tuple[Tile, ...], Meta(min_length=2, max_length=MAX_TILES)]
    """The start tile first."""
    monsters: Annotated[tuple[Monster, ...], Meta(min_length=1, max_length=10)]
    """One for each mark that the tiles use."""
    heroes: Annotated[tuple[Power, ...], Meta(min_length=1, max_length=12)]
    """In the order in which they take over from each other."""
    items: Annotated[tuple[Power, ...], Meta(max_length=MAX_TILES)]
    """The unique items that lie on tiles."""
    cards: Annotated[tuple[Card, ...], Meta(max_length=50)]
    """The chest deck."""
    supply: Supply | UnsetType = UNSET
    """Without it, hearts and keys never run out."""

    @cached_property
    def tile(self) -> dict[str, Tile]:
        return {tile.id: tile for tile in self.tiles}

    @cached_property
    def monster(self) -> dict[str, Monster]:
        return {monster.mark: monster for monster in self.monsters}

    @cached_property
    def hero(self) -> dict[str, Power]:
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def item(self) -> dict[str, Power]:
        return {item.id: item for item in self.items}

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def sources(self) -> dict[Bonus, Sources]:
        return {
            effect: Sources(
                heroes=_amounts(effect, self.heroes),
                items=_amounts(effect, self.items),
                cards=_amounts(effect, self.cards),
            )
            for effect in get_args(Bonus)
        }

    @cached_property
    def next_hero(self) -> dict[str | None, str]:
        order = [hero.id for hero in self.heroes]
        return dict(zip(order, order[1:] + order[:1], strict=True))


PACKAGE = "dungeonlog.core.games.dungeon_noob"
PACKS = read_packs(PACKAGE, NoobPack)
DEFAULT_PACK = "dungeon-noob-2"
