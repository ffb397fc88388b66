"""The OpenAPI 3.1 document."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import version

from msgspec.structs import fields

from dungeonlog.api.http.openapi.examples import example_bodies
from dungeonlog.api.http.openapi.links import links_from, operation_id
from dungeonlog.api.http.openapi.normalising import Json
from dungeonlog.api.http.openapi.parameters import PATH_PARAMETER, parameters
from dungeonlog.api.http.openapi.responses import listed, responses
from dungeonlog.api.http.openapi.schemas import Schemas
from dungeonlog.api.http.openapi.view_types import response_types
from dungeonlog.api.http.openapi.webhooks import describe_webhooks
from dungeonlog.api.http.operations import JSON, Context, Operation, Operations
from dungeonlog.api.http.problems import Problem
from dungeonlog.api.http.routes import server
from dungeonlog.api.http.routes.index import ACROSS_GAMES, mounts
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.ruleset import AnyRuleset

_INTRODUCTION = """\
An event-sourced rules server for dungeon board games, with undo, audit and replay.

Every game has the same operations, under its own path and with its own types. To play:

1. Create a game, and keep the seats' tokens, which are shown once.
2. Read the game with a seat's token. Its `actions` are all that the seat may do now.
3. Post one of them unchanged, with the view's `version` as `expected_version`.
4. Go on until the view has a `result`. The stream tells you when others have played.

Without a token you are a spectator, who may read and not play. A refusal is a `Problem`
(RFC 9457) with a stable `code`."""

# Relative to the document, so it holds behind any proxy and under any path prefix.
_SERVER = {"url": ".", "description": "The server that this description came from."}

_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "A seat's or the referee's token, a player token, or an app's or "
    "the operator's key.",
}


def describe_api(rulesets: Iterable[AnyRuleset]) -> Json:
    return describe_with(Schemas(), rulesets)


def describe_with(schemas: Schemas, rulesets: Iterable[AnyRuleset]) -> Json:
    """The document, whose named schemas are also left in `schemas`."""
    schemas.add([Problem], [], None)
    schemas.components[Code.__name__]["description"] = f"{Code.__doc__}\n\n{listed(list(Code))}"
    tags = [{"name": server.operations.subject, "description": "What belongs to no game."}]
    described = list(_describe([("", server.operations)], None, schemas))
    described += _describe([("", operations) for operations in ACROSS_GAMES], None, schemas)
    for ruleset in rulesets:
        tags.append({"name": ruleset.id, "description": f"Games of {ruleset.name}."})
        described += _describe(list(mounts(ruleset)), ruleset, schemas)
    paths: dict[str, Json] = {}
    for path, method, operation in described:
        paths.setdefault(path, {})[method] = operation
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "dungeonlog",
            "version": version("dungeonlog"),
            "description": _INTRODUCTION,
        },
        "servers": [_SERVER],
        "tags": tags,
        "paths": paths,
        "webhooks": describe_webhooks(),
        "components": {
            "schemas": dict(sorted(schemas.components.items())),
            "securitySchemes": {"token": _TOKEN},
        },
    }


def _describe(
    mounted: Sequence[tuple[str, Operations[Context]]], ruleset: AnyRuleset | None, schemas: Schemas
) -> Iterator[tuple[str, str, Json]]:
    """Each operation's path, method and description."""
    game = ruleset.id if ruleset else ""
    exact = response_types(ruleset).of if ruleset else lambda annotation: annotation
    examples = example_bodies(ruleset)
    declared = [operation for _, operations in mounted for operation in operations.declared]
    schema_of = schemas.add(
        [
            exact(answer)
            for one in declared
            for answer in (*_answers(one), one.minimal_answer)
            if answer
        ],
        [exact(operation.takes) for operation in declared if operation.method == "POST"],
        ruleset,
    )
    for prefix, operations in mounted:
        for operation in operations.declared:
            name = operation.handler.__name__
            summary, _, details = (inspect.getdoc(operation.handler) or "").partition("\n\n")
            described: Json = {
                "operationId": operation_id(game, name),
                "tags": [game or operations.subject],
                "summary": summary,
                "description": details or summary,
                "security": [{"token": []}, {}] if Code.BAD_TOKEN in operation.refuses else [],
                "parameters": list(parameters(operation)),
            }
            if operation.method == "POST":
                body: Json = {"schema": schema_of[exact(operation.takes)]}
                if name in examples:
                    body["example"] = examples[name]
                required = any(field.required for field in fields(operation.takes))
                described["requestBody"] = {"required": required, "content": {JSON: body}}
            first, *others = (schema_of[exact(answer)] for answer in _answers(operation))
            answer: Json = {"oneOf": [first, *others]} if others else first
            links = links_from(name, game, declared)
            described["responses"] = responses(
                operation, answer, links, schema_of.get(operation.minimal_answer)
            )
            path = PATH_PARAMETER.sub(r"{\1}", prefix + operation.path)
            yield path, operation.method.lower(), described


def _answers(operation: Operation[Context]) -> tuple[object, ...]:
    return operation.answers if isinstance(operation.answers, tuple) else (operation.answers,)
