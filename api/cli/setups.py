"""A game's options and content, as the command line gives them."""

import json
from collections.abc import Iterable
from pathlib import Path

import msgspec

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.replays.format.json_input import parse, read_bytes, unwrap


def read_options(ruleset: AnyRuleset, base: Data, texts: Iterable[str]) -> Data:
    """The `base` options, with each `K=V` of `texts` put in."""
    chosen = msgspec.to_builtins(base) | dict(map(_read_option, texts))
    try:
        options: Data = msgspec.convert(chosen, ruleset.options_type)
    except msgspec.ValidationError as error:
        known = ", ".join(base.__struct_fields__)
        raise UnusableInput(f"--option: {error}. The options are {known}.") from error
    return options


def _read_option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise UnusableInput(f"--option takes K=V, such as {text}=true.")
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def read_content(ruleset: AnyRuleset, name: str | None) -> str | Pack:
    if name is None or name in ruleset.packs:
        return name or ruleset.default_pack
    try:
        document = json.dumps(parse(unwrap(read_bytes(Path(name)))))
        pack: Pack = msgspec.json.decode(document, type=ruleset.pack_type)
    except OSError as error:
        known = ", ".join(ruleset.packs)
        detail = f"{name} cannot be read: {error.strerror}. Name a pack file, or one of {known}."
        raise UnusableInput(detail) from error
    except ValueError as error:
        raise UnusableInput(f"{name} is not a pack for {ruleset.name}: {error}.") from error
    return pack
