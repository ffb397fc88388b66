"""Named JSON Schemas for the types of several games, with no two of one name."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count

import msgspec
from msgspec import UNSET, Struct
from msgspec.inspect import multi_type_info
from msgspec.structs import astuple, fields

from dungeonlog.api.http.openapi.normalising import REFERENCE, Json, normalise, rewritten
from dungeonlog.api.http.openapi.view_types import SEALED, descriptions, kind_of
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.diffs import FieldDiff
from dungeonlog.core.table.commands.disputes import OpenDispute
from dungeonlog.core.table.commands.erasure import Erase
from dungeonlog.core.table.commands.officials import Abort, Adjudicate, GiveTime, LeaveNote
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Join, ReplaceToken
from dungeonlog.core.table.commands.undo import Undo

# A type from anywhere else is a game's own, or was derived for one.
_COMMON = re.compile(
    r"dungeonlog\.(core\.(table|engine\.(?!runtime\.exact_types|agenda))|replays|projections"
    r"|api\.(?!http\.openapi\.view_types))"
)
_DERIVED = ("dungeonlog.core.engine.runtime.exact_types", "dungeonlog.api.http.openapi.view_types")
_PUBLISHED: dict[type, str] = {
    Abort: "Leaving",
    Adjudicate: "Adjudication",
    Erase: "ErasureRequest",
    FieldDiff: "Change",
    GiveTime: "TimeGift",
    Join: "Joining",
    LeaveNote: "Note",
    OpenDispute: "NewDispute",
    ReplaceToken: "Replacement",
    Resign: "Resignation",
    Undo: "UndoRequest",
}
"""Schemas keep the names under which they were released."""

_UNIONS = {
    "Action": "Something that a seat asks to do.",
    "ShownAction": "A played action. Other seats get only the `type` of a secret one.",
    "Correction": "Something to put right by hand.",
    "ShownCorrection": "A correction. Of a secret one, players get only the `type`.",
    "Fact": "One thing that happened under a `rule`, as the log stores it.",
    "ShownFact": "One thing that happened under a `rule`, as far as the caller may know it.",
    "Event": "One entry of a game's log, as it is stored and hashed.",
    "SealedEvent": "One entry of an erasable game's log, as it is stored and hashed.",
    "ShownEvent": "One entry of a game's log, as far as the caller may know it.",
    "Step": "Something that the rules have yet to do or ask. Only replays hold these.",
}

_SHARED_FIELDS = {
    "Fact": {"seat": "The seat, from 0, whose hero or player did this or had it happen to them."},
    "Event": {"seat": "The seat that it concerns, from 0. `actor` says who caused it."},
}
"""What a field means in every fact or event that has no docstring of its own for it."""


def title_of(ruleset: AnyRuleset) -> str:
    """What the names of a game's schemas begin with."""
    return ruleset.id.title().replace("-", "")


