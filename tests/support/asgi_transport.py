"""Carries httpx's requests to an application that runs in another thread of this process.

Litestar's test client and httpx's own transport both wait for the whole body, and a stream has no
end.
"""

import asyncio
from queue import SimpleQueue

import httpx

WAIT_SECONDS = 60


class AsgiTransport(httpx.BaseTransport):
    def __init__(self, app, portal):
        self._app, self._portal = app, portal

    def handle_request(self, request):
        exchange = _Exchange(self._app, self._portal, request)
        start = exchange.next_message()
        return httpx.Response(start["status"], headers=start["headers"], stream=exchange)


class _Exchange(httpx.SyncByteStream):
    def __init__(self, app, portal, request):
        self._portal, self._is_head = portal, request.method == "HEAD"
        self._received, self._sent = asyncio.Queue(), SimpleQueue()
        self._received.put_nowait({"type": "http.request", "body": request.read()})
        self._call = portal.start_task_soon(app, _scope(request), self._received.get, self._send)
        self._call.add_done_callback(lambda _: self._sent.put(None))

    async def _send(self, message):
        self._sent.put(message)

    def next_message(self):
        if (message := self._sent.get(timeout=WAIT_SECONDS)) is None:
            self._call.result()
            raise httpx.RemoteProtocolError("The application left its answer unfinished.")
        return message

    def __iter__(self):
        more = True
        while more:
            message = self.next_message()
            more = message.get("more_body")
            yield b"" if self._is_head else message.get("body", b"")

    def close(self):
        if not self._call.done():
            self._portal.call(self._received.put_nowait, {"type": "http.disconnect"})
        self._call.result(WAIT_SECONDS)


def _scope(request):
    return {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.3"},
        "http_version": "1.1",
        "scheme": "http",
        "method": request.method,
        "root_path": "",
        "path": request.url.path,
        "raw_path": request.url.raw_path.partition(b"?")[0],
        "query_string": request.url.query,
        "headers": [(name.lower(), value) for name, value in request.headers.raw],
        "client": ("127.0.0.1", 50_000),
        "server": ("127.0.0.1", 80),
        "state": {},
    }
