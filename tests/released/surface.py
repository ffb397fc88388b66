"""What programs can call: the command line, and the public Python names with their parameters."""

import inspect
import re
from argparse import _SubParsersAction
from contextlib import suppress
from pkgutil import resolve_name
from unittest.mock import patch

import dungeonlog
from dungeonlog import rules
from dungeonlog.api.cli.parser import build_parser
from tests.support.server import ROOT

# A program is handed these, or catches them, and never makes one.
MADE_BY_US = {"Game", "Position", "Play", "Narrator", "Viewer"}
MADE_BY_US |= {"DungeonlogError", "Refusal", "RuleCrash", "UnusableInput"}


def command_line():
    """Each command's flags, and its arguments by their place."""
    with patch.dict("os.environ", clear=True):
        (commands,) = (a for a in build_parser()._actions if isinstance(a, _SubParsersAction))
    found = {}
    for name, command in commands.choices.items():
        arguments = [action for action in command._actions if not action.option_strings]
        found[name] = {}
        for action in command._actions:
            for flag in action.option_strings or [f"argument {arguments.index(action)}"]:
                variable = re.search(r"DUNGEONLOG_\w+", action.help or "")
                found[name][flag] = {
                    "required": action.required,
                    "takes a value": action.nargs != 0,
                    "variable": variable and variable[0],
                }
    return found


def agenda_names():
    """Those that docs/add-a-game.md lists."""
    page = (ROOT / "docs/add-a-game.md").read_text("utf-8")
    return set(re.findall(r"`agenda\.(\w+)`", page))


def python_names():
    """Today's, each with its members."""
    paths = [f"{home.__name__}.{name}" for home in (dungeonlog, rules) for name in home.__all__]
    paths += [f"dungeonlog.rules.agenda.{name}" for name in agenda_names()]
    members = [
        f"{path}.{member}"
        for path in paths
        if inspect.isclass(thing := resolve_name(path))
        for member in vars(thing)
        if not member.startswith("_")
    ]
    return calls_of([*paths, *members])


def calls_of(paths):
    """The parameters of each of these dotted names that exists."""
    found = {}
    for path in paths:
        with suppress(AttributeError, ImportError):
            thing = resolve_name(path)
            found[path] = {} if path.rpartition(".")[2] in MADE_BY_US else _parameters(thing)
    return found


def _parameters(thing):
    if not (inspect.isfunction(thing) or inspect.isclass(thing)):
        return {}
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return {}
    return {
        p.name: {
            "place": None if p.kind is p.KEYWORD_ONLY else place,
            "required": p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD),
        }
        for place, p in enumerate(parameters)
    }


def broken_calls(released, today):
    """Both are of names, each with its parameters."""
    for name, old in released.items():
        if name not in today:
            yield f"{name} is gone"
            continue
        for parameter, new in today[name].items():
            if new["required"] and not old.get(parameter, {}).get("required"):
                yield f"{name} now needs {parameter}"
        for parameter, about in old.items():
            new = today[name].get(parameter)
            if new is None:
                yield f"{name} has lost {parameter}"
            elif any(v is not None and new[k] != v for k, v in about.items() if k != "required"):
                yield f"{name} takes {parameter} otherwise"
