"""Reads what a caller of the Python API passes."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import msgspec

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.documents import read_json

# Any, so that a caller's `view["state"]["heroes"][0]` passes a type checker.
JsonObject: TypeAlias = dict[str, Any]


def read_argument(name: str, value: object, shape: Any, code: Code = Code.MALFORMED_REQUEST) -> Any:
    """Through JSON, so that a value is judged as it would be in a request."""
    try:
        return read_json(msgspec.json.encode(value, enc_hook=_as_dict), msgspec.json.Decoder(shape))
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal(code, f"`{name}` is not usable: {error}.") from error


def _as_dict(value: object) -> object:
    if not isinstance(value, Mapping):
        raise TypeError(f"a {type(value).__name__} is not a JSON value")
    return dict(value)
