"""Chooses each request's language: `?lang=`, or else `Accept-Language`, or else English."""

from urllib.parse import parse_qs

from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from dungeonlog.api.http.requests import weights
from dungeonlog.core.engine.text.languages import (
    ENGLISH,
    best_language,
    installed_language,
    language_tag,
    languages,
    speak,
)


def with_language(app: ASGIApp) -> ASGIApp:
    """Around the application, so that it holds for a refusal, and for as long as a stream runs."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.HTTP:
            # Even to English, as a request's task may inherit from the last on its connection.
            speak(_language_of(scope))
        await app(scope, receive, send)

    return serve


def _language_of(scope: Scope) -> str:
    query = scope["query_string"]
    if b"lang=" in query and (asked := parse_qs(query.decode("latin-1")).get("lang")):
        return best_language(asked[0])
    accepted = weights(scope, b"accept-language")
    return _preferred(accepted) if accepted else ENGLISH


def _preferred(accepted: dict[str, float]) -> str:
    """`*` stands for the languages that are not named, and `q=0` rules one out."""
    allowed = [one for one in languages() if accepted.get(language_tag(one).lower()) != 0]
    wanted = sorted((tag for tag in accepted if accepted[tag]), key=lambda tag: -accepted[tag])
    named = [installed_language(tag) for tag in wanted]
    for tag, found in zip(wanted, named, strict=True):
        for one in allowed:
            if one == found or (tag == "*" and one not in named):
                return one
    return allowed[0] if allowed else ENGLISH
