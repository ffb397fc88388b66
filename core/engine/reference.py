"""A game's rules reference: one Markdown file, which people read and the API quotes."""

import re
from importlib.resources import files

from msgspec import Struct

_RULE = re.compile(r"- \*\*(?P<id>[A-Z]+-\d+)\*\* (?P<text>.+)")
_TAG = re.compile(r"\[(book|aid|pub|ruling)\]")


class Rule(Struct, frozen=True):
    """One numbered rule. `sources` holds `ruling` where some of it is our own decision."""

    id: str
    section: str
    text: str
    sources: tuple[str, ...]


def read_reference(package: str) -> dict[str, Rule]:
    """The rules in the package's `rules.md`, by id.

    A rule is a line `- **ID** text`, with the indented lines and the table that follow it.
    """
    found: dict[str, tuple[str, list[str]]] = {}
    section = ""
    lines: list[str] = []
    for line in files(package).joinpath("rules.md").read_text("utf-8").splitlines():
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
