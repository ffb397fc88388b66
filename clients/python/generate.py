"""Write the library's generated modules, or with --check fail if they are not current.

`types.py` comes from the OpenAPI description. `_generated.py` has each ruleset's overloads, and
the blocking form of each asynchronous method, so that no logic is written twice.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from typing import Any

PACKAGE = Path(__file__).parent / "src/dungeonlog_client"
DESCRIPTION = Path(__file__).parents[2] / "openapi/openapi.json"
HEADER = "# Written by clients/python/generate.py. Do not edit.\n"
REFERENCE = re.compile(r'"#/components/schemas/(\w+)"')
UNTYPED = re.compile(r"\bAny([A-Z]\w+)")
# These are written by hand, in _blocking.py.
NOT_WRAPPED = ("close", "on_status", "replaying", "subscribe")

Method = ast.FunctionDef | ast.AsyncFunctionDef

MODULE = '''
from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, Unpack, overload

from dungeonlog_client._blocking import BlockingClient, BlockingTable
from dungeonlog_client._client import UntypedClient
from dungeonlog_client._keep import Keep
from dungeonlog_client._shapes import {shapes}
from dungeonlog_client._table import AsyncTable
from dungeonlog_client._transport import Transport

if TYPE_CHECKING:
    from dungeonlog_client import types

class AsyncClient(UntypedClient):
    """A dungeonlog server, for asyncio. A ruleset's id chooses the types of its games."""

    if TYPE_CHECKING:
{overloads}

class Table(BlockingTable[View, Event, Action]):
    """One game, as one caller sees it. A method that changes it returns once `view` shows that."""

{table}

class Client(BlockingClient):
    """A dungeonlog server. A ruleset's id chooses the types of its games."""

{client}
'''


def run(*command: str, text: str = "") -> str:
    return subprocess.check_output([sys.executable, "-m", *command], input=text, encoding="utf-8")


def types_module(description: Any) -> str:
    """Without the games' replays, which are half of the description and which no method types."""
    schemas = description["components"]["schemas"]
    paths = [v for path, v in description["paths"].items() if not path.endswith("{id}/replay")]
    wanted: set[str] = set()
    found = set(REFERENCE.findall(json.dumps(paths)))
    while found:
        wanted |= found
        found = set(REFERENCE.findall(json.dumps([schemas[name] for name in found]))) - wanted
    kept = {name: schemas[name] for name in sorted(wanted)}
    with TemporaryDirectory() as folder:
        source = Path(folder, "openapi.json")
        source.write_text(json.dumps(description | {"paths": {}, "components": {"schemas": kept}}))
        return run(
            "datamodel_code_generator",
            *("--input", str(source), "--input-file-type", "openapi"),
            *("--output-model-type", "typing.TypedDict", "--no-use-closed-typed-dict"),
            *("--target-python-version", "3.11", "--formatters", "builtin"),
            *("--use-schema-description", "--use-field-description", "--strict-nullable"),
            *("--custom-file-header", "# ruff: noqa"),
        )


def prefixes(description: Any) -> dict[str, str]:
    """By ruleset's id, what the names of its types begin with."""
    return {
        found[1]: REFERENCE.findall(json.dumps(path["post"]["requestBody"]))[0].removesuffix(
            "NewGame"
        )
        for name, path in description["paths"].items()
        if (found := re.fullmatch(r"/v1/([^/]+)/games", name))
    }


def methods(*modules: str) -> Iterator[Method]:
    for module in modules:
        for node in ast.parse((PACKAGE / module).read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                yield from (method for method in node.body if isinstance(method, Method))


def is_wrapped(method: Method) -> bool:
    return not method.name.startswith("_") and method.name not in NOT_WRAPPED


def signature(method: Method) -> str:
    assert method.returns
    return f"def {method.name}({ast.unparse(method.args)}) -> {ast.unparse(method.returns)}:"


def overloads(head: str, rulesets: dict[str, str]) -> str:
    if not UNTYPED.search(head):
        return ""
    forms = [head]
    if "**fields: AnyNewGame" in head:  # As keywords, or as one dict.
        forms = [
            head.replace("request: AnyNewGame | None=None, ", ""),
            head.replace(" | None=None, **fields: AnyNewGame", ""),
        ]
    heads = [
        UNTYPED.sub(
            rf"types.{prefix}\1", re.sub(r"(\*\*\w+): (Any\w+)", r"\1: Unpack[\2]", form)
        ).replace("ruleset: str", f"ruleset: Literal[{id!r}]")
        for id, prefix in rulesets.items()
        for form in forms
    ]
    return "".join(f"@overload\n{one} ...\n" for one in [*heads, head])


def asynchronous(method: Method, rulesets: dict[str, str]) -> str:
    """Only a type checker reads these. The method itself is inherited."""
    heads = overloads(f"async {signature(method)}", rulesets)
    return heads and f"{heads}async def {method.name}(self, *_: Json, **__: Json) -> Json: ...\n"


def blocking(method: Method, rulesets: dict[str, str]) -> str:
    head, takes = signature(method), method.args
    arguments = [one.arg for one in takes.args[1:]]
    arguments += [f"{one.arg}={one.arg}" for one in takes.kwonlyargs]
    arguments += [f"**{takes.kwarg.arg}"] if takes.kwarg else []
    call = f"self._async.{method.name}({', '.join(arguments)})"
    if method.name == "__init__":
        body = f"super().__init__(UntypedClient({', '.join(arguments)}))"
    elif method.decorator_list:
        head, body = f"@property\n{head}", f"return self._async.{method.name}"
    elif "-> AsyncIterator" in head:
        body = f"return self._loop.iterate({call})"
    elif "-> AsyncTable" in head:
        body = f"return Table(self._loop.run({call}), self._loop)"
    elif "AsyncDraw" in head:
        body = f"return self._loop.run_drawing(lambda draw: {call}, draw)"
    elif isinstance(method, ast.AsyncFunctionDef):
        body = f"return self._loop.run({call})"
    else:
        body = f"return {call}"
    head = head.replace("-> Async", "-> ").replace("AsyncDraw", "Draw")
    if docstring := ast.get_docstring(method):
        body = f'"""{docstring}\n"""\n{body}'
    return f"{overloads(head, rulesets)}{head}\n{indent(body, '    ')}\n"


def classes_module(rulesets: dict[str, str]) -> str:
    client = [m for m in methods("_client.py") if is_wrapped(m) or m.name == "__init__"]
    table = filter(is_wrapped, methods("_live.py", "_table.py"))
    parts = {
        "overloads": indent("".join(asynchronous(m, rulesets) for m in client), " " * 8),
        "table": indent("".join(blocking(m, rulesets) for m in table), " " * 4),
        "client": indent("".join(blocking(m, rulesets) for m in client), " " * 4),
    }
    declared = re.findall(r"^(?:class )?([A-Z]\w+)", (PACKAGE / "_shapes.py").read_text(), re.M)
    shapes = sorted(set(declared) & set(re.findall(r"\w+", "".join(parts.values()))))
    return MODULE.format(shapes=", ".join(shapes), **parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    description = json.loads(DESCRIPTION.read_bytes())
    for path, code in (
        (PACKAGE / "types.py", types_module(description)),
        (PACKAGE / "_generated.py", classes_module(prefixes(description))),
    ):
        formatted = run("ruff", "format", "--stdin-filename", str(path), text=HEADER + code)
        if not check:
            path.write_text(formatted, "utf-8")
        elif path.read_text("utf-8") != formatted:
            sys.exit(f"{path} is out of date. Run: python clients/python/generate.py")


if __name__ == "__main__":
    main()
