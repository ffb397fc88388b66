"""What a seat can do."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.content import Colour, RoomName
from dungeonlog.rules import Action, Id

Symbol: TypeAlias = Literal["none", "xp", "ability"]


class ChooseHero(Action, frozen=True, tag="choose_hero"):
    """Take a hero whom no other seat has."""

    hero: str


class ChooseRoom(Action, frozen=True, tag="choose_room"):
    """As leader, take the party along a corridor."""

    room: RoomName


class StepDown(Action, frozen=True, tag="step_down"):
    """As leader, say whether the party pays 1 life each to face another monster."""

    accept: bool


class UsePower(Action, frozen=True, tag="use_power"):
    """Pay for one option of a power card. `target` is the hero whom it heals."""

    card: str
    option: int = 0
    target: int | None = None


class UseTome(Action, frozen=True, tag="use_tome"):
    """Discard a card to toss the Fireball."""

    card: str


class Recall(Action, frozen=True, tag="recall"):
    """Take the coloured dice back, at the price of the monster's damage to every hero."""


class Throw(Action, frozen=True, tag="throw"):
    """Declare a throw. In simulated mode `aim` may name a tile on the target."""

    die: throws.Die
    weapons: tuple[str, ...] = ()
    aim: throws.Tile | None = None


class Concede(Action, frozen=True, tag="concede"):
    """Give up against the boss, with no die left to throw."""


class ReportThrow(Action, frozen=True, tag="report_throw"):
    """Say what the real die did. Only plain reports are listed; any possible one is taken."""

    attested: ClassVar[bool] = True

    bounced: bool
    zone: throws.Zone
    contact: throws.Contact
    face: throws.Face
    tiles: Annotated[tuple[throws.TileZone, ...], Meta(max_length=3)] = ()
    failed_styles: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    wall_touched: bool = False


class ReportToss(Action, frozen=True, tag="report_toss"):
    """Say what the real tile did."""

    settles_report: ClassVar[bool] = True
    attested: ClassVar[bool] = True

    flipped: bool
    touches_table: bool


class ResolveThrow(Action, frozen=True, tag="resolve_throw"):
    """Use the hero symbol, as an ability of some `colour` or for XP, and any cards."""

    settles_report: ClassVar[bool] = True
    symbol: Symbol = "none"
    colour: Colour | None = None
    target: int | None = None
    cards: tuple[str, ...] = ()


class DiscardEquipment(Action, frozen=True, tag="discard_equipment"):
    """Give up the card that the monster broke."""

    settles_report: ClassVar[bool] = True
    card: str


class PlaceScar(Action, frozen=True, tag="place_scar"):
    """Cover an ability for good."""

    settles_report: ClassVar[bool] = True
    colour: Colour


class BuyCard(Action, frozen=True, tag="buy_card"):
    """Buy an equipment card on offer."""

    card: str


class BuyDie(Action, frozen=True, tag="buy_die"):
    """Buy a white die for 2 gold."""


class BuyHealing(Action, frozen=True, tag="buy_healing"):
    """Heal every hero by 1, for 1 gold."""


class Done(Action, frozen=True, tag="done"):
    """Finish shopping or arranging."""


class Assign(Action, frozen=True, tag="assign"):
    """Give a hero a card from another `holder`, or else from the pool."""

    card: str
    hero: int
    holder: int | None = None


class DiscardCard(Action, frozen=True, tag="discard_card"):
    """Discard a card of a `holder`, or else of the pool."""

    card: str
    holder: int | None = None


class BuyPower(Action, frozen=True, tag="buy_power"):
    """Buy a power card for a hero, for 1 XP."""

    card: str
    hero: int


class DiscardPower(Action, frozen=True, tag="discard_power"):
    """Give up an older power card, to make room for the fourth."""

    card: str


class UseItem(Action, frozen=True, tag="use_item"):
    """Use a healing item, in or out of turn. `holder` names a resigned seat's hero."""

    card: str
    target: int | None = None
    holder: int | None = None
