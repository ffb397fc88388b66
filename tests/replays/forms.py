"""The ways in which a JSON file reaches someone else. Each takes its text and gives bytes."""

import gzip
import json
from textwrap import indent


def _saved(text, **how):
    return json.dumps(json.loads(text), **{"ensure_ascii": False} | how)


def _message(text, fence="```"):
    return f"It breaks {{here}}:\n\n{fence}json\n{text.strip()}\n{fence}\n\nThanks!\n"


def _quoted(text):
    return "\n".join("> " + line for line in text.split("\n"))


FORMS = {
    "as written": str.encode,
    "re-indented": lambda text: _saved(text, indent="\t").encode(),
    "keys sorted": lambda text: _saved(text, sort_keys=True).encode(),
    "escaped": lambda text: _saved(text, ensure_ascii=True).encode(),
    "decimal points": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "fenced": lambda text: _message(text).encode(),
    "fenced with tildes": lambda text: _message(text, "~~~~").encode(),
    "fenced on one line": lambda text: f"See:\n```{_saved(text)}```\nThanks".encode(),
    "fenced in a list": lambda text: indent(
        _message(_saved(text, ensure_ascii=True)), "   "
    ).encode(),
    "fenced in a quote": lambda text: _quoted(_message(text)).encode(),
    "all at once": lambda text: gzip.compress(
        _message(text).replace("\n", "\r\n").encode("utf-16")
    ),
}