class Schemas:
    def __init__(self) -> None:
        self.components: dict[str, Json] = {}
        self._names: dict[type, str] = {}
        self._unions: dict[frozenset[str], str] = {}

    def add(
        self, answers: Sequence[object], bodies: Sequence[object], ruleset: AnyRuleset | None
    ) -> dict[object, Json]:
        """Each shape's schema. What they refer to joins `components`, under the game's name."""
        shapes, game = [*answers, *bodies], title_of(ruleset) if ruleset else ""
        if ruleset:
            self._names[ruleset.options_type] = f"{game}Options"
            self._names[ruleset.pack_type] = f"{game}Pack"
            self._names[ruleset.view_type] = f"{game}State"
        schemas, found = msgspec.json.schema_components(shapes, ref_template=REFERENCE + "{name}")
        # msgspec spells out the module where two classes share a name.
        classes = {
            cls.__name__ if cls.__name__ in found else f"{cls.__module__}.{cls.__qualname__}": cls
            for cls in _classes(multi_type_info(shapes), set())
        }
        # The API's own types choose first, so that they are called alike in every game.
        for cls in sorted(classes.values(), key=lambda cls: cls.__module__ not in _DERIVED):
            self._name(cls, game)
        taken = set(_classes(multi_type_info(bodies), set()))

        def finish(schema: Json) -> Json:
            if isinstance(target := schema.get("$ref"), str):
                schema = schema | {"$ref": self._reference(classes[target.removeprefix(REFERENCE)])}
            match schema:
                case {"discriminator": {"propertyName": str(tag), "mapping": dict(mapping)}}:
                    members = {t: classes[to.removeprefix(REFERENCE)] for t, to in mapping.items()}
                    rest = {k: v for k, v in schema.items() if k not in ("anyOf", "discriminator")}
                    schema = rest | {"$ref": REFERENCE + self._union(tag, members, game)}
            return normalise(schema)

        for key, cls in classes.items():
            schema = found[key] | {"title": self._names[cls]}
            if issubclass(cls, Struct):
                schema = _with_fields(schema, cls, sent_only=cls not in taken)
            self.components[self._names[cls]] = rewritten(schema, finish)
        return {shape: rewritten(s, finish) for shape, s in zip(shapes, schemas, strict=True)}

    def _reference(self, cls: type) -> str:
        return REFERENCE + self._names[cls]

    def _name(self, cls: type, game: str) -> None:
        if cls not in self._names:
            owner = "" if _COMMON.match(cls.__module__) else game
            module = cls.__module__.rpartition(".")[2].title().replace("_", "")
            stem = _PUBLISHED.get(cls, cls.__name__) + kind_of(cls)
            self._names[cls] = self._unused(owner + stem, owner + module + stem)

    def _unused(self, *wanted: str) -> str:
        used = {*self._names.values(), *self._unions.values()}
        numbered = (f"{wanted[-1]}{n}" for n in count(2))
        return next(name for name in chain(wanted, numbered) if name not in used)

    def _union(self, tag: str, members: dict[str, type], game: str) -> str:
        mapping = {value: self._reference(cls) for value, cls in members.items()}
        key = frozenset(mapping.values())
        if key not in self._unions:
            kind = _kind_of_all(list(members.values()))
            name = self._unions[key] = self._unused(game + kind)
            what = _UNIONS.get(kind, f"Any {kind.lower()}.")
            self.components[name] = {
                "title": name,
                "description": f"{what} Its `{tag}` says which.",
                "oneOf": [{"$ref": reference} for reference in mapping.values()],
                "discriminator": {"propertyName": tag, "mapping": mapping},
            }
        return self._unions[key]


def _kind_of_all(members: Sequence[type]) -> str:
    for cls in members:
        if cls.__module__ == _DERIVED[1]:
            return f"Shown{re.findall('[A-Z][a-z]*', cls.__name__)[-1]}"
        if cls.__name__.startswith(SEALED):
            return f"{SEALED}Event"
    shared = next(base for base in members[0].__mro__ if all(issubclass(m, base) for m in members))
    return kind_of(shared) or shared.__name__.strip("_")


def _with_fields(schema: Json, cls: type[Struct], *, sent_only: bool) -> Json:
    """Adds the fields' docstrings, and requires the defaults that the server always sends."""
    properties, required = schema.get("properties"), schema.get("required")
    if not isinstance(properties, dict) or not isinstance(required, list):
        return schema
    if tag := cls.__struct_config__.tag_field:
        properties[tag]["description"] = "Says which kind this is, and so which fields it has."
    docs = _SHARED_FIELDS.get(kind_of(getattr(cls, "shows", cls)), {}) | descriptions(cls)
    for field in fields(cls):
        if field.name in docs:
            properties[field.encode_name]["description"] = docs[field.name]
        omitted = cls.__struct_config__.omit_defaults or field.default is UNSET
        if sent_only and not omitted and not field.required:
            required.append(field.encode_name)
            properties[field.encode_name].pop("default", None)
    return schema


def _classes(info: object, seen: set[type]) -> Iterator[type]:
    """The Structs and enums in msgspec's description of some types."""
    if isinstance(cls := getattr(info, "cls", None), type) and cls is not object:
        if cls in seen:
            return
        seen.add(cls)
        yield cls
    if type(info).__module__ == "msgspec.inspect" and isinstance(info, Struct):
        info = astuple(info)
    if isinstance(info, tuple):
        for part in info:
            yield from _classes(part, seen)
