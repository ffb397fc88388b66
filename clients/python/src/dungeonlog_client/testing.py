"""A throw-away server for a client's own tests."""

import json
import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike, fspath
from tempfile import TemporaryFile
from typing import TypedDict


class ServedSeat(TypedDict):
    seat: int
    token: str | None
    """None for a bot."""


@dataclass(frozen=True)
class ServedReplay:
    url: str
    game: str
    ruleset: str
    seats: list[ServedSeat]
    referee_token: str | None


@contextmanager
def serve_replay(
    file: str | PathLike[str],
    at: int | None = None,
    seed: int | str | None = None,
    command: str | Sequence[str] = "dungeonlog",
) -> Iterator[ServedReplay]:
    """Run `dungeonlog serve --replay` on a free port, until the block ends."""
    words = [command] if isinstance(command, str) else list(command)
    words += ["serve", f"--replay={fspath(file)}", "--port=0"]
    words += [f"--{k}={v}" for k, v in {"at": at, "seed": seed}.items() if v is not None]
    with (
        TemporaryFile("w+", encoding="utf-8", errors="replace") as log,
        subprocess.Popen(words, stdout=subprocess.PIPE, stderr=log, encoding="utf-8") as server,
    ):
        try:
            assert server.stdout
            first = server.stdout.readline()
            address = re.search(r"http://\S+", server.stdout.readline())
            if not address:
                log.seek(0)
                raise RuntimeError(f"The replay's server did not start: {log.read().strip()}")
            made = json.loads(first)
            yield ServedReplay(
                address[0], made["game"], made["ruleset"], made["seats"], made["referee_token"]
            )
        finally:
            server.terminate()
