"""Named JSON Schemas for the types of several games, with no two of one name."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

import msgspec
from msgspec import Struct
from msgspec.inspect import multi_type_info
from msgspec.structs import astuple

from dungeonlog.api.description.shown import kind_of

REFERENCE = "#/components/schemas/"

# A type from anywhere else is a game's own, or was derived for one.
_COMMON = re.compile(
    r"dungeonlog\.(core\.(table|engine\.(?!shapes))|replays|api\.(?!description\.shown))"
)


class Schemas:
    def __init__(self) -> None:
        self.components: dict[str, object] = {}
        self._names: dict[type, str] = {}

    def add(self, shapes: Sequence[object], game: str = "") -> list[object]:
        """Each shape's schema. What they refer to joins `components`, under the game's name."""
        schemas, found = msgspec.json.schema_components(shapes, ref_template=REFERENCE + "{name}")
        names = {}
        for cls in _classes(multi_type_info(shapes), set()):
            # msgspec spells out the module where two classes share a name.
            key = cls.__name__ if cls.__name__ in found else f"{cls.__module__}.{cls.__qualname__}"
            names[key] = self._name(cls, game)
        for key, schema in found.items():
            self.components[names[key]] = _renamed(schema | {"title": names[key]}, names)
        return [_renamed(schema, names) for schema in schemas]

    def _name(self, cls: type, game: str) -> str:
        if cls not in self._names:
            stem = ("" if _COMMON.match(cls.__module__) else game) + cls.__name__ + kind_of(cls)
            candidates = (stem if n == 1 else f"{stem}{n}" for n in count(1))
            self._names[cls] = next(c for c in candidates if c not in self._names.values())
        return self._names[cls]


def _classes(info: object, seen: set[type]) -> Iterator[type]:
    """The Structs and enums in msgspec's description of some types."""
    if isinstance(cls := getattr(info, "cls", None), type):
        if cls in seen:
            return
        seen.add(cls)
        yield cls
    if type(info).__module__ == "msgspec.inspect" and isinstance(info, Struct):
        info = astuple(info)
    if isinstance(info, tuple):
        for part in info:
            yield from _classes(part, seen)


def _renamed(schema: object, names: dict[str, str]) -> object:
    if isinstance(schema, dict):
        return {key: _renamed(value, names) for key, value in schema.items()}
    if isinstance(schema, list):
        return [_renamed(value, names) for value in schema]
    if isinstance(schema, str) and schema.startswith(REFERENCE):
        return REFERENCE + names[schema.removeprefix(REFERENCE)]
    return schema
