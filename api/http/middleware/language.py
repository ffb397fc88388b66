"""Chooses each request's language: `?lang=`, or else `Accept-Language`, or else English."""

import re
from functools import lru_cache
from urllib.parse import parse_qs

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from dungeonlog.api.http.requests import header
from dungeonlog.core.engine.languages import ENGLISH, best_language, language

_LONGEST_HEADER = 256
_RANGE = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII | re.IGNORECASE)


def with_language(app: ASGIApp) -> ASGIApp:
    """Around the application, so that it holds for a refusal, and for as long as a stream runs."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.HTTP:
            # Even to English, as a request's task may inherit from the last on its connection.
            language.set(_language_of(scope))
        await app(scope, receive, send)

    return serve


def _language_of(scope: Scope) -> str:
    query = scope["query_string"]
    if b"lang=" in query and (asked := parse_qs(query.decode("latin-1")).get("lang")):
        return best_language(asked[0])
    accepted = header(scope, b"accept-language")
    return _preferred(accepted[:_LONGEST_HEADER]) if accepted else ENGLISH


@lru_cache(maxsize=256)
def _preferred(accepted: str) -> str:
    """A range that cannot be read is passed over, and `*` stands for English."""
    ranges = filter(None, map(_RANGE.fullmatch, accepted.split(",")))
    weighted = sorted(((float(one[2] or 1), one[1]) for one in ranges), key=lambda one: -one[0])
    return best_language(*(ENGLISH if tag == "*" else tag for weight, tag in weighted if weight))
