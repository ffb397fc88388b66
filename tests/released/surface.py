"""What programs can call: the command line, and the public Python names with their parameters."""

import inspect
import re
from contextlib import suppress
from pkgutil import resolve_name

import dungeonlog
from dungeonlog import rules
from dungeonlog.api.cli.flags import variable_of
from dungeonlog.api.cli.main import app
from tests.support.server import ROOT

# A program is handed these, or catches them, and never makes one.
MADE_BY_US = {"Game", "Position", "Play", "Narrator", "Viewer"}
MADE_BY_US |= {"DungeonlogError", "Refusal", "RuleCrash", "UnusableInput"}


def command_line():
    """Each command's flags, and its arguments by their place."""
    return {name: _flags(app[name]) for name in app if name not in app.help_flags}


def _flags(command):
    found = dict.fromkeys(command.help_flags, _flag(takes_a_value=False))
    if command.default_command is None:
        return found | {"argument 0": _flag(required=True)}
    for argument in command.assemble_argument_collection():
        if argument.parse and not argument.children:
            names = argument.names if argument.index is None else [f"argument {argument.index}"]
            about = _flag(argument.required, not argument.is_flag(), variable_of(argument))
            found |= dict.fromkeys(names, about)
    return found


def _flag(required=False, takes_a_value=True, variable=None):
    return {"required": required, "takes a value": takes_a_value, "variable": variable}


def agenda_names():
    """Those that docs/guides/add-a-game.md lists."""
    page = (ROOT / "docs/guides/add-a-game.md").read_text("utf-8")
    return set(re.findall(r"`agenda\.(\w+)`", page))


def python_names():
    """Today's, each with its members."""
    paths = [f"{home.__name__}.{name}" for home in (dungeonlog, rules) for name in home.__all__]
    paths += [f"dungeonlog.rules.agenda.{name}" for name in agenda_names()]
    members = [
        f"{path}.{member}"
        for path in paths
        if inspect.isclass(thing := resolve_name(path))
        for base in thing.__mro__
        if base is thing or base.__name__ == "BaseGame"
        for member in vars(base)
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
