"""`dungeonlog serve`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import Meta

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.server.settings import Settings
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.store.data_folder import is_backup

_DEFAULTS = Settings()


def run(
    *,
    replay: Annotated[
        Path | None, Parameter(help="Serve only that game, and keep nothing.")
    ] = None,
    at: Annotated[
        int | None, Meta(ge=1), Parameter(help="The replay's version; by default, the last.")
    ] = None,
    seed: Annotated[
        str | None, Parameter(help="For the draws that the replay does not hold.")
    ] = None,
    settings: Settings = _DEFAULTS,
) -> int:
    # The HTTP framework is slow to import, and `--help` does without it.
    from dungeonlog.api.cli.server.replay_server import serve_replay
    from dungeonlog.api.http.serving import serve

    key = os.environ.get("DUNGEONLOG_OPERATOR_KEY", "").strip()
    token = os.environ.get("DUNGEONLOG_METRICS_TOKEN", "").strip()
    settings = replace(settings, operator_key=key, metrics_token=token)
    if replay:
        serve_replay(settings, replay, at, ascii(seed or "0"))
        return FINE
    if (at, seed) != (None, None):
        raise UnusableInput("--at and --seed go with --replay. Name a replay, or leave them out.")
    if is_backup(settings.data):
        # The usual flags name the live server's databases, which a backup must leave alone.
        settings = replace(settings, postgres=None, redis=None, workers=1, no_projections=False)
    serve(settings)
    return FINE
