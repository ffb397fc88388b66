"""Content packs: the types that they share, and the built-in ones."""

from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from dungeonlog.core.engine.errors import bad_content

# In Python, though not in JSON Schema, `$` also matches before a last line break.
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$(?!\n)", max_length=40)]
Title = Annotated[str, Meta(min_length=1, max_length=80)]


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of what users write, so that a misspelt field is refused."""


class Pack(Data, frozen=True, dict=True):
    """The base of a game's content pack. It may keep look-up tables in cached properties."""

    id: Id


P = TypeVar("P", bound=Pack)


def read_packs(package: str, pack_type: type[P]) -> dict[str, P]:
    """Every pack in the package's `packs` folder, by id."""
    paths = sorted(files(package).joinpath("packs").iterdir(), key=lambda path: path.name)
    packs = [msgspec.json.decode(path.read_bytes(), type=pack_type) for path in paths]
    return {pack.id: pack for pack in packs}


def require_distinct(path: str, ids: Iterable[str]) -> None:
    """Refuse a list in a pack that uses an id twice."""
    seen: set[str] = set()
    for index, name in enumerate(ids):
        if name in seen:
            raise bad_content(f"{path}[{index}]", f"The id '{name}' is used twice; rename one")
        seen.add(name)
