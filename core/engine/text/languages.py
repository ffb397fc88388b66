"""The reader's language, and gettext catalogues to put sentences into it.

English is the source language. A package's translations are its `locale/LANGUAGE.po` files.
"""

import gettext
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import TypeVar, TypeVarTuple

ENGLISH = "en"
CORE = "dungeonlog.core"
NOUN = "noun"
"""The context of a noun's message."""

_CACHED_CALLS = 12
_REMEMBERED_SENTENCES = 256

A = TypeVarTuple("A")
R = TypeVar("R")

language: ContextVar[str] = ContextVar("language", default=ENGLISH)
"""It decides wording alone: no rule and no stored event depends on it."""
_translated: ContextVar[deque[str] | None] = ContextVar("translated", default=None)


@cache
def languages() -> tuple[str, ...]:
    """English, and each that the table has a catalogue for."""
    names = (path.name for path in files(CORE).joinpath("locale").iterdir())
    return ENGLISH, *sorted(name[:-3] for name in names if name.endswith(".po") and name[0] != ".")


def best_language(*wanted: str) -> str:
    """The first that we have, or else English. `fr-CA` will take `fr`."""
    return next(filter(None, map(installed_language, wanted)), ENGLISH)


def installed_language(tag: str) -> str | None:
    known = {name.lower(): name for name in languages()}
    tag = tag.lower().replace("-", "_")
    return known.get(tag) or known.get(tag.partition("_")[0])


def language_tag(name: str) -> str:
    """As HTTP writes it: `pt-BR` for gettext's `pt_BR`."""
    return name.replace("_", "-")


def speak(wanted: str) -> None:
    """Sets the language for the rest of this task, and notes translations for `language_of`."""
    language.set(wanted)
    _translated.set(None if wanted == ENGLISH else deque(maxlen=_REMEMBERED_SENTENCES))


def language_of(text: str) -> str:
    """The reader's language if the text begins with one of this task's last translations.

    Any other is English: it is for programmers, or its catalogue lacks it.
    """
    # A copy, as another thread may add to it.
    recent = tuple(_translated.get() or ())
    return language.get() if any(f"{text} ".startswith(f"{one} ") for one in recent) else ENGLISH


def _noted(translation: str) -> str:
    if (recent := _translated.get()) is not None:
        recent.append(translation)
    return translation


@contextmanager
def speaking(wanted: str) -> Iterator[None]:
    before = language.set(best_language(wanted))
    try:
        yield
    finally:
        language.reset(before)


def N_(message: str) -> str:
    """Marks a message in a table of constants, for `tr` to translate when it is used."""
    return message


def _filled(message: str, parameters: dict[str, object]) -> str:
    """A translation may ask for a form of any text, such as a player's name."""
    for name, value in parameters.items() if ":" in message else ():
        if isinstance(value, str) and f"{{{name}:" in message:
            parameters[name] = Noun(value)
    return message.format_map(parameters)


