"""What the rules, the words, the pack check and the bot may ask of any effect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self, TypeAlias

from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import Data, Faults, Play

if TYPE_CHECKING:
    from dungeonlog.core.games.dungeonquest.model.content import QuestPack
    from dungeonlog.core.games.dungeonquest.model.state import State

Attribute: TypeAlias = Literal["strength", "agility", "armor", "luck"]
Moment: TypeAlias = Literal["turn", "monster", "trap", "door", "test", "rage"]
DeckName: TypeAlias = Literal[
    "dungeon", "search", "door", "trap", "crypt", "corpse", "catacomb", "treasure", "dragon", "rune"
]


class Spot(NamedTuple):
    """Where an effect stands. `moment` is that of the `keep` around it, if there is one."""

    path: str
    decks: Sequence[DeckName] = ()
    moment: Moment | None = None
    in_hold: bool = False
    depth: int = 1


class Effect(Data, frozen=True, tag_field="effect", omit_defaults=True):
    words: ClassVar[str]
    """Its text, if that is always the same."""
    fate: ClassVar[Literal["kept", "held", "returned"] | None] = None
    """Where it sends its own card."""
    interrupts: ClassVar[bool] = False
    """Whether an item may do it at a moment other than `turn`."""
    passes_walls: ClassVar[bool] = False

    def apply(self, play: Play[State], seat: int) -> None:
        raise NotImplementedError

    def is_futile(self, state: State, seat: int) -> bool:
        """An item is not offered if all its effects are."""
        return False

    def is_real_offer(self, state: State, seat: int) -> bool:
        """Whether accepting it is sure to leave a fact."""
        return False

    def lists(self) -> dict[str, Sequence[Effect]]:
        """The lists directly inside it, by their path from it."""
        return {}

    def draws_from(self) -> DeckName | None:
        return None

    def text(self, pack: QuestPack, moment: Moment | None) -> str:
        return tr(self.words)

    def offer_label(self) -> str | None:
        """For accepting a built-in card that offers only this."""
        return None

    def wound_dice(self) -> str | None:
        return None

    def inside(self, spot: Spot) -> Spot:
        """Where the effects of its lists stand."""
        return spot

    def misplaced(self, spot: Spot) -> str | None:
        """Why a pack may not have it here."""
        return None

    def faults(self, path: str, pack: QuestPack) -> Faults:
        """What is wrong with its own fields."""
        yield from ()

    def face_down(self) -> Self:
        """Without what a bot may not know of a rival's face-down card."""
        return self


def all_effects(effects: Sequence[Effect]) -> Iterator[Effect]:
    """The effects of a list, and of every list inside it."""
    for effect in effects:
        yield effect
        for inner in effect.lists().values():
            yield from all_effects(inner)


def effect_list(effects: Sequence[Effect], pack: QuestPack, moment: Moment | None = None) -> str:
    return ", ".join(effect.text(pack, moment) for effect in effects) or tr("nothing happens")
