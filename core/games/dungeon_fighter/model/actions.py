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
    """The id of a hero's sheet in the pack."""


class ChooseRoom(Action, frozen=True, tag="choose_room"):
    """As leader, take the party along a corridor."""

    room: RoomName
    """The next room, which after a map's last is on the next map."""


class StepDown(Action, frozen=True, tag="step_down"):
    """As leader, say whether the party pays 1 life each to face another monster."""

    accept: bool
    """True to pay and draw another monster, and false to fight this one."""


class UsePower(Action, frozen=True, tag="use_power"):
    """Pay for one option of a power card. `target` is the hero whom it heals."""

    card: str
    """The id of one of the hero's `powers`."""
    option: int = 0
    """An index into that card's `options`, from 0."""
    target: int | None = None
    """The seat of the hero whom it is for, if the effect needs one."""


class UseTome(Action, frozen=True, tag="use_tome"):
    """Discard a card to toss the Fireball."""

    card: str
    """An id in the hero's `equipment`."""


class Recall(Action, frozen=True, tag="recall"):
    """Take the coloured dice back, at the price of the monster's damage to every hero."""


class Throw(Action, frozen=True, tag="throw"):
    """Declare a throw. In simulated mode `aim` may name a tile on the target."""

    die: throws.Die
    """One of the fight's `dice`, a white die once those are used, or the fire die."""
    weapons: tuple[str, ...] = ()
    """The ids of those to use. Each adds its bonus to a hit, and its style to the throw."""
    aim: throws.Tile | None = None
    """In simulated mode, a tile on the target to aim at, which makes the throw harder."""


class Concede(Action, frozen=True, tag="concede"):
    """Give up against the boss, with no die left to throw."""


class ReportThrow(Action, frozen=True, tag="report_throw"):
    """Say what the real die did. Only plain reports are listed; any possible one is taken."""

    attested: ClassVar[bool] = True

    bounced: bool
    """It bounced on the table before it reached the target or a tile."""
    zone: throws.Zone
    """What lies under the die. `ring1` is the outermost ring."""
    contact: throws.Contact
    """`table` if it touches that at all, `tile` if only tiles, and otherwise `target`."""
    face: throws.Face
    """The one that is up. Only the fire die has `plus1` to `plus3`."""
    tiles: Annotated[tuple[throws.TileZone, ...], Meta(max_length=3)] = ()
    """Those that it rests on, even partly."""
    failed_styles: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    """The ids of the required styles that were not respected. Any makes it a miss."""
    wall_touched: bool = False
    """It touched the Wall of Fire, which costs the thrower 1 life."""


class ReportToss(Action, frozen=True, tag="report_toss"):
    """Say what the real tile did."""

    settles_report: ClassVar[bool] = True
    attested: ClassVar[bool] = True

    flipped: bool
    """It turned at least 90° in the air, as it must."""
    touches_table: bool
    """It lies beside or partly off the target, which costs the tosser 1 life."""


class ResolveThrow(Action, frozen=True, tag="resolve_throw"):
    """Use the hero symbol, as an ability of some `colour` or for XP, and any cards."""

    settles_report: ClassVar[bool] = True
    symbol: Symbol = "none"
    """What to take for a hero symbol: an `ability`, 2 `xp` with the expansion, or `none`."""
    colour: Colour | None = None
    """Which ability. It is the die's colour, or any for a white or fire die."""
    target: int | None = None
    """The seat of the hero whom it is for, if the effect needs one."""
    cards: tuple[str, ...] = ()
    """The ids of the equipment and charmed monsters to use with this throw."""


class DiscardEquipment(Action, frozen=True, tag="discard_equipment"):
    """Give up the card that the monster broke."""

    settles_report: ClassVar[bool] = True
    card: str
    """An id in the hero's `equipment`."""


class PlaceScar(Action, frozen=True, tag="place_scar"):
    """Cover an ability for good."""

    settles_report: ClassVar[bool] = True
    colour: Colour
    """That of the ability to give up."""


class BuyCard(Action, frozen=True, tag="buy_card"):
    """Buy an equipment card on offer."""

    card: str
    """An id in the state's `offer`. The card goes to the `pool`."""


class BuyDie(Action, frozen=True, tag="buy_die"):
    """Buy a white die for 2 gold."""


class BuyHealing(Action, frozen=True, tag="buy_healing"):
    """Heal every hero by 1, for 1 gold."""


class Done(Action, frozen=True, tag="done"):
    """Finish shopping or arranging."""


class Assign(Action, frozen=True, tag="assign"):
    """Give a hero a card from another `holder`, or else from the pool."""

    card: str
    """The equipment card's id."""
    hero: int
    """The seat of the hero who gets it."""
    holder: int | None = None
    """The seat of the hero who has it now. Null for a card in the pool."""


class DiscardCard(Action, frozen=True, tag="discard_card"):
    """Discard a card of a `holder`, or else of the pool."""

    card: str
    """The equipment card's id."""
    holder: int | None = None
    """The seat of the hero who has it now. Null for a card in the pool."""


class BuyPower(Action, frozen=True, tag="buy_power"):
    """Buy a power card for a hero, for 1 XP."""

    card: str
    """An id in the state's `power_offer`."""
    hero: int
    """The seat of the hero who gets it."""


class DiscardPower(Action, frozen=True, tag="discard_power"):
    """Give up an older power card, to make room for the fourth."""

    card: str
    """The id of one of the three that the hero already had."""


class UseItem(Action, frozen=True, tag="use_item"):
    """Use a healing item, in or out of turn. `holder` names a resigned seat's hero."""

    card: str
    """The equipment card's id."""
    target: int | None = None
    """The seat of the hero whom it is for, if the effect needs one."""
    holder: int | None = None
    """The resigned seat whose hero carries it. Null for your own hero."""
