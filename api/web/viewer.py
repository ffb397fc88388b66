"""A replay as one page that works offline, made of the browser table's own parts."""

import gzip
from base64 import b64encode
from hashlib import sha256
from html import escape
from string import Template

import msgspec

from dungeonlog.api.web.messages import page_messages
from dungeonlog.api.web.static import CONFINED, STATIC
from dungeonlog.core.engine.text.languages import language, tr
from dungeonlog.replays.inspect.viewer_data import ViewerData

_STYLES = ("table.css", "viewer.css")


def viewer_page(data: ViewerData) -> bytes:
    """All that comes from the replay is in base 64, so none of it can end its element."""
    script = _read("viewer.js")
    style = "\n".join(map(_read, _STYLES))
    messages = page_messages(language.get())
    packed = gzip.compress(msgspec.json.encode((data, messages)), compresslevel=6, mtime=0)
    page = Template(_read("viewer.html")).substitute(
        language=messages.language,
        title=escape(tr("A dungeonlog replay")),
        loading=escape(tr("Loading. This page needs JavaScript.")),
        policy=f"{CONFINED}; script-src {_digest(script)}; style-src {_digest(style)}",
        style=style,
        script=script,
        flipbook=b64encode(packed).decode(),
    )
    return page.encode()


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
