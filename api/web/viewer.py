"""A replay as one page that works offline, made of the browser table's own parts."""

import gzip
import re
from base64 import b64encode
from hashlib import sha256
from string import Template

import msgspec

from dungeonlog.api.web.static import CONFINED, STATIC
from dungeonlog.replays.inspect.viewer_data import ViewerData

_MODULES = ("language.js", "dom.js", "board.js", "log.js", "viewer.js")
_LINKAGE = re.compile(r"^import .*\n|^export ", re.MULTILINE)


def viewer_page(data: ViewerData) -> bytes:
    """All that comes from the replay is in base 64, so none of it can end its element."""
    script = "\n".join(_LINKAGE.sub("", _read(name)) for name in _MODULES)
    style = _read("table.css")
    page = Template(_read("viewer.html")).substitute(
        policy=f"{CONFINED}; script-src {_digest(script)}; style-src {_digest(style)}",
        style=style,
        script=script,
        flipbook=b64encode(gzip.compress(msgspec.json.encode(data), mtime=0)).decode(),
    )
    return page.encode()


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
