"""`dungeonlog COMMAND`."""

import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter

from dungeonlog.api.cli.flags import check_numbers, read_variables
from dungeonlog.api.cli.terminal import FINE, UNUSABLE, complain
from dungeonlog.api.server.gc_tuning import tune_gc
from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.engine.text.languages import ENGLISH, speaking

app = App(
    name="dungeonlog",
    help="A rules server for dungeon board games, whose log can be trusted.",
    help_epilogue="Exit status: 0 fine, 1 a finding, 2 unusable input.",
    help_format="plaintext",
    help_formatter="plain",
    version_flags=(),
    config=(read_variables, check_numbers),
    default_parameter=Parameter(
        negative=(),
        allow_repeating=True,
        json_list=False,
        show_default=lambda it: str(it) if it else None,
    ),
    print_error=False,
    exit_on_error=False,
)


def _add(where: str, does: str, example: str, name: str = "") -> None:
    """A command is a module's `run`, or `module:function`, and its parameters are its flags.

    By default it has that module's or function's name. It is imported only when it is asked for.
    """
    module, _, function = where.partition(":")
    name = name or (function or module.rpartition(".")[2]).replace("_", "-")
    path = f"dungeonlog.api.cli.{module}:{function or 'run'}"
    epilogue = f"example: dungeonlog {name} {example}"
    app.command(path, name, help=does, help_epilogue=epilogue)


_add("server.serve", "Run the server.", "--port 8000 --data ./data")
_add("server.worker:worker", "Update read models, send webhooks.", "--postgres URL")
_add("server.worker:rebuild", "Build the read models anew.", "--only stats")
_add("store.export", "Write stored games' replays.", "GAME_ID --out game.json")
_add("store.importing", "Store finished games from replays.", "./replays", name="import")
_add("store.check:check", "Verify every stored game.", "--data ./data")
_add("store.check:acknowledge", "Set a game's known faults apart.", "GAME_ID --reason TEXT")
_add("store.backup:backup", "Copy the log, while it is live.", "--data ./data --out ./backup")
_add("store.backup:restore", "Fill a store from a backup.", "./backup --postgres URL")
_add("store.erase", "Erase a player from all their games.", "--player ann --data ./data")
_add("store.credentials:keys", "Replace the key that signs receipts.", "rotate")
_add("store.credentials:apps", "Add, list, rotate or remove apps.", "add 'Club bot'")
_add("replay.simulate", "Let bots play.", "RULESET --games 100 --bot greedy")
_add("replay.verify", "Check replays: chain, dice, then rules.", "game.json")
_add("replay.play", "Play against bots, or record a real table.", "RULESET --bot greedy")
_add("replay.show", "Narrate a replay, or show one version.", "game.json --at 12 --seat 0")
_add("replay.diff", "Compare two replays, or two versions.", "game.json --at 5 --at 9")
_add("replay.shrink", "Find a short game that fails alike.", "bug.json --out small.json")
_add("replay.convert:anonymise", "Remove names, text and times.", "bug.json --out anon.json")
_add("replay.convert:to_test", "Write a bug as a pytest file.", "small.json --out test_bug.py")
_add("replay.convert:html", "Write a page that steps through it.", "game.json --out game.html")
_add("replay.fixture", "Write what a seat's stream sent.", "game.json --seat 0 --out game.jsonl")
_add("replay.fork", "Make a live game from a replay.", "game.json --at 12 --data ./data")
app.command("dungeonlog.api.cli.replay.pack:actions", "pack", help="Export or check a pack.")


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        command, given, _ = app.parse_args(words)
        tune_gc()
        with speaking(given.arguments.get("lang", ENGLISH)):
            status: int | None = command(*given.args, **given.kwargs)
        sys.stdout.flush()
    except (CycloptsError, DungeonlogError) as error:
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
    if status is None:
        # Help was printed, which is bad usage unless it was asked for.
        return UNUSABLE if set(words).isdisjoint(app.help_flags) else FINE
    return status
