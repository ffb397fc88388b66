"""Bare sockets, for requests that no HTTP client would send, and the server's own reports."""

import http.client
import json
import socket
import time

import httpx
from prometheus_client.parser import text_string_to_metric_families

WAIT_SECONDS = 60
CREATE = "/v1/showdown/games"


def connect(server, sent=b"", *, window=None):
    peer = socket.socket()
    if window:
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
    peer.settimeout(WAIT_SECONDS)
    peer.connect(("127.0.0.1", httpx.URL(server.url).port))
    peer.sendall(sent)
    return peer


def head(method, path, *headers):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: test", *headers, "", ""]).encode()


def answer_on(peer):
    with http.client.HTTPResponse(peer) as answer:
        answer.begin()
        return httpx.Response(answer.status, headers=answer.getheaders(), content=answer.read())


def is_closed(peer):
    try:
        return peer.recv(1) == b""
    except ConnectionResetError:
        return True


def eventually(condition):
    deadline = time.monotonic() + WAIT_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def logged(server, **fields):
    whole_lines = server.errors.read_text().split("\n")[:-1]
    return [line for line in map(json.loads, whole_lines) if fields.items() <= line.items()]


def metric(server, name, **labels):
    families = text_string_to_metric_families(server.metrics())
    samples = [sample for family in families for sample in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def open_streams(server):
    return metric(server, "dungeonlog_open_streams")
