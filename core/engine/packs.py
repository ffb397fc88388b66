"""Content packs: the types that they share, and the built-in ones."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Generic, TypeAlias, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.json import Decoder
from msgspec.structs import force_setattr

from dungeonlog.core.engine.errors import Refusal, UnusableInput, bad_content
from dungeonlog.core.engine.text.documents import as_utf8, canonical, read_json

# In Python, though not in JSON Schema, `$` also matches before a last line break.
Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$(?!\n)", max_length=40)]
Title = Annotated[str, Meta(min_length=1, max_length=80, description="The name to show players.")]


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of what users write, so that a misspelt field is refused."""


class _WithSchemaKey(Data, frozen=True, kw_only=True):
    """Takes `$schema` and drops it, so that it reaches no hash and no event."""

    schema_key: str | UnsetType = field(default=UNSET, name="$schema")
    """Where an editor finds this schema. It is ignored, and not stored."""

    def __post_init__(self) -> None:
        force_setattr(self, "schema_key", UNSET)

    def __init_subclass__(cls) -> None:
        """A game's own `__post_init__` need not know of this one."""
        if own := vars(cls).get("__post_init__"):

            def both(self: _WithSchemaKey) -> None:
                _WithSchemaKey.__post_init__(self)
                own(self)

            type.__setattr__(cls, "__post_init__", both)


class Pack(_WithSchemaKey, frozen=True, dict=True):
    """The base of a game's content pack. It may keep look-up tables in cached properties."""

    id: Id
    """What its author calls the pack. Two different packs may have the same."""

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(canonical(self)).hexdigest()


P = TypeVar("P", bound=Pack)
Faults: TypeAlias = Iterator[Refusal]


@dataclass(frozen=True)
class PackCheck(Generic[P]):
    """A `check_pack` that can list every fault. Called, it stops at the first and raises it."""

    faults: Callable[[P], Faults]

    def __call__(self, pack: P) -> None:
        for fault in self.faults(pack):
            raise fault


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


def repeated_ids(path: str, ids: Iterable[str]) -> Faults:
    """A fault for each entry of a list that has an earlier one's id."""
    seen: set[str] = set()
    for index, name in enumerate(ids):
        if name in seen:
            yield bad_content(f"{path}[{index}]", f"The id '{name}' is used twice; rename one")
        seen.add(name)
