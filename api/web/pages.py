"""The browser table at `/` and the API's page at `/docs`, which ask nothing of any other host."""

import asyncio
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec
from litestar import route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import Scope

from dungeonlog.api.web.messages import page_messages
from dungeonlog.api.web.static import CONFINED, STATIC
from dungeonlog.core.engine.text.languages import language, language_tag

_HEADERS = {
    "Content-Security-Policy": f"{CONFINED}; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}
# Swagger UI sets sanitised Markdown as markup, which Trusted Types would stop, and its style sheet
# holds its icons as data.
_DOCS_HEADERS = _HEADERS | {
    "Content-Security-Policy": "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "frame-ancestors 'none'"
}
_SWAGGER_UI = files("dungeonlog.api.web") / "swagger_ui"
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}


def page_routes() -> list[HTTPRouteHandler]:
    paths = {"/": STATIC / "table.html", "/docs": STATIC / "docs.html"}
    paths |= {f"/static/{name}": STATIC / name for name in _names(STATIC)}
    paths |= {f"/static/swagger_ui/{name}": _SWAGGER_UI / name for name in _names(_SWAGGER_UI)}
    return [*(_file_route(path, file) for path, file in paths.items()), _get_messages]


def _names(folder: Traversable) -> Iterator[str]:
    for entry in folder.iterdir():
        # macOS and editors leave hidden files such as `._main.js` and `.#main.js`.
        if entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from (f"{entry.name}/{name}" for name in _names(entry))
        elif entry.name.endswith((".css", ".js", ".svg")):
            yield entry.name


@route("/static/messages.json", http_method=["GET", "HEAD"])
async def _get_messages() -> ASGIResponse:
    messages = await asyncio.to_thread(page_messages, language.get())
    headers = _HEADERS | {"Content-Language": language_tag(language.get())}
    return ASGIResponse(body=msgspec.json.encode(messages), headers=headers)


def _file_route(path: str, file: Traversable) -> HTTPRouteHandler:
    content, media_type = file.read_bytes(), _MEDIA_TYPES[file.name.rpartition(".")[2]]
    headers = _DOCS_HEADERS if path == "/docs" else _HEADERS

    @route(path, http_method=["GET", "HEAD"])
    async def get_file(scope: Scope) -> ASGIResponse:
        if path == "/docs" and scope["raw_path"].endswith(b"/"):
            # The page's addresses are relative, and would be looked for under /docs/.
            return ASGIResponse(status_code=308, headers={"Location": "../docs"})
        return ASGIResponse(body=content, media_type=media_type, headers=headers)

    return get_file
