"""What teaches a game to someone who has not read its rules."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Guide(Struct, frozen=True):
    """A game's `goal`, the paragraphs of `how_to_play`, and what its words mean."""

    goal: str
    how_to_play: Sequence[str]
    glossary: Mapping[str, str]


class Named(Struct, frozen=True):
    """What a card, hero, option or the like is called, and what it does."""

    name: str
    text: str


def no_guide() -> Guide:
    return Guide("", (), {})


def no_names(pack: object) -> Mapping[str, Named]:
    return {}
