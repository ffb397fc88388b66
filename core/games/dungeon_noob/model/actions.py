"""What a seat can ask to do."""

from typing import Literal, TypeAlias

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Direction, Rotation
from dungeonlog.rules import Action

Die: TypeAlias = Literal["green", "black", "red"]


class ChooseHero(Action, frozen=True, tag="choose_hero"):
    """Choose the hero who plays the guild's first turn."""

    hero: str
    """An id among the state's `heroes`."""


class Roll(Action, frozen=True, tag="roll"):
    """Roll the green die and the black die."""


class Reroll(Action, frozen=True, tag="reroll"):
    """Use a Roll +1 to throw one die again."""

    die: Die
    """Green or black before any pip is spent, or red in a fight."""


class PlayCard(Action, frozen=True, tag="play_card"):
    """Play a one-shot card from the hand."""

    card: str
    """An id in the guild's `hand`."""


class BuyHeart(Action, frozen=True, tag="buy_heart"):
    """Buy a heart. These pips pay what AP bonuses do not."""

    green: int
    """How many green pips to pay."""
    black: int
    """How many black pips to pay."""


class Move(Action, frozen=True, tag="move"):
    """Walk to a cell by a shortest path. Entering a monster's cell starts the fight."""

    to: Cell
    """The last cell of the walk. The server finds the path."""


class Explore(Action, frozen=True, tag="explore"):
    """Reveal the face-down tile that the hero faces."""

    direction: Direction
    """Where the face-down tile lies, seen from the hero's cell."""


class PlaceTile(Action, frozen=True, tag="place_tile"):
    """Lay the revealed tile, turned clockwise by so many degrees, and step onto it if one can."""

    rotation: Rotation
    """That of one of the `placements` in the turn's `discovery`."""


class Stop(Action, frozen=True, tag="stop"):
    """End the movement and resolve the cell."""


class SettleFight(Action, frozen=True, tag="settle_fight"):
    """Accept the fight's total as it stands."""


class Steal(Action, frozen=True, tag="steal"):
    """Send the thief to take a card from a neighbouring guild's hand."""

    seat: int
    """The guild to rob. Chance picks the card."""


class EndTurn(Action, frozen=True, tag="end_turn"):
    """Pass the turn to the next guild."""


NoobAction: TypeAlias = (
    ChooseHero
    | Roll
    | Reroll
    | PlayCard
    | BuyHeart
    | Move
    | Explore
    | PlaceTile
    | Stop
    | SettleFight
    | Steal
    | EndTurn
)
