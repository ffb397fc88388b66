"""A game's options and content, as the command line gives them."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.json import Decoder

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.text.documents import UNTYPED, read_json
from dungeonlog.replays.format.json_input import OUT_OF_MEMORY, parse_as, read_bytes, unwrap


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
