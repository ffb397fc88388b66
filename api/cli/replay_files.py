"""The replays that a command line names: a file, or all in a folder."""

import os
from pathlib import Path
from typing import NoReturn

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.replays.format.json_input import STANDARD_INPUT

# macOS's attributes of a file, and Emacs's lock on it. Any other hidden file may be a replay.
_SIDECARS = ("._", ".#")


def replays_in(named: Path) -> list[Path]:
    try:
        if named == STANDARD_INPUT or not named.is_dir():
            return [named]
    except OSError as error:
        _unlisted(error)
    paths = sorted(
        Path(folder, name)
        for folder, _, names in os.walk(named, onerror=_unlisted)
        for name in names
        if name.lower().endswith((".json", ".json.gz")) and not name.startswith(_SIDECARS)
    )
    if not paths:
        raise UnusableInput(f"{named} holds no .json or .json.gz file. Name the replays instead.")
    return paths


def _unlisted(error: OSError) -> NoReturn:
    raise UnusableInput(f"{error.filename} cannot be read: {error.strerror}.") from error
