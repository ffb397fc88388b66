"""The OpenAPI 3.1 document."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.metadata import version
from typing import TypeAlias

import msgspec
from msgspec.structs import fields

from dungeonlog.api.calls import MAX_KEY_LENGTH
from dungeonlog.api.description.links import links_from, operation_id
from dungeonlog.api.description.schemas import REFERENCE, Schemas
from dungeonlog.api.description.shown import answer_shapes
from dungeonlog.api.operations import Context, Operation, Operations
from dungeonlog.api.problems import MEANINGS, MEDIA_TYPE, Problem
from dungeonlog.api.routes import server
from dungeonlog.api.routes.index import mounts
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.ruleset import AnyRuleset

Json: TypeAlias = dict[str, object]

_PATH_PARAMETER = re.compile(r"\{(\w+):(\w+)\}")

_IDEMPOTENCY_KEY: Json = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat under the same key and token gets the first answer, and acts once.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}


def describe_api(rulesets: Iterable[AnyRuleset]) -> Json:
    schemas = Schemas()
    schemas.add([Problem])
    paths: dict[str, Json] = {}
    _describe([("", server.operations)], "", lambda shape: shape, schemas, paths)
    for ruleset in rulesets:
        _describe(list(mounts(ruleset)), ruleset.id, answer_shapes(ruleset).of, schemas, paths)
    token = {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's or the referee's token, or the operator's key.",
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "dungeonlog", "version": version("dungeonlog")},
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.components.items())),
            "securitySchemes": {"token": token},
        },
    }


def _describe(
    mounted: Sequence[tuple[str, Operations[Context]]],
    game: str,
    exact: Callable[[object], object],
    schemas: Schemas,
    paths: dict[str, Json],
) -> None:
    declared = [operation for _, operations in mounted for operation in operations.declared]
    for prefix, operations in mounted:
        for operation in operations.declared:
            shapes = [operation.answers, *([operation.takes] if operation.method == "POST" else [])]
            title = game.title().replace("-", "")
            answer, *body = schemas.add([exact(shape) for shape in shapes], title)
            summary, _, details = (inspect.getdoc(operation.handler) or "").partition("\n\n")
            name = operation.handler.__name__
            done: Json = {"description": "Done.", "content": _json(answer)}
            if links := links_from(name, game, declared):
                done["links"] = links
            described: Json = {
                "operationId": operation_id(game, name),
                "tags": [game or operations.subject],
                "summary": summary,
                "description": details or summary,
                "parameters": list(_parameters(operation)),
                "responses": {
                    str(operation.status): done,
                    **_problems(operation.refuses),
                },
            }
            if body:
                required = any(field.required for field in fields(operation.takes))
                described["requestBody"] = {"required": required, "content": _json(body[0])}
            if Code.BAD_TOKEN in operation.refuses:
                described["security"] = [{"token": []}, {}]
            path = _PATH_PARAMETER.sub(r"{\1}", prefix + operation.path)
            paths.setdefault(path, {})[operation.method.lower()] = described


def _json(schema: object) -> Json:
    return {"application/json": {"schema": schema}}


def _parameters(operation: Operation[Context]) -> Iterator[Json]:
    for name, kind in _PATH_PARAMETER.findall(operation.path):
        typed = {"type": "integer" if kind == "int" else "string"}
        yield {"name": name, "in": "path", "required": True, "schema": typed}
    if Code.KEY_REUSED in operation.refuses:
        yield _IDEMPOTENCY_KEY
    if operation.method == "GET":
        for field in fields(operation.takes):
            schema = msgspec.json.schema(field.type)
            # A query has no null: a parameter is left out instead.
            schema |= schema.pop("anyOf", [{}])[0]
            yield {"name": field.name, "in": "query", "required": field.required, "schema": schema}


def _problems(codes: Iterable[Code]) -> Json:
    by_status: dict[int, list[str]] = {}
    for code in dict.fromkeys(codes):
        status, meaning = MEANINGS[code]
        by_status.setdefault(status, []).append(f"- `{code}`: {meaning}")
    content = {MEDIA_TYPE: {"schema": {"$ref": REFERENCE + Problem.__name__}}}
    return {
        str(status): {"description": "\n".join(lines), "content": content}
        for status, lines in sorted(by_status.items())
    }
