"""Compression, for large answers and streams alone.

Set on the whole application, Litestar's would start a compressor for every request.
"""

import zlib

from litestar import MediaType
from litestar.config.compression import CompressionConfig
from litestar.middleware.compression import CompressionMiddleware
from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from dungeonlog.api.http.operations import EVENT_STREAM
from dungeonlog.api.http.requests import weights

LARGE = 16 * 1024
_GZIP = CompressionConfig("gzip", gzip_compress_level=1)
# A message is mostly the one before it, so the window must hold that. These take 54 KB for each
# stream, where Litestar's compressor would take 262.
_LEVEL, _WINDOW_BITS, _MEMORY_LEVEL, _AS_GZIP = 4, 13, 5, 16


async def compress_if_large(response: ASGIApp) -> ASGIApp:
    if not isinstance(response, ASGIResponse) or not (_is_stream(response) or _is_large(response)):
        return response

    async def compressed(scope: Scope, receive: Receive, send: Send) -> None:
        # Litestar would read only the header's first line, and take `gzip;q=0` for a yes.
        accepts = weights(scope, b"accept-encoding").get("gzip")
        if accepts and _is_stream(response):
            send = _flushing(send)
        elif accepts:
            middleware = CompressionMiddleware(response, _GZIP)
            send = middleware.create_compression_send_wrapper(send, "gzip", scope)
        await response(scope, receive, send)

    return compressed


def _flushing(send: Send) -> Send:
    """Sends each message at once, as part of one gzip stream."""
    compressor = zlib.compressobj(_LEVEL, wbits=_AS_GZIP + _WINDOW_BITS, memLevel=_MEMORY_LEVEL)

    async def send_compressed(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], (b"content-encoding", b"gzip")]
        elif message["type"] == "http.response.body":
            mode = zlib.Z_SYNC_FLUSH if message["more_body"] else zlib.Z_FINISH
            message["body"] = compressor.compress(message["body"]) + compressor.flush(mode)
        await send(message)

    return send_compressed


def _is_stream(response: ASGIResponse) -> bool:
    is_streaming = isinstance(response, ASGIStreamingResponse)
    return is_streaming and response.headers["content-type"].startswith(EVENT_STREAM)


def _is_large(response: ASGIResponse) -> bool:
    """A download that states no length is."""
    is_download = (
        isinstance(response, ASGIStreamingResponse)
        and response.headers["content-type"] == MediaType.JSON
    )
    return is_download or response.content_length > LARGE
