"""The command line, run in this process."""

import io
import os
import sys
from contextlib import chdir
from functools import cache
from importlib.metadata import distributions
from subprocess import CompletedProcess
from unittest.mock import patch

from dungeonlog.api.cli.main import app, main
from dungeonlog.api.cli.replay import jobs
from dungeonlog.core.engine.runtime import registry
from tests.support.server import ROOT, environment

FAULTY = str(ROOT / "tests/faulty_plugin")


@cache
def _with_faulty():
    (plugin,) = distributions(path=[FAULTY])
    return registry._entries() | {entry.name: entry for entry in plugin.entry_points}


def settings_from(*flags, **env):
    """What `dungeonlog serve` would start with."""
    with patch.dict(os.environ, environment(**env), clear=True):
        _, given, _ = app.parse_args(["serve", *map(str, flags)])
    given.apply_defaults()
    return given.arguments["settings"]


def run_cli(*args, cwd=None, typed="", **env):
    """As `dungeonlog` of tests/support/server.py, with `typed` on standard input."""
    argv = list(map(str, args))
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(text.encode(errors="surrogateescape")), "utf-8")
        for text in (typed, "", "")
    )
    with (
        chdir(cwd or "."),
        patch.dict(os.environ, environment(**env), clear=True),
        patch.object(registry, "_entries", _with_faulty().copy),
        patch.object(jobs, "_cores", lambda: 1),
        patch.multiple(sys, stdin=stdin, stdout=stdout, stderr=stderr, path=[*sys.path, FAULTY]),
    ):
        status = main(argv)
    return CompletedProcess(
        argv, status, *(out.detach().getvalue().decode() for out in (stdout, stderr))
    )
