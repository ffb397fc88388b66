"""The flags that several commands take, and how any number or setting is read."""

import os
import re
from pathlib import Path
from typing import Annotated, get_args

from cyclopts import App, Argument, ArgumentCollection, Parameter, Token
from msgspec import Meta

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.text.languages import ENGLISH, languages

AsJson = Annotated[bool, Parameter("--json", help="Report as JSON.")]
AsSeat = Annotated[int | None, Parameter(help="By default, as the referee sees it.")]
Jobs = Annotated[
    int | None, Meta(ge=1, le=256), Parameter(help="Processes; by default, one for each core.")
]
Lang = Annotated[str, Parameter(help=f"{', '.join(languages())}; any other gives {ENGLISH}.")]
"""`main` runs a command in the language of its `lang`."""
Minor = Annotated[bool, Parameter("--all", help="Also tell the bookkeeping.")]
Out = Annotated[Path | None, Parameter(help="By default, standard output.")]
ReplayFile = Annotated[Path, Parameter(help="A replay, or - for standard input.")]
RulesetId = Annotated[str, Parameter("RULESET")]

_MOST = 10**12


def variable_of(argument: Argument) -> str | None:
    """Only a field of the server's settings has one."""
    groups = argument.parameter.group
    if argument.keys and isinstance(groups, tuple) and groups[0].name.startswith("Settings"):
        return f"DUNGEONLOG_{argument.field_info.name.upper()}"
    return None


def read_variables(_app: App, _commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
    """Unlike Cyclopts's own reader, it takes an empty variable as unset, as Compose leaves them."""
    for argument in arguments:
        variable = variable_of(argument)
        if (
            variable
            and argument.parse
            and not argument.has_tokens
            and (text := os.getenv(variable))
        ):
            if argument.hint is bool:
                # Anything but a clear no is a yes, so that a typo does not leave a server open.
                text = str(text.strip().lower() not in ("", "0", "false", "no", "off"))
            argument.append(Token(keyword=variable, value=text, source="env"))


def check_numbers(_app: App, _commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
    """An `int` is whole, from 0 or within its `Meta`, and a `float` is a number of seconds."""
    for argument in arguments:
        kinds = () if argument.parameter.converter else (argument.hint, *get_args(argument.hint))
        metas = (one for one in get_args(argument.field_info.annotation) if isinstance(one, Meta))
        bounds = next(metas, Meta())
        least, most = bounds.ge or 0, bounds.le or _MOST
        for token in argument.tokens:
            text, fault = token.value, f"{token.keyword}: {token.value!r} is not"
            if int in kinds and not (
                re.fullmatch(r"\d{1,13}", text) and least <= int(text) <= most
            ):
                span = f"from {least}" + (f" to {most}" if bounds.le else "")
                raise UnusableInput(f"{fault} a whole number {span}.")
            if float in kinds and not (re.fullmatch(r"\d{1,6}(\.\d+)?", text) and float(text)):
                raise UnusableInput(f"{fault} a number of seconds above 0.")
