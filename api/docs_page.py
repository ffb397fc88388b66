"""`/docs`: a page that shows `/openapi.json`, and asks nothing of any other host."""

from importlib.resources import files

from litestar import Response, get
from litestar.handlers import HTTPRouteHandler

# Trusted Types, with no policy to make them, stop the script from turning any text into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-cache",
}


def _file_route(path: str, name: str, media_type: str) -> HTTPRouteHandler:
    content = (files("dungeonlog.api") / "static" / name).read_bytes()

    @get(path)
    async def get_file() -> Response[bytes]:
        return Response(content, media_type=media_type, headers=_HEADERS)

    return get_file


docs_routes: list[HTTPRouteHandler] = [
    _file_route("/docs", "docs.html", "text/html"),
    _file_route("/docs/docs.css", "docs.css", "text/css"),
    _file_route("/docs/docs.js", "docs.js", "text/javascript"),
]
