"""A game's seats, options and content, as the command line gives them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter
from msgspec import Meta
from msgspec.json import Decoder

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.text.documents import UNTYPED, parse_as, read_json
from dungeonlog.replays.format.json_input import OUT_OF_MEMORY, read_bytes, unwrap


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class Setup:
    seats: Annotated[int | None, Meta(ge=1)] = None
    """By default one for each player, or the fewest that the game takes."""
    bot: Sequence[str] = ()
    """Repeat it to fill the bots' seats in turn."""
    option: Sequence[str] = ()
    """K=V, where V is JSON or plain text. It may be repeated."""
    content: str | None = None
    """A built-in pack's id, or a pack file."""


DEFAULT_SETUP = Setup()


def read_options(ruleset: AnyRuleset, base: Data, texts: Iterable[str]) -> Data:
    """The `base` options, with each `K=V` of `texts` put in."""
    chosen = msgspec.to_builtins(base) | dict(map(_read_option, texts))
    try:
        options: Data = read_json(msgspec.json.encode(chosen), Decoder(ruleset.options_type))
    except ValueError as error:
        known = ", ".join(base.__struct_fields__)
        raise UnusableInput(f"--option: {error}. The options are {known}.") from error
    return options


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise UnusableInput(f"--option takes K=V, such as {text}=true.")
    try:
        return name, read_json(value.encode(), UNTYPED)
    except UnicodeError as error:
        raise UnusableInput(f"--option {text} is not Unicode text. Type it in UTF-8.") from error
    except ValueError:
        return name, value


def read_content(ruleset: AnyRuleset, name: str | None) -> str | Pack:
    if name is None or name in ruleset.packs:
        return name or ruleset.default_pack
    try:
        pack: Pack = parse_as(unwrap(read_bytes(Path(name))), ruleset.pack_type)
    except MemoryError as error:
        raise UnusableInput(f"{name} cannot be read: {OUT_OF_MEMORY}.") from error
    except OSError as error:
        known = ", ".join(ruleset.packs)
        detail = f"{name} cannot be read: {error.strerror}. Name a pack file, or one of {known}."
        raise UnusableInput(detail) from error
    except ValueError as error:
        raise UnusableInput(f"{name} is not a pack for {ruleset.name}: {error}.") from error
    return pack
