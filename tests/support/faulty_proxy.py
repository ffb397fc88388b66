"""An HTTP proxy on loopback that drops, delays, repeats and goes silent when it is told to."""

import http.client
import re
import socket
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    body: bytes
    at: float = field(default_factory=time.monotonic)

    def matches(self, pattern):
        return re.search(pattern, f"{self.method} {urlsplit(self.target).path}")

    def __bytes__(self):
        headers = self.headers | {"connection": "close"}
        lines = [f"{self.method} {self.target} HTTP/1.1", *map(": ".join, headers.items())]
        return "\r\n".join([*lines, "", ""]).encode("latin-1") + self.body


class Exchange(StreamRequestHandler):
    """One request and its answer. A fault is a function that takes this."""

    is_silent = False

    def handle(self):
        with suppress(OSError):
            if line := self.rfile.readline().decode().split():
                sent = http.client.parse_headers(self.rfile)
                headers = {name.lower(): value for name, value in sent.items()}
                body = self.rfile.read(int(headers.get("content-length", 0)))
                self.asked = Request(line[0], line[1], headers, body)
                with suppress(OSError):
                    self.server.admit(self)(self)
                self.server.exchanges.discard(self)

    def answer(self):
        """The real server's, as it comes."""
        address = "127.0.0.1", urlsplit(self.server.upstream.url).port
        with socket.create_connection(address) as upstream:
            upstream.sendall(bytes(self.asked))
            while piece := upstream.recv(65536):
                yield piece

    def send(self, data):
        if not self.is_silent:
            self.connection.sendall(data)

    def cut(self):
        with suppress(OSError):
            self.connection.shutdown(socket.SHUT_RDWR)


def relay(exchange):
    for piece in exchange.answer():
        exchange.send(piece)
    if exchange.is_silent:
        exchange.rfile.read()


def drop_request(exchange):
    exchange.cut()


def drop_answer(exchange):
    b"".join(exchange.answer())


def cut_answer_short(exchange):
    exchange.send(b"".join(exchange.answer())[:-20])


def never_answer(exchange):
    exchange.is_silent = True
    relay(exchange)


def repeat_request(exchange):
    drop_answer(exchange)
    relay(exchange)


def repeat_stream(exchange):
    """From its first message, wherever the client asked to resume."""
    exchange.asked.headers["last-event-id"] = "0"
    relay(exchange)


def delay_answer(seconds):
    def fault(exchange):
        for piece in exchange.answer():
            time.sleep(seconds)
            exchange.send(piece)

    return fault


def cut_after(size):
    def fault(exchange):
        left = size
        for piece in exchange.answer():
            exchange.send(piece[:left])
            if (left := left - len(piece)) <= 0:
                return

    return fault


def answer_with(status, body, content_type, *headers):
    head = [f"HTTP/1.1 {status} Refused", f"Content-Type: {content_type}", "Connection: close"]
    lines = [*head, f"Content-Length: {len(body)}", *headers, "", body]
    return lambda exchange: exchange.send("\r\n".join(lines).encode())


def bad_gateway(exchange):
    """As a proxy says when it gives up on a server that did the work."""
    drop_answer(exchange)
    answer_with(502, "<h1>Bad Gateway</h1>", "text/html")(exchange)


class FaultyProxy(ThreadingTCPServer):
    """It follows `upstream.url`, so its own address outlasts a restart.

    A pattern is searched for in a request's method and path, such as "POST /v1/apps".
    """

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.upstream, self.url = upstream, f"http://127.0.0.1:{self.server_address[1]}"
        self.exchanges, self._requests, self._planned, self._blocked = set(), [], [], None
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.cut()
        self.server_close()

    def admit(self, exchange):
        with self._lock:
            self._requests.append(exchange.asked)
            self.exchanges.add(exchange)
            if self._blocked is not None and exchange.asked.matches(self._blocked):
                return drop_request
            for index, (pattern, _) in enumerate(self._planned):
                if exchange.asked.matches(pattern):
                    return self._planned.pop(index)[1]
            return relay

    def plan(self, pattern, *faults):
        """The next requests that match meet these faults, one each."""
        self._planned += [(pattern, fault) for fault in faults]

    @property
    def faults_left(self):
        return len(self._planned)

    def requests(self, pattern=""):
        return [request for request in list(self._requests) if request.matches(pattern)]

    def in_progress(self, pattern=""):
        return [one for one in list(self.exchanges) if one.asked.matches(pattern)]

    def cut(self, pattern=""):
        for exchange in self.in_progress(pattern):
            exchange.cut()

    def silence(self, pattern=""):
        """These connections stay open, and carry nothing more. New ones work."""
        for exchange in self.in_progress(pattern):
            exchange.is_silent = True

    def block(self, pattern=""):
        with self._lock:
            self._blocked = pattern
        self.cut(pattern)

    def unblock(self):
        self._blocked = None
