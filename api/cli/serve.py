"""`dungeonlog serve`."""

import os
from argparse import Namespace
from dataclasses import fields

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.http.serving import serve
from dungeonlog.api.server.settings import Settings


def run(args: Namespace) -> int:
    # The key has no flag, as other users of the machine can read a command line.
    key = os.environ.get("DUNGEONLOG_OPERATOR_KEY", "").strip()
    flags = {f.name: getattr(args, f.name) for f in fields(Settings) if f.name != "operator_key"}
    serve(Settings(operator_key=key, **flags))
    return FINE
