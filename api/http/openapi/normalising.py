"""Normalises JSON Schema to the forms that client generators understand."""

from collections.abc import Callable
from typing import TypeAlias

Json: TypeAlias = dict[str, object]

REFERENCE = "#/components/schemas/"

_TYPES = {str: "string", int: "integer", bool: "boolean", type(None): "null"}


def rewritten(schema: Json, change: Callable[[Json], Json]) -> Json:
    """The schema with `change` applied to each schema inside it, and then to itself."""
    inner = dict(schema)
    for key, value in schema.items():
        match key, value:
            case "items" | "additionalProperties" | "propertyNames", dict(one):
                inner[key] = rewritten(one, change)
            case "anyOf" | "oneOf" | "prefixItems", list(several):
                inner[key] = [rewritten(one, change) for one in several]
            case "properties", dict(named):
                inner[key] = {name: rewritten(one, change) for name, one in named.items()}
    return change(inner)


def normalise(schema: Json) -> Json:
    """A schema that accepts the same values."""
    schema = dict(schema)
    if schema.get("items") is False:
        # `maxItems` ends a tuple too.
        del schema["items"]
    if not isinstance(schema.get("default"), str | int | float):
        # Generators can spell only a plain default, and null or empty says nothing.
        schema.pop("default", None)
    match schema:
        case {"anyOf": list(choices)} if all(set(c) == {"type", "enum"} for c in choices):
            del schema["anyOf"]
            return schema | _one_of([value for choice in choices for value in choice["enum"]])
        case {"enum": list(values)}:
            del schema["enum"]
            return schema | _one_of(values)
    return schema


def _one_of(values: list[object]) -> Json:
    """A generator's enum holds values of one type only."""
    by_type: dict[str, list[object]] = {}
    for value in values:
        by_type.setdefault(_TYPES[type(value)], []).append(value)
    choices: list[Json] = [
        {"type": kind, "enum": some} if len(some) > 1 else {"type": kind, "const": some[0]}
        for kind, some in by_type.items()
    ]
    return choices[0] if len(choices) == 1 else {"anyOf": choices}
