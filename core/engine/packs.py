"""Content packs: the types that they share, and the built-in ones."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from importlib.resources import files
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.json import Decoder

from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.engine.documents import as_utf8, read_json
from dungeonlog.core.engine.errors import UnusableInput, bad_content

# In Python, though not in JSON Schema, `$` also matches before a last line break.
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$(?!\n)", max_length=40)]
Title = Annotated[str, Meta(min_length=1, max_length=80)]


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of what users write, so that a misspelt field is refused."""


class Pack(Data, frozen=True, dict=True):
    """The base of a game's content pack. It may keep look-up tables in cached properties."""

    id: Id

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(canonical(self)).hexdigest()


P = TypeVar("P", bound=Pack)


def read_packs(package: str, pack_type: type[P]) -> dict[str, P]:
    """The package's `packs/*.json`, by id. Hidden files, such as macOS's `._*`, are no packs."""
    packs: dict[str, P] = {}
    named_after_id: dict[str, P] = {}
    for path in sorted(files(package).joinpath("packs").iterdir(), key=lambda path: path.name):
        if path.name.startswith(".") or not path.name.lower().endswith(".json") or path.is_dir():
            continue
        try:
            pack = read_json(as_utf8(path.read_bytes()), Decoder(pack_type))
        except (OSError, ValueError) as error:
            raise UnusableInput(f"{path} is not a usable pack: {error}.") from error
        packs[pack.id] = pack
        if path.name == f"{pack.id}.json":
            named_after_id[pack.id] = pack
    # A backup such as `name.old.json` has the same id, and must not replace the original.
    return packs | named_after_id


def require_distinct(path: str, ids: Iterable[str]) -> None:
    """Refuse a list in a pack that uses an id twice."""
    seen: set[str] = set()
    for index, name in enumerate(ids):
        if name in seen:
            raise bad_content(f"{path}[{index}]", f"The id '{name}' is used twice; rename one")
        seen.add(name)
