"""A fact is one thing that happened, with the rule that made it so and who may know it."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from dungeonlog.core.engine.text.narrators import AnyNarrator

S = TypeVar("S")

Names: TypeAlias = Sequence[str]
"""The players' names, by seat."""


class _Audience(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    seen_by: tuple[int, ...] | None = None
    """The only seats that see the whole fact, besides officials. Absent if everyone does."""


class Fact(_Audience, Generic[S], frozen=True, tag_field="type"):
    """The base of a game's facts. A subclass has a `tag` that never changes.

    Everybody sees a fact unless `seen_by` names its audience. Anyone else then gets only the
    fields that the class lists in `public`, or nothing at all if it lists none.
    """

    public: ClassVar[tuple[str, ...]] = ()
    unshown: ClassVar[tuple[str, ...]] = ()
    """Fields that are the rules' own bookkeeping, and that no viewer gets."""
    minor: ClassVar[bool] = False
    """Mere bookkeeping: the other facts tell the whole story without it."""

    rule: str
    """The id of the rule that made it so, among the `rules` of the ruleset's description."""

    def reduce(self, state: S) -> S:
        """The state once this has happened. It records, and never judges or draws.

        Some facts, such as a roll, change nothing and only explain those that follow.
        """
        return state

    def tell(self, names: AnyNarrator) -> str:
        """One sentence for those who see the whole fact."""
        raise NotImplementedError

    def tell_covered(self, names: AnyNarrator) -> str:
        """One sentence for everyone else. It is called on a copy that has only `public` fields."""
        raise NotImplementedError

    def is_minor(self, names: AnyNarrator) -> bool:
        """For a fact that is bookkeeping only at times. Not asked for those who see it covered."""
        return self.minor
