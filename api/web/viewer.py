"""A replay as one page that works offline, made of the browser table's own parts."""

import gzip
import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from string import Template

import msgspec

from dungeonlog.api.web.messages import page_messages
from dungeonlog.api.web.static import CONFINED, STATIC
from dungeonlog.core.engine.text.languages import language, tr
from dungeonlog.replays.inspect.viewer_data import ViewerData

_STYLES = ("table.css", "play.css", "viewer.css")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?\w+\*? (\w+))", re.MULTILINE)


def viewer_page(data: ViewerData) -> bytes:
    """All that comes from the replay is in base 64, so none of it can end its element."""
    script = "\n".join(["const modules = {};", *_bundled("viewer.js", {}).values()])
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


def _bundled(name: str, modules: dict[str, str]) -> dict[str, str]:
    """Adds a module after those that it imports, each in a scope of its own."""
    source = _read(name)

    def destructuring(statement: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
        if imported not in modules:
            _bundled(imported, modules)
        return f'const {statement[1].replace(" as ", ": ")} = modules["{imported}"];'

    exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
    body = _IMPORT.sub(destructuring, _EXPORT.sub(r"\1", source))
    modules[name] = (
        f'modules["{name}"] = await (async () => {{\n{body}return {{{exports}}};\n}})();'
    )
    return modules


def _read(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
