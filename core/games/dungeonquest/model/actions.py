"""What a seat can do."""

from typing import ClassVar, Literal

from dungeonlog.core.games.dungeonquest.model.board import Cell, Direction, turned
from dungeonlog.rules import Action


class ChooseTower(Action, frozen=True, tag="choose_tower"):
    """Put your hero in a free tower room."""

    cell: Cell
    """One of the board's four corners."""


class Move(Action, frozen=True, tag="move"):
    """Go through a passage to a neighbouring cell."""

    to: Cell
    """If it is unexplored, a tile is drawn for it."""


class Proceed(Action, frozen=True, tag="proceed"):
    """Begin a turn that holds no choice."""


class Search(Action, frozen=True, tag="search"):
    """Search the chamber."""


class Plunder(Action, frozen=True, tag="plunder"):
    """Draw another dragon card."""


class Descend(Action, frozen=True, tag="descend"):
    """Enter the catacombs, heading this way."""

    direction: Direction
    """The way that your travel marker points. It cannot be changed below."""


class Leave(Action, frozen=True, tag="leave"):
    """Leave the dungeon for good, with your loot."""


class Wait(Action, frozen=True, tag="wait"):
    """End the turn where you are."""


class Go(Action, frozen=True, tag="go"):
    """Be put on a cell, by something other than an ordinary move."""

    to: Cell
    """One of the cells that the pending decision offers."""


class Drop(Action, frozen=True, tag="drop"):
    """Discard a loot card."""

    card: str
    """The id of a card in your `loot`."""


ABILITY = "ability"
"""In place of a card, as the item that is used."""


class Use(Action, frozen=True, tag="use"):
    """Use an item: a card's id, or `ability`."""

    item: str
    """The id of a card that your hero keeps, or `ability` for his own."""


class Accept(Action, frozen=True, tag="accept"):
    """Do what the card offers."""


class Decline(Action, frozen=True, tag="decline"):
    """Pass over a card's offer, an item's moment or a counterattack."""


class Surface(Action, frozen=True, tag="surface"):
    """Come up from the catacombs, to this side of your heading."""

    shift: Literal["left", "right"]
    """A die says how many cells that way you come up."""

    def way(self, heading: Direction) -> Direction:
        return turned(heading, 1 if self.shift == "right" else -1)


class PlaceTile(Action, frozen=True, tag="place_tile"):
    """Lay the tile with its front this way."""

    facing: Direction
    """Where the front of the decision's `tile` will point."""


class ChooseSide(Action, frozen=True, tag="choose_side"):
    """Stand on this side of a chasm or bridge."""

    side: Direction
    """It decides which passages you can reach without crossing."""


class TakeToken(Action, frozen=True, tag="take_token"):
    """Take the monster token from this cell, as the pool has none of its kind."""

    cell: Cell
    """That of one of the state's `monsters`."""


class Attack(Action, frozen=True, tag="attack"):
    """Fight, or fight on."""


class Escape(Action, frozen=True, tag="escape"):
    """Try to get away from the monster."""


class PlayCard(Action, frozen=True, tag="play_card"):
    """Pick this round's combat card, face down."""

    secret: ClassVar[bool] = True
    card: str
    """The id of a card in your `hand`. The pick is final."""


class Counter(Action, frozen=True, tag="counter"):
    """Add a card to a counterattack."""

    card: str
    """The id of a card in your `hand` with the right counter icon."""


class TakeLoot(Action, frozen=True, tag="take_loot"):
    """Take a loot card from the hero whom you beat."""

    secret: ClassVar[bool] = True
    card: str
    """The id of a card in the loser's loot."""


class MoveMonster(Action, frozen=True, tag="move_monster", rename={"origin": "from"}):
    """As a servant, move a monster token one step."""

    origin: Cell
    """The cell on which the token stands."""
    to: Cell
    """A neighbouring explored cell with no token."""


class AddMonster(Action, frozen=True, tag="add_monster"):
    """As a servant, add a monster token next to a tower room."""

    cell: Cell
    """Where the token goes. Dungeon cards decide its kind."""
