"""Every place where a JSON value is not of its type. msgspec judges, but stops at the first."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.json import Decoder
from msgspec.structs import fields


class Fault(NamedTuple):
    place: str
    """Such as `$.tiles[2].copies`."""
    detail: str
    rule: str | None = None


def shape_faults(value: object, shape: object, place: str = "$") -> Iterator[Fault]:
    try:
        _decoder(shape).decode(msgspec.json.encode(value))
    except msgspec.ValidationError as error:
        if inside := list(_inside(value, shape, place)):
            yield from inside
        else:
            yield _located(str(error), value, shape, place)


@cache
def _decoder(shape: object) -> Decoder[object]:
    return Decoder(shape)


def _located(error: str, value: object, shape: object, place: str) -> Fault:
    detail, found, below = error.rpartition(" - at `$")
    if found and not isinstance(value, str):
        return Fault(place + below.removesuffix("`"), detail)
    literals = [member for member in _members(shape) if get_origin(member) is Literal]
    choices = ", ".join(str(choice) for literal in literals for choice in get_args(literal))
    return Fault(place, f"{error}; use one of {choices}" if choices else error)


def _members(shape: object) -> list[object]:
    if get_origin(shape) in (Union, UnionType):
        return [member for member in get_args(shape) if member is not NoneType]
    return [shape]


def _inside(value: object, shape: object, place: str) -> Iterator[Fault]:
    structs: list[type[Struct]] = []
    for member in _members(shape):
        bare, *notes = get_args(member) if get_origin(member) is Annotated else (member,)
        origin, parts = get_origin(bare), get_args(bare)
        if isinstance(bare, type) and issubclass(bare, Struct):
            structs.append(bare)
        elif origin in (Union, UnionType):
            yield from _inside(value, bare, place)
        elif isinstance(value, list) and origin in (tuple, list):
            yield from _in_array(value, origin is list or parts[-1] is ..., parts, notes, place)
        elif isinstance(value, dict) and origin in (dict, Mapping):
            for key, item in value.items():
                yield from shape_faults(item, parts[1], f"{place}.{key}")
    if structs and isinstance(value, dict):
        yield from _in_object(value, structs, place)


def _in_array(
    items: list[object], alike: bool, parts: tuple[object, ...], notes: list[object], place: str
) -> Iterator[Fault]:
    sizes = [(note.min_length, note.max_length) for note in notes if isinstance(note, Meta)]
    for least, most in sizes if alike else [(len(parts), len(parts))]:
        if least is not None and len(items) < least:
            yield Fault(place, f"This lists {len(items)}; give {least} at least")
        if most is not None and len(items) > most:
            yield Fault(place, f"This lists {len(items)}; give {most} at most")
    shapes = parts[:1] * len(items) if alike else parts
    for index, (item, shape) in enumerate(zip(items, shapes, strict=False)):
        yield from shape_faults(item, shape, f"{place}[{index}]")


def _in_object(
    given: dict[str, object], structs: list[type[Struct]], place: str
) -> Iterator[Fault]:
    struct, tag = structs[0], structs[0].__struct_config__.tag_field
    # Outside a union, the tag may be left out.
    if tag and (tag in given or len(structs) > 1):
        tags: list[object] = [one.__struct_config__.tag for one in structs]
        if given.get(tag) not in tags:
            yield Fault(f"{place}.{tag}", f"Give one of {', '.join(map(str, tags))}")
            return
        struct = structs[tags.index(given[tag])]
    known = {field.encode_name: field for field in fields(struct)}
    absent = [name for name in known if name not in given]
    for name, value in given.items():
        if name in known:
            yield from shape_faults(value, known[name].type, f"{place}.{name}")
        elif name != tag and struct.__struct_config__.forbid_unknown_fields:
            remedy = f"the fields are {', '.join(known)}"
            for meant in get_close_matches(name.lower(), absent, n=1):
                remedy = f"did you mean `{meant}`?"
                absent.remove(meant)
            yield Fault(f"{place}.{name}", f"There is no such field; {remedy}")
    for name in absent:
        if known[name].required:
            yield Fault(f"{place}.{name}", "This field is missing; add it")
