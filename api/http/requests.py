"""A request, and its headers."""

from typing import TypeAlias

from litestar import Request
from litestar.datastructures import State
from litestar.types import Scope

HttpRequest: TypeAlias = Request[object, object, State]


def header(scope: Scope, name: bytes) -> str | None:
    """Litestar would first build a mapping of them all."""
    for given, value in scope["headers"]:
        if given == name:
            return value.decode("latin-1")
    return None
