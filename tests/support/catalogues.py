"""Finds the messages in the source. As a program, it brings the `.po` files up to them."""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from dungeonlog.core.engine.text.languages import NOUN, languages

ROOT = Path(__file__).parents[2]
GAMES = sorted(path.parent for path in ROOT.glob("core/games/*/ruleset.py"))
FOLDERS = [ROOT / "core", *GAMES]
_SENTENCES = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
_IN_TEMPLATES = {"parse_template_string": True, "jsx": True}


def sources(folder):
    """The table's catalogue serves all that is not a game."""
    if folder in GAMES:
        return sorted(folder.rglob("*.py"))
    found = (path for top in ("core", "api", "replays") for path in (ROOT / top).rglob("*.py"))
    scripts = sorted(ROOT.glob("clients/web/src/**/*.ts*"))
    return sorted(path for path in found if "games" not in path.parts[:-1]) + scripts


def template(folder):
    messages = Catalog()
    for path in sources(folder):
        place = [(path.relative_to(ROOT).as_posix(), None)]
        for keywords, fixed in ((_SENTENCES, None), ({"noun": None}, NOUN)):
            found = extract_from_file(
                "python" if path.suffix == ".py" else "javascript",
                path,
                keywords,
                ["Translators:"],
                _IN_TEMPLATES,
            )
            for _, message, comments, context in found:
                messages.add(message, None, place, auto_comments=comments, context=fixed or context)
    return messages


def catalogue(folder, language):
    path = folder / "locale" / f"{language}.po"
    if path.exists():
        return read_po(BytesIO(path.read_bytes()))
    nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")
    now = datetime.now(UTC)
    return Catalog(language, None, "", "dungeonlog", "1", revision_date=now, fuzzy=False, **nobody)


def update(folder, language):
    messages = catalogue(folder, language)
    messages.update(template(folder), no_fuzzy_matching=True, update_creation_date=False)
    for message in messages:
        # A noun's forms differ by language, and gettext's tools would take that for a fault.
        message.flags -= {"python-brace-format", "python-format"}
    (folder / "locale").mkdir(exist_ok=True)
    with (folder / "locale" / f"{language}.po").open("wb") as file:
        write_po(file, messages, width=100, ignore_obsolete=True)


if __name__ == "__main__":
    for language in sys.argv[1:] or languages()[1:]:
        for folder in FOLDERS:
            update(folder, language)
