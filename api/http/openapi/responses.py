"""What an operation can answer."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import get_type_hints

from dungeonlog.api.http.openapi.normalising import REFERENCE, Json
from dungeonlog.api.http.operations import CSV, EVENT_STREAM, SVG, TEXT, Context, Operation
from dungeonlog.api.http.problems import MEANINGS, MEDIA_TYPE, Problem
from dungeonlog.core.engine.errors import Code

_ANYWHERE = (Code.BAD_TOKEN, Code.REQUEST_TIMEOUT, Code.RATE_LIMITED, Code.INTERNAL_ERROR)


def _header(description: str, kind: str = "string") -> Json:
    return {"description": description, "required": True, "schema": {"type": kind}}


_ETAG = {"ETag": _header("Names this view, for `If-None-Match`.")}
_LANGUAGE = {
    "Content-Language": _header("The language of the answer's sentences.") | {"required": False}
}
_RETRY_AFTER = {"Retry-After": _header("The seconds to wait.", "integer")}
_PROBLEM_HEADERS = {
    401: {"WWW-Authenticate": _header("`Bearer`.")},
    429: _RETRY_AFTER,
    503: _RETRY_AFTER,
}


def is_conditional(operation: Operation[Context]) -> bool:
    return operation.handler.__name__ == "get_game"


def responses(
    operation: Operation[Context], answer: Json, links: Json, minimal: Json | None
) -> Json:
    done = _success(operation, answer) | ({"links": links} if links else {})
    described: dict[str, Json] = {str(operation.status): done}
    if is_conditional(operation):
        done["headers"] = _ETAG
        described["304"] = {"description": "The view is the one that you have.", "headers": _ETAG}
    if minimal:
        content = {operation.media_type: {"schema": minimal}}
        described["201"] = {"description": "Stored, with `minimal`.", "content": content}
    described |= _problems(operation)
    return {
        status: response | {"headers": _with_language(response.get("headers"))}
        for status, response in described.items()
    }


def _with_language(headers: object) -> Json:
    return headers | _LANGUAGE if isinstance(headers, dict) else dict(_LANGUAGE)


def _success(operation: Operation[Context], answer: Json) -> Json:
    if operation.media_type != EVENT_STREAM:
        # Generated clients know no picture, and would otherwise leave the operation out.
        kinds = (SVG, TEXT) if operation.media_type == SVG else (operation.media_type,)
        content = {kind: {"schema": answer} for kind in kinds}
        if "format" in get_type_hints(operation.takes):
            content[CSV] = {"schema": {"type": "string"}}
        return {"description": f"{HTTPStatus(operation.status).phrase}.", "content": content}
    # OpenAPI 3.1 has no keyword for one message, and generators that read streams take `schema`
    # for it.
    return {
        "description": "Server-sent events, without end. The schema is of each one's JSON `data`.",
        "content": {EVENT_STREAM: {"schema": answer}},
    }


def _problems(operation: Operation[Context]) -> Iterator[tuple[str, Json]]:
    # A path parameter of the wrong form matches no route.
    unrouted = (Code.NOT_FOUND,) if "{" in operation.path else ()
    by_status: dict[int, list[Code]] = {}
    for code in dict.fromkeys((*operation.refuses, *unrouted, *_ANYWHERE)):
        by_status.setdefault(MEANINGS[code][0], []).append(code)
    for status, codes in sorted(by_status.items()):
        described: Json = {
            "description": listed(codes),
            "content": {MEDIA_TYPE: {"schema": {"$ref": REFERENCE + Problem.__name__}}},
        }
        if status in _PROBLEM_HEADERS:
            described["headers"] = _PROBLEM_HEADERS[status]
        yield str(status), described


def listed(codes: list[Code]) -> str:
    return "\n".join(f"- `{code}`: {MEANINGS[code][1]}" for code in codes)
