"""`dungeonlog serve`."""

import os
from argparse import Namespace
from dataclasses import fields

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.http.serving import serve
from dungeonlog.api.server.settings import Settings

_SECRETS = ("operator_key", "metrics_token")
"""They have no flags, as other users of the machine can read a command line."""


def run(args: Namespace) -> int:
    secrets = {name: os.environ.get(f"DUNGEONLOG_{name.upper()}", "").strip() for name in _SECRETS}
    given = Namespace(**vars(args), **secrets)
    serve(Settings(**{field.name: getattr(given, field.name) for field in fields(Settings)}))
    return FINE