class Catalogue:
    """One package's messages. Each is a whole sentence or label, with `{named}` parameters."""

    def __init__(self, package: str) -> None:
        self._package = package

    def tr(self, message: str, /, **parameters: object) -> str:
        if (wanted := language.get()) != ENGLISH:
            found = _translations(self._package, wanted).gettext(message)
            if found != message:
                return _noted(_filled(found, parameters) if parameters else found)
        return message.format_map(parameters) if parameters else message

    def trn(self, one: str, several: str, n: int, /, **parameters: object) -> str:
        """The form that suits the number, which is the parameter `{n}`."""
        parameters["n"] = n
        if (wanted := language.get()) != ENGLISH:
            found = _translations(self._package, wanted).ngettext(one, several, n)
            sentence = _filled(found, parameters)
            return sentence if found in (one, several) else _noted(sentence)
        return (one if n == 1 else several).format_map(parameters)

    def trc(self, context: str, message: str, /, **parameters: object) -> str:
        """For an English message that stands for two things."""
        if (wanted := language.get()) != ENGLISH:
            message = _translations(self._package, wanted).pgettext(context, message)
        return _filled(message, parameters) if parameters else message

    @staticmethod
    def cached(function: Callable[[*A], R]) -> Callable[[*A], R]:
        """Keeps the last few results of a function that makes words, each with its language.

        Arguments are compared, as a view cannot be hashed and a pack is slow to.
        """
        recent: deque[tuple[object, R]] = deque(maxlen=_CACHED_CALLS)

        def cached(*arguments: *A) -> R:
            asked = language.get(), arguments
            # A copy, as another thread may add to it.
            for known, result in tuple(recent):
                if known == asked:
                    return result
            result = function(*arguments)
            recent.appendleft((asked, result))
            return result

        return cached

    def noun(self, message: str, /) -> "Noun":
        """A thing's name with its class after a bar, such as "troll|a". It is translated late."""
        return Noun(message, self)


class Noun:
    """A parameter that a sentence can ask for in one of its forms, as in `{monster:the}`.

    Each language says which classes of noun it has, and which forms, in the message `_CLASSES`. A
    form that begins with a capital gives the same with a capital, and `{monster:Bare}` the name.
    """

    def __init__(self, message: str, catalogue: Catalogue | None = None) -> None:
        """With no catalogue it is someone's own text, which is shown as written."""
        self._message = message
        self._catalogue = catalogue
        self._forms: dict[tuple[str, str], str] = {}

    def __str__(self) -> str:
        return format(self)

    def __format__(self, form: str) -> str:
        key = language.get(), form
        if (known := self._forms.get(key)) is None:
            known = self._forms[key] = self._in_form(*key)
        return known

    def _in_form(self, wanted: str, form: str) -> str:
        name, kind = self._message, ""
        if self._catalogue:
            name, _, kind = self._catalogue.trc(NOUN, name).partition("|")
        # A game that lacks this language keeps its English nouns.
        classes = _noun_classes(ENGLISH) | _noun_classes(wanted)
        if not kind:
            kind = "name'" if "name'" in classes and _elides(name, wanted) else "name"
        pattern = classes.get(kind, {}).get(form.lower(), "*")
        words = pattern.replace("*", name)
        is_as_written = self._catalogue is None and pattern.startswith("*")
        return words[:1].upper() + words[1:] if form[:1].isupper() and not is_as_written else words


core = Catalogue(CORE)
tr, trn, trc = core.tr, core.trn, core.trc

# Translators: a line for each class of noun, with its forms. `*` stands for the noun. The class
# `name` is for a noun that has none, such as a name from a custom pack.
_CLASSES = N_("name: the=*, a=*\na: the=the *, a=a *\nan: the=the *, a=an *\nsome: the=the *, a=*")


# Translators: the first letters that give a name the class `name'`, if the language has that class.
_VOWELS = N_("aeiou")


def _elides(name: str, wanted: str) -> bool:
    first = unicodedata.normalize("NFD", name.lower())[:1]
    return bool(first) and first in _translations(CORE, wanted).gettext(_VOWELS)


@cache
def _noun_classes(wanted: str) -> dict[str, dict[str, str]]:
    with speaking(wanted):
        lines = (line.partition(": ") for line in tr(_CLASSES).splitlines())
    return {
        kind: dict(form.partition("=")[::2] for form in forms.split(", "))
        for kind, _, forms in lines
    }


@cache
def _translations(package: str, wanted: str) -> gettext.NullTranslations:
    """Compiled as it is first used, so that there is no second file to keep in step."""
    # Babel is slow to import, and English needs none of it.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    source, compiled = files(package) / "locale" / f"{wanted}.po", BytesIO()
    if not source.is_file():
        return gettext.NullTranslations()
    write_mo(compiled, read_po(BytesIO(source.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
