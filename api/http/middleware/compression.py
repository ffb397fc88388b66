"""Litestar's compression, for large answers alone.

Set on the whole application, it would start a compressor for every request that accepts gzip.
"""

from litestar import MediaType
from litestar.config.compression import CompressionConfig
from litestar.middleware.compression import CompressionMiddleware
from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from dungeonlog.api.http.requests import weights

LARGE = 16 * 1024
_GZIP = CompressionConfig("gzip", gzip_compress_level=1)


async def compress_if_large(response: ASGIApp) -> ASGIApp:
    if not isinstance(response, ASGIResponse) or not _is_large(response):
        return response

    async def compressed(scope: Scope, receive: Receive, send: Send) -> None:
        # Litestar would read only the header's first line, and take `gzip;q=0` for a yes.
        if weights(scope, b"accept-encoding").get("gzip"):
            middleware = CompressionMiddleware(response, _GZIP)
            send = middleware.create_compression_send_wrapper(send, "gzip", scope)
        await response(scope, receive, send)

    return compressed


def _is_large(response: ASGIResponse) -> bool:
    """A download that states no length is. Compression would hold a stream's messages back."""
    is_download = (
        isinstance(response, ASGIStreamingResponse)
        and response.headers["content-type"] == MediaType.JSON
    )
    return is_download or response.content_length > LARGE
