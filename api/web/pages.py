"""The browser table at `/` and the API's page at `/docs`, which ask nothing of any other host."""

import asyncio
from collections.abc import Iterator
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
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}


def page_routes() -> list[HTTPRouteHandler]:
    paths = {"/": "table.html", "/docs": "docs.html"}
    paths |= {f"/static/{name}": name for name in _names(STATIC)}
    return [*(_file_route(path, name) for path, name in paths.items()), _get_messages]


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


def _file_route(path: str, name: str) -> HTTPRouteHandler:
    content, media_type = (STATIC / name).read_bytes(), _MEDIA_TYPES[name.rpartition(".")[2]]

    @route(path, http_method=["GET", "HEAD"])
    async def get_file(scope: Scope) -> ASGIResponse:
        if path == "/docs" and scope["raw_path"].endswith(b"/"):
            # The page's addresses are relative, and would be looked for under /docs/.
            return ASGIResponse(status_code=308, headers={"Location": "../docs"})
        return ASGIResponse(body=content, media_type=media_type, headers=_HEADERS)

    return get_file
