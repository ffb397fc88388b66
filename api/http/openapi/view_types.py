"""The types of what viewers are shown, derived from the stored types and the allow-lists."""

from collections.abc import Iterable
from functools import cache
from types import UnionType
from typing import Union, get_args, get_origin

from msgspec import UNSET, Struct, UnsetType, defstruct
from msgspec.structs import fields

from dungeonlog.api.http.field_docs import field_docs
from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.agenda import Step
from dungeonlog.core.engine.corrections import AnyCorrection, Correction, NoCorrection
from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.table.log.sealing import Sealed
from dungeonlog.core.table.model.events import EVENT_TYPES, Event, Personal, Referee, Seat
from dungeonlog.core.table.views.frames import PatchOperation
from dungeonlog.core.table.views.game import ALWAYS_SHOWN, SHOWN_AT_THE_END
from dungeonlog.replays.format.file import ErasableEvent

SEALED = "Sealed"
"""How the name of a type begins if its personal texts are sealed."""


class _Added(Struct):
    """What an event or a fact gains when it is shown."""

    text: str
    """What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: bool
    """True for bookkeeping, which a log may leave out and still tell the whole story."""
    undone_by: int
    """The version of the `rewound` event that took this one back. Absent while it stands."""
    patch: list[PatchOperation]
    """With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


def _added(*names: str) -> dict[str, object]:
    types = {field.name: field.type for field in fields(_Added)}
    return {name: types[name] for name in names}


def descriptions(cls: type) -> dict[str, str]:
    """Of a type's fields, by name. A shown type has those of the type that it shows."""
    stored = getattr(cls, "shows", None)
    return field_docs(_Added) | field_docs(stored) if stored else field_docs(cls)


def response_types(ruleset: AnyRuleset) -> ExactTypes:
    """The ruleset's exact types, those of shown and of stored events included."""
    facts = union(_shown_fact(fact) for fact in ruleset.fact_types)
    actions = union(_shown_action(action) for action in ruleset.action_types)
    corrections = union([_shown_action(one) for one in ruleset.correction_types] or [NoCorrection])
    inside = ExactTypes(ruleset, {AnyFact: facts, Action: actions, AnyCorrection: corrections})
    shown = union(_shown_event(event, inside) for event in EVENT_TYPES)
    plain = ExactTypes(ruleset)
    stored = [plain.of(event) for event in EVENT_TYPES]
    sealed = union(map(_sealed, stored))
    return ExactTypes(ruleset, {Shown: shown, Event: union(stored), ErasableEvent: sealed})


@cache
def _sealed(shape: object) -> object:
    """The type as an erasable game stores it."""
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        return union(map(_sealed, parts))
    if origin is tuple:
        return tuple.__class_getitem__(tuple(map(_sealed, parts)))
    if not (isinstance(shape, type) and issubclass(shape, Event | Seat | Referee)):
        return Sealed if shape == Personal else shape
    changed = [
        (f.name, new, f.default) for f in fields(shape) if (new := _sealed(f.type)) != f.type
    ]
    if not changed:
        return shape
    name, about = f"{SEALED}{shape.__name__}", {"__doc__": shape.__doc__}
    return defstruct(
        name, changed, bases=(shape,), module=shape.__module__, namespace=about, kw_only=True
    )


def _shown_fact(fact: type[AnyFact]) -> type[Struct]:
    types = {field.name: field.type for field in fields(fact) if field.name not in fact.unshown}
    types |= _added("text")
    sure = {"rule", "text", *fact.public} if fact.public else set(types) - {"seen_by"}
    return _variant(fact, types | _added("minor", "patch"), sure)


def _shown_action(action: type[Action]) -> type[Struct]:
    if not action.secret:
        return action
    return _variant(action, {field.name: field.type for field in fields(action)}, ())


def _shown_event(event: type[Event], inside: ExactTypes) -> type[Struct]:
    sure = ALWAYS_SHOWN | {"facts", "action", "correction", "text"}
    allowed = sure | SHOWN_AT_THE_END
    types = {f.name: inside.of(f.type) for f in fields(event) if f.name in allowed}
    return _variant(event, types | _added("text", "undone_by", "patch"), sure)


def _variant(stored: type[Struct], types: dict[str, object], sure: Iterable[str]) -> type[Struct]:
    """The stored type as it is shown, in which only the `sure` fields are always there."""
    required = set(sure)
    return defstruct(
        f"Shown{stored.__name__}{kind_of(stored)}",
        [
            (name, shape) if name in required else (name, union((shape, UnsetType)), UNSET)
            for name, shape in types.items()
        ],
        tag=type_of(stored),
        tag_field="type",
        kw_only=True,
        forbid_unknown_fields=True,
        module=__name__,
        namespace={"__doc__": stored.__doc__, "shows": stored},
    )


def kind_of(shape: type) -> str:
    """A suffix that keeps an action, a fact, an event and a step of the same name apart."""
    return next(
        (k.__name__ for k in (Correction, Action, Fact, Event, Step) if issubclass(shape, k)), ""
    )
