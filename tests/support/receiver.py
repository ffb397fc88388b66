"""A webhook's receiver on loopback, which checks each signature with the reference library."""

import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.server import ok
from tests.support.wire import eventually

LOOPBACK = ("--webhook-networks", "127.0.0.1")
HANG = "hang"


class Try(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        answer = receiver.answers.pop(0) if receiver.answers else 204
        receiver.tries.append(Try(self.path, dict(self.headers), body, time.time()))
        if answer == HANG:
            receiver.released.wait()
            answer = 204
        answer, headers = answer if isinstance(answer, tuple) else (answer, {})
        self.close_connection = answer is None
        if answer:
            with suppress(OSError):
                self.send_response(answer)
                for header in headers.items():
                    self.send_header(*header)
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """It gives `answers` in turn, and then 204.

    Each is a status, a status with headers, HANG, or None to hang up.
    """

    def __init__(self, *answers, certificate=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers, self.tries, self.released = list(answers), [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/hook?a=b"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def subscribe(self, app, **body):
        added = ok(app.post("/v1/webhooks", **{"url": self.url} | body), 201)
        self.id, self.secret = added["id"], added["secret"]
        return self

    def entries(self, at_least):
        """That of each try, once there are so many."""
        eventually(lambda: len(self.tries) >= at_least)
        return [Webhook(self.secret).verify(one.body, one.headers) for one in list(self.tries)]
