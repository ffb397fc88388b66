"""`dungeonlog COMMAND`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from dungeonlog.api.cli.parser import build_parser
from dungeonlog.api.cli.terminal import UNUSABLE, complain
from dungeonlog.api.server.gc_tuning import tune_gc
from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.engine.text.languages import ENGLISH, speaking


def main(argv: Sequence[str] | None = None) -> int:
    args: argparse.Namespace = build_parser().parse_args(argv)
    try:
        command = import_module(f"dungeonlog.api.cli.{args.command.replace('-', '_')}")
        tune_gc()
        with speaking(getattr(args, "lang", ENGLISH)):
            status: int = command.run(args)
        sys.stdout.flush()
    except DungeonlogError as error:
        complain(str(error))
        return UNUSABLE
    except MemoryError:
        complain("There is not enough memory. Allow more, or give the command less to do.")
        return UNUSABLE
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
