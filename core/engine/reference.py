"""A game's rules reference: one Markdown file, which people read and the API quotes."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.text.languages import ENGLISH, language

_RULE = re.compile(r"- \*\*(?P<id>[A-Z]+-\d+)\*\* (?P<text>.+)")
_TAG = re.compile(r"\[(book|aid|pub|ruling)\]")


class Rule(Struct, frozen=True):
    """One numbered rule. `sources` holds `ruling` where some of it is our own decision."""

    id: str
    section: str
    text: str
    sources: tuple[str, ...]


class _Reference(Mapping[str, Rule]):
    def __init__(self, package: str) -> None:
        self._package = package

    def __getitem__(self, name: str) -> Rule:
        return _in_language(self._package, language.get())[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_in_language(self._package, ENGLISH))

    def __len__(self) -> int:
        return len(_in_language(self._package, ENGLISH))


def read_reference(package: str) -> Mapping[str, Rule]:
    """The rules in the package's `rules.md`, by id, in the reader's language.

    A rule is a line `- **ID** text`, with the indented lines and the table that follow it. A
    translation has the same form, in `locale/rules.LANGUAGE.md`.
    """
    return _Reference(package)


@cache
def _in_language(package: str, wanted: str) -> dict[str, Rule]:
    rules = _read(files(package) / "rules.md")
    translation = files(package) / "locale" / f"rules.{wanted}.md"
    translated = _read(translation) if translation.is_file() else {}
    return {
        name: replace(translated.get(name, rule), sources=rule.sources)
        for name, rule in rules.items()
    }


def _read(file: Traversable) -> dict[str, Rule]:
    found: dict[str, tuple[str, list[str]]] = {}
    section = ""
    lines: list[str] = []
    for line in file.read_text("utf-8").splitlines():
        if rule := _RULE.fullmatch(line):
            lines = [rule["text"]]
            found[rule["id"]] = section, lines
        elif line.startswith(("  ", "|")):
            lines.append(line.strip())
        elif line:
            lines = []
            if line.startswith("#"):
                section = line.lstrip("# ")
    texts = {name: (section, "\n".join(lines)) for name, (section, lines) in found.items()}
    return {
        name: Rule(name, section, text, tuple(dict.fromkeys(_TAG.findall(text))))
        for name, (section, text) in texts.items()
    }
