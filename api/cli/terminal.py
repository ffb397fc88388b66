"""What commands print, and how they exit."""

import json
import re
import sys
from pathlib import Path
from typing import TextIO

import msgspec

from dungeonlog.core.engine.errors import UnusableInput

FINE, FINDING, UNUSABLE = 0, 1, 2

# Python counts these as unprintable: fixed spaces, the joiners of scripts and emoji, a flag's tags,
# and the isolates round a name that is written from right to left.
_NEEDED = re.compile("[\xa0\u202f\u3000\u180e\u200c\u200d\u2068\u2069\U000e0020-\U000e007f]")


def say(line: str, stream: TextIO | None = None) -> None:
    """Print one line. Users' text may hold terminal escapes, so they are escaped."""
    stream = stream or sys.stdout
    plain = "".join(c if c.isprintable() or _NEEDED.match(c) else ascii(c)[1:-1] for c in line)
    print(plain.encode(stream.encoding, "backslashreplace").decode(stream.encoding), file=stream)


def say_json(report: object) -> None:
    say(json.dumps(msgspec.to_builtins(report)))


def complain(line: str) -> None:
    say(f"dungeonlog: {line}", sys.stderr)


def write_file(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise UnusableInput(
            f"{path} cannot be written: {error.strerror}. Name another place with --out."
        ) from error


def require_other_file(out: Path | None, source: Path) -> None:
    """No tool overwrites its input, under any of its names."""
    if out and out.exists() and source.exists() and out.samefile(source):
        raise UnusableInput(f"{out} is the input, which is never overwritten. Name another --out.")


def deliver(content: bytes, out: Path | None) -> None:
    if out:
        write_file(out, content)
    else:
        sys.stdout.buffer.write(content)
