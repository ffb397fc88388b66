"""Takes out of a view what today's rules worked out, for a version that older rules decided."""

from collections.abc import Sequence
from types import NoneType
from typing import get_args

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace


def blanked(view: Struct, pointers: Sequence[str]) -> Struct:
    """With null for each such field whose type allows it."""
    for pointer in pointers:
        view = _blanked(view, pointer.split("/")[1:])
    return view


def _blanked(value: Struct, path: Sequence[str]) -> Struct:
    name, *rest = path
    inner = getattr(value, name)
    if not rest:
        shape = next(field.type for field in fields(value) if field.name == name)
        return replace(value, **{name: None}) if NoneType in get_args(shape) else value
    if rest[0] == "*":
        inner = type(inner)(_blanked(item, rest[1:]) for item in inner)
    elif inner is not None:
        inner = _blanked(inner, rest)
    return replace(value, **{name: inner})


def recorded_part(view: Struct | None, pointers: Sequence[str] | None) -> object:
    """As JSON, with every such field left out."""
    plain = None if pointers is None else msgspec.to_builtins(view)
    for pointer in pointers or ():
        _drop(plain, pointer.split("/")[1:])
    return plain


def _drop(value: object, path: Sequence[str]) -> None:
    name, *rest = path
    if isinstance(value, list | tuple):
        for item in value:
            _drop(item, rest)
    elif isinstance(value, dict) and rest:
        _drop(value[name], rest)
    elif isinstance(value, dict):
        del value[name]
