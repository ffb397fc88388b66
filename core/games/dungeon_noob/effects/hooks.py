"""What the rules, the words, the pack check and the bot ask of an effect."""

from abc import ABC, abstractmethod
from typing import Literal, TypeAlias

from dungeonlog.core.games.dungeon_noob.model.content import Card
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import Faults, Play, Refusal, illegal

Need: TypeAlias = Literal["heart", "steps", "total", "reroll", "cards", "refill", "healing"]


class Hooks(ABC):
    """`n` is the amount that the hero, item or card gives."""

    printed = ""
    """The bonus as a card prints it, if it is one."""
    emblem = ""
    """The outline on an item's medal."""
    opens: frozenset[str] = frozenset()
    """The locks that let a guild through while it has the card in play."""
    adds_to_fights = False
    bot_plays_for: Need | None = None
    bot_starts_with = False
    bot_detour = 0
    """The steps that the bot would walk for such an item."""

    @abstractmethod
    def gain(self, n: int) -> str:
        """A few words, to stand after a colon or in brackets."""

    @abstractmethod
    def text(self, n: int, *, one_shot: bool) -> str: ...

    def can_act(self, state: State) -> bool:
        """Whether a one-shot card could still make a difference to this turn."""
        return state.turn.phase in ("rolling", "moving", "placing")

    def objection(self) -> Refusal:
        return illegal("DN-8", tr("That card can no longer act this turn. Keep it for another."))

    def on_play(self, play: Play[State], card: Card) -> None:  # noqa: B027 (bonuses only add up)
        """What the card does at once."""

    def faults(self, path: str, card: Card) -> Faults:
        yield from ()
