"""Turns the types that serve every game into the exact types of one."""

from collections.abc import Mapping
from types import UnionType
from typing import Annotated, Union, get_args, get_origin

import msgspec
from msgspec import Struct, defstruct
from msgspec.structs import FieldInfo, fields

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import AnyCorrection, NoCorrection
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset
from dungeonlog.core.engine.shapes import union


def _declared(field: FieldInfo) -> object:
    if field.default_factory is not msgspec.NODEFAULT:
        return msgspec.field(default_factory=field.default_factory, name=field.encode_name)
    return msgspec.field(default=field.default, name=field.encode_name)


class ExactTypes:
    """Swaps each stand-in, such as `Action`, for the ruleset's own type, at any depth."""

    def __init__(self, ruleset: AnyRuleset, swaps: Mapping[object, object] | None = None) -> None:
        self._known: dict[object, object] = {
            Action: union(ruleset.action_types),
            AnyCorrection: union(ruleset.correction_types or [NoCorrection]),
            AnyFact: union(ruleset.fact_types),
            Data: ruleset.options_type,
            Pack: ruleset.pack_type,
            Struct: ruleset.view_type,
            **(swaps or {}),
        }

    def of(self, annotation: object) -> object:
        if annotation not in self._known:
            self._known[annotation] = self._swap(annotation)
        return self._known[annotation]

    def _swap(self, annotation: object) -> object:
        if isinstance(annotation, type) and issubclass(annotation, Struct):
            return self._subclass(annotation)
        origin, args = get_origin(annotation), get_args(annotation)
        swapped = tuple(self.of(arg) for arg in args)
        if origin is None or swapped == args:
            return annotation
        if origin in (Union, UnionType):
            return union(swapped)
        return Annotated[swapped] if origin is Annotated else origin[swapped]

    def _subclass(self, base: type[Struct]) -> type[Struct]:
        changed = [
            (field.name, self.of(field.type), _declared(field))
            for field in fields(base)
            if self.of(field.type) != field.type
        ]
        if not changed:
            return base
        namespace = {"__doc__": base.__doc__}
        return defstruct(
            base.__name__,
            changed,
            bases=(base,),
            module=__name__,
            namespace=namespace,
            kw_only=True,
        )
