"""`dungeonlog serve`."""

import os
from dataclasses import replace

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.api.server.settings import Settings
from dungeonlog.core.store.data_folder import is_backup

_DEFAULTS = Settings()


def run(*, settings: Settings = _DEFAULTS) -> int:
    # The HTTP framework is slow to import, and `--help` does without it.
    from dungeonlog.api.http.serving import serve

    key = os.environ.get("DUNGEONLOG_OPERATOR_KEY", "").strip()
    token = os.environ.get("DUNGEONLOG_METRICS_TOKEN", "").strip()
    if is_backup(settings.data):
        # The usual flags name the live server's databases, which a backup must leave alone.
        settings = replace(settings, postgres=None, redis=None, workers=1, no_projections=False)
    serve(replace(settings, operator_key=key, metrics_token=token))
    return FINE
