"""What an operation takes in its path, query and headers."""

import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import FieldInfo, fields

from dungeonlog.api.http.idempotency import MAX_KEY_LENGTH
from dungeonlog.api.http.openapi.normalising import Json, normalise
from dungeonlog.api.http.openapi.responses import is_conditional
from dungeonlog.api.http.operations import EVENT_STREAM, GAME, Context, Operation
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.text.languages import languages

PATH_PARAMETER = re.compile(r"\{(\w+):(\w+)\}")

_IN_PATH = {
    "id": "The game's id.",
    "version": "The version of the event that is meant.",
    "app": "The app's id.",
    "webhook": "The webhook's id.",
    "pack": "The stored pack's id.",
    "report": "The bug report's id.",
}


def parameters(operation: Operation[Context]) -> Iterator[Json]:
    for name, kind in PATH_PARAMETER.findall(operation.path):
        yield {
            "name": name,
            "in": "path",
            "description": _IN_PATH.get(name, f"The {name}."),
            "required": True,
            "schema": {"type": "integer" if kind == "int" else "string"},
        }
    if operation.method != "POST":
        yield from map(_in_query, fields(operation.takes))
    yield from _language()
    if Code.KEY_REUSED in operation.refuses:
        why = "A repeat under the same key and token gets the first answer, and acts once."
        yield _in_header("Idempotency-Key", why, minLength=1, maxLength=MAX_KEY_LENGTH)
    if operation.media_type == EVENT_STREAM:
        why = "The `id` of the last message that you got. It wins over `after`."
        version = {"pattern": "^(0|[1-9][0-9]{0,8})?$"} if GAME in operation.path else {}
        yield _in_header("Last-Event-ID", why, **version)
    if is_conditional(operation):
        yield _in_header("If-None-Match", "The `ETag` of the view that you have.")


def _language() -> Iterator[Json]:
    known = ", ".join(f"`{name}`" for name in languages())
    why = f"The language of what a player reads: {known}. Any other gives English."
    schema = {"type": "string"}
    yield {"name": "lang", "in": "query", "description": why, "required": False, "schema": schema}
    yield _in_header("Accept-Language", "Chooses the language, if `lang` does not.")


def _in_header(name: str, description: str, **limits: object) -> Json:
    schema = {"type": "string", **limits}
    return {"name": name, "in": "header", "description": description, "schema": schema}


def _in_query(field: FieldInfo) -> Json:
    schema = msgspec.json.schema(field.type)
    # A query has no null: a parameter is left out instead.
    schema = schema.pop("anyOf", [{}])[0] | schema
    if isinstance(field.default, str | int):
        schema["default"] = field.default
    described = {"description": schema.pop("description")} if "description" in schema else {}
    place = {"name": field.encode_name, "in": "query"}
    return {**place, **described, "required": field.required, "schema": normalise(schema)}
