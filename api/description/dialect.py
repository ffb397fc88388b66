"""JSON Schema, spelt in the way that client generators understand."""

from collections.abc import Callable
from typing import TypeAlias

Json: TypeAlias = dict[str, object]

REFERENCE = "#/components/schemas/"

_TYPES = {str: "string", int: "integer", bool: "boolean"}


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


def plain(schema: Json) -> Json:
    """A schema that accepts the same values."""
    schema = dict(schema)
    if schema.get("items") is False:
        # `maxItems` ends a tuple too.
        del schema["items"]
    if schema.get("default") in (None, [], {}) or isinstance(schema.get("default"), dict):
        schema.pop("default", None)
    match schema:
        case {"anyOf": list(choices)} if all(set(c) == {"type", "enum"} for c in choices):
            del schema["anyOf"]
            schema["enum"] = [value for choice in choices for value in choice["enum"]]
    if isinstance(values := schema.get("enum"), list):
        kinds = {type(value) for value in values}
        if len(kinds) == 1 and (kind := _TYPES.get(kinds.pop())):
            schema = {"type": kind} | schema
        if len(values) == 1:
            del schema["enum"]
            schema["const"] = values[0]
    return schema
