"""Who is looking, and the one filter that facts and actions pass on their way out."""

from typing import TypeAlias

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.facts import Fact, S
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.text.sentences import Sentences

Shown: TypeAlias = dict[str, object]
"""A JSON object that is fit for its viewer."""


class Viewer(Struct, frozen=True):
    """Whose view it is: a seat's, an official's who `sees_all`, or else a spectator's."""

    seat: int | None = None
    """The caller's own seat, from 0. Null for a spectator or an official."""
    sees_all: bool = False
    """Nothing on the table is hidden from this viewer."""
    in_app: bool = False
    """A spectator who belongs to the game's app."""

    def sees(self, *audience: int | None) -> bool:
        """Whether something known only to these seats may be shown."""
        return self.sees_all or (self.seat is not None and self.seat in audience)


SPECTATOR = Viewer()
ALL_SEEING = Viewer(sees_all=True)


def sees_whole(viewer: Viewer, fact: Fact[S]) -> bool:
    return fact.seen_by is None or viewer.sees(*fact.seen_by)


def is_told(viewer: Viewer, fact: Fact[S]) -> bool:
    """Whether the viewer learns of it at all, whole or covered."""
    return bool(fact.public) or sees_whole(viewer, fact)


def show_fact(
    fact: Fact[S], viewer: Viewer, narrator: AnyNarrator, sentences: Sentences
) -> Shown | None:
    """The fact as this viewer may know it, narrated; None if it may not know of it at all."""
    if fact.seen_by is not None and not viewer.sees(*fact.seen_by):
        return _covered(fact, narrator, sentences) if fact.public else None
    kind = type(fact)
    shown = {"type": type_of(fact), **asdict(fact), "text": sentences.whole(kind)(fact, narrator)}
    for name in fact.unshown:
        del shown[name]
    if fact.seen_by is None:
        del shown["seen_by"]
    if sentences.minor(kind)(fact, narrator):
        shown["minor"] = True
    return shown


def _covered(fact: Fact[S], narrator: AnyNarrator, sentences: Sentences) -> Shown:
    allowed = {name: getattr(fact, name) for name in ("rule", *fact.public)}
    blanked = replace(fact, **{n: UNSET for n in fact.__struct_fields__ if n not in allowed})
    text = sentences.covered(type(fact))(blanked, narrator)
    shown = {"type": type_of(fact), **allowed, "text": text}
    return shown | {"minor": True} if fact.minor else shown


def show_action(action: Action, seat: int | None, viewer: Viewer) -> Action | Shown:
    return {"type": type_of(action)} if action.secret and not viewer.sees(seat) else action
