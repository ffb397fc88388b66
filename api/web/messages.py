"""The pages' own words in one language, as `language.ts` takes them."""

from collections.abc import Sequence
from functools import cache
from gettext import c2py
from importlib.resources import files
from io import BytesIO

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from msgspec import Struct

from dungeonlog.core.engine.text.languages import CORE, ENGLISH, languages


class PageMessages(Struct, frozen=True):
    language: str
    languages: list[tuple[str, str]]
    messages: dict[str, list[str]]
    """By the English, each plural form."""
    plurals: list[int]
    """Which form each number below 200 takes. Past that, every language repeats itself."""


@cache
def page_messages(language: str) -> PageMessages:
    source = files(CORE) / "locale" / f"{language}.po"
    catalogue = Catalog() if language == ENGLISH else read_po(BytesIO(source.read_bytes()))
    messages = {
        _forms(one.id)[0]: _forms(one.string)
        for one in catalogue
        if any(path.startswith("clients/web/") for path, _ in one.locations)
        and one.string
        and all(_forms(one.string))
        and not one.fuzzy
    }
    own_names = [(_tag(one), Locale.parse(one).get_display_name() or one) for one in languages()]
    plurals = list(map(c2py(catalogue.plural_expr), range(200)))
    return PageMessages(_tag(language), own_names, messages, plurals)


def _forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _tag(language: str) -> str:
    return language.replace("_", "-")
