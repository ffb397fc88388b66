"""The vocabulary in which cards are written. `rules/effects.py` interprets it."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from dungeonlog.rules import Data, Id

Attribute: TypeAlias = Literal["strength", "agility", "armor", "luck"]
Moment: TypeAlias = Literal["turn", "monster", "trap", "door", "test", "rage"]
DeckName: TypeAlias = Literal[
    "dungeon", "search", "door", "trap", "crypt", "corpse", "catacomb", "treasure", "dragon", "rune"
]

DICE = r"^([1-4])d6(?:([-+*])([0-9]{1,4}))?$"
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)] | Annotated[str, Meta(pattern=DICE)]
"""A number, or dice such as `1d6-2` or `1d6*300`."""


def total_of(dice: str, rolled: int) -> int:
    """What such dice come to, given the sum of their faces."""
    found = re.match(DICE, dice)
    sign, operand = (found[2], int(found[3] or 0)) if found else (None, 0)
    return max(
        0, rolled * operand if sign == "*" else rolled + (-operand if sign == "-" else operand)
    )


class _Effect(Data, frozen=True, tag_field="effect", omit_defaults=True):
    pass


class Wounds(_Effect, frozen=True, tag="wounds"):
    """The hero takes `n` wounds."""

    n: Amount


class Heal(_Effect, frozen=True, tag="heal"):
    """The hero removes up to `n` wounds."""

    n: Amount


class Die(_Effect, frozen=True, tag="die"):
    """The hero is killed."""


class LoseTurn(_Effect, frozen=True, tag="lose_turn"):
    """The hero loses one more turn."""


class AttributeTest(_Effect, frozen=True, tag="test"):
    """One test, and then the list for its outcome."""

    attribute: Attribute
    fail: "Effects" = ()
    passed: "Effects" = field(default=(), name="pass")


class Hold(_Effect, frozen=True, tag="hold"):
    """A test that is repeated each turn until it is passed."""

    attribute: Attribute
    fail: "Effects" = ()


class Outcome(Data, frozen=True):
    """What a die does when it shows one of these faces."""

    faces: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=1, max_length=6)]
    do: "Effects"


class Roll(_Effect, frozen=True, tag="roll"):
    """A die is rolled, and the list for its face is done."""

    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=6)]


class May(_Effect, frozen=True, tag="may"):
    """The player accepts or declines the list."""

    do: "Effects" = ()


class Draw(_Effect, frozen=True, tag="draw"):
    """A card is drawn and resolved."""

    deck: DeckName


class Shuffle(_Effect, frozen=True, tag="shuffle"):
    """The deck's discards go back, another card is resolved, and then this one goes back too."""


class Monster(_Effect, frozen=True, tag="monster"):
    """The hero meets a monster."""

    kind: Id


class Loot(_Effect, frozen=True, tag="loot"):
    """The card is kept as loot worth `n` gold. Dice are rolled at scoring."""

    n: Amount


class LoseLoot(_Effect, frozen=True, tag="lose_loot"):
    """One loot card, picked by chance, is discarded."""


class Keep(_Effect, frozen=True, tag="keep"):
    """The card is kept as an item, to be used at its moment."""

    moment: Moment
    do: "Effects" = ()


class Cancel(_Effect, frozen=True, tag="cancel"):
    """What the item's moment names is stopped."""


class Strike(_Effect, frozen=True, tag="strike"):
    """The monster has `n` less life for this meeting."""

    n: Amount


class Open(_Effect, frozen=True, tag="open"):
    """The door opens."""


class SecretDoor(_Effect, frozen=True, tag="secret_door"):
    """The hero steps through a wall."""


class PassageDown(_Effect, frozen=True, tag="passage_down"):
    """The hero finds a way into the catacombs."""


class Fall(_Effect, frozen=True, tag="fall"):
    """The hero must descend at once."""


class Exit(_Effect, frozen=True, tag="exit"):
    """The hero leaves the catacombs."""


class Rage(_Effect, frozen=True, tag="rage"):
    """The dragon wakes."""


Effect: TypeAlias = (
    Wounds
    | Heal
    | Die
    | LoseTurn
    | AttributeTest
    | Hold
    | Roll
    | May
    | Draw
    | Shuffle
    | Monster
    | Loot
    | LoseLoot
    | Keep
    | Cancel
    | Strike
    | Open
    | SecretDoor
    | PassageDown
    | Fall
    | Exit
    | Rage
)
Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=8)]


def lists_in(effect: Effect) -> dict[str, Sequence[Effect]]:
    """The lists directly inside an effect, by their path from it."""
    match effect:
        case AttributeTest():
            return {"fail": effect.fail, "pass": effect.passed}
        case Hold():
            return {"fail": effect.fail}
        case May() | Keep():
            return {"do": effect.do}
        case Roll():
            return {f"outcomes[{n}].do": outcome.do for n, outcome in enumerate(effect.outcomes)}
    return {}


def all_effects(effects: Sequence[Effect]) -> Iterator[Effect]:
    """The effects of a list, and of every list inside it."""
    for effect in effects:
        yield effect
        for inner in lists_in(effect).values():
            yield from all_effects(inner)
