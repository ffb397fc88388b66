"""Who is looking, and the one filter that facts and actions pass on their way out."""

from typing import TypeAlias

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.facts import Fact, S
from dungeonlog.core.engine.narrators import AnyNarrator

Shown: TypeAlias = dict[str, object]
"""A JSON object that is fit for its viewer."""


class Viewer(Struct, frozen=True):
    """Whose view it is: a seat's, an official's who `sees_all`, or else a spectator's."""

    seat: int | None = None
    sees_all: bool = False
    in_app: bool = False
    """A spectator who belongs to the game's app."""

    def sees(self, *audience: int | None) -> bool:
        """Whether something known only to these seats may be shown."""
        return self.sees_all or (self.seat is not None and self.seat in audience)


SPECTATOR = Viewer()
ALL_SEEING = Viewer(sees_all=True)


def sees_whole(viewer: Viewer, fact: Fact[S]) -> bool:
    return fact.seen_by is None or viewer.sees(*fact.seen_by)


def show_fact(fact: Fact[S], viewer: Viewer, names: AnyNarrator) -> Shown | None:
    """The fact as this viewer may know it, narrated; None if it may not know of it at all."""
    if fact.seen_by is not None and not viewer.sees(*fact.seen_by):
        return _covered(fact, names) if fact.public else None
    shown = {"type": fact.__struct_config__.tag, **asdict(fact), "text": fact.tell(names)}
    for name in fact.unshown:
        del shown[name]
    if fact.seen_by is None:
        del shown["seen_by"]
    if fact.is_minor(names):
        shown["minor"] = True
    return shown


def _covered(fact: Fact[S], names: AnyNarrator) -> Shown:
    allowed = {name: getattr(fact, name) for name in ("rule", *fact.public)}
    blanked = replace(fact, **{n: UNSET for n in fact.__struct_fields__ if n not in allowed})
    shown = {"type": type_of(fact), **allowed, "text": blanked.tell_covered(names)}
    return shown | {"minor": True} if fact.minor else shown


def show_action(action: Action, seat: int, viewer: Viewer) -> Action | Shown:
    return {"type": type_of(action)} if action.secret and not viewer.sees(seat) else action
