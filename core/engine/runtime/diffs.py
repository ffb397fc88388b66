"""The differences between two views, field by field."""

from collections.abc import Iterator

from msgspec import UNSET, Struct, to_builtins
from msgspec.structs import astuple

from dungeonlog.core.engine.text.documents import Json


class FieldDiff(Struct, frozen=True):
    """One field that differs. `path` is a JSON Pointer; a side that lacks the field is left out."""

    path: str
    before: Json = UNSET
    after: Json = UNSET


def changes(before: object, after: object) -> list[FieldDiff]:
    return list(_compare("", before, after))


def _compare(path: str, before: object, after: object) -> Iterator[FieldDiff]:
    if before == after:
        return
    before, after = _opened(before), _opened(after)
    if before == after:
        return
    if isinstance(before, list | tuple) and isinstance(after, list | tuple):
        shared = min(len(before), len(after))
        # Once items shift, comparing them by place would only mislead.
        if len(before) == len(after) or before[:shared] == after[:shared]:
            before, after = dict(enumerate(before)), dict(enumerate(after))
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            step = str(key).replace("~", "~0").replace("/", "~1")
            yield from _compare(f"{path}/{step}", before.get(key, UNSET), after.get(key, UNSET))
    else:
        yield FieldDiff(path, _plain(before), _plain(after))


def _opened(value: object) -> object:
    """Its outermost level as JSON, so that equal parts, such as a large pack's, are not copied."""
    if isinstance(value, Struct):
        config = value.__struct_config__
        if config.tag is None and not (config.omit_defaults or config.array_like):
            return dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
    return value if isinstance(value, list | tuple) else _plain(value)


def _plain(value: object) -> object:
    return value if value is UNSET else to_builtins(value)
