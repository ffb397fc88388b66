"""The commands and their flags."""

import argparse
import os
import re
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path

from dungeonlog.api.server.settings import PUBLIC_RATE
from dungeonlog.core.engine.text.languages import ENGLISH, languages

_LEVELS = ("debug", "info", "warning", "error")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dungeonlog",
        description="A rules server for dungeon board games, whose log can be trusted.",
        epilog="Exit status: 0 fine, 1 a finding, 2 unusable input.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str, example: str) -> argparse.ArgumentParser:
        epilog = f"example: dungeonlog {name} {example}"
        return commands.add_parser(name, help=does, description=does, epilog=epilog)

    _serve(command("serve", "run the server", "--port 8000 --data ./data"))
    _simulate(command("simulate", "let bots play", "RULESET --games 100 --bot greedy"))
    _verify(command("verify", "check replays: chain, dice, then rules", "game.json"))
    _export(command("export", "write a stored game's replay", "GAME_ID --out game.json"))
    _check(command("check", "verify every stored game", "--data ./data"))
    _acknowledge(command("acknowledge", "set a game's known faults apart", "GAME_ID --reason TEXT"))
    _worker(command("worker", "update read models, send webhooks", "--postgres URL --redis URL"))
    _rebuild(command("rebuild", "build the read models anew", "--data ./data --only stats"))
    _backup(command("backup", "copy the log, while it is live", "--data ./data --out ./backup"))
    _restore(command("restore", "fill a store from a backup", "./backup --postgres URL"))
    _play(command("play", "play in the terminal against bots", "RULESET --bot greedy"))
    _show(command("show", "narrate a replay, or show one version", "game.json --at 12 --seat 0"))
    _diff(command("diff", "compare two replays, or two versions", "game.json --at 5 --at 9"))
    _shrink(command("shrink", "find a short game that fails alike", "bug.json --out small.json"))
    _rewrite(command("anonymise", "remove names, text and times", "bug.json --out anon.json"))
    _to_test(command("to-test", "write a bug as a pytest file", "small.json --out test_bug.py"))
    _html(command("html", "write a page that steps through it", "game.json --out game.html"))
    _fork(command("fork", "make a live game from a replay", "game.json --at 12 --data ./data"))
    _erase(command("erase", "erase a player from all their games", "--player ann --data ./data"))
    _keys(command("keys", "replace the key that signs receipts", "rotate --data ./data"))
    _apps(command("apps", "add, list, rotate or remove apps", "add 'Club bot' --data ./data"))
    _pack(command("pack", "export or check a content pack", "check my-box.json"))
    return parser


def _serve(command: argparse.ArgumentParser) -> None:
    _setting(command, "host", str, "127.0.0.1", "the address to listen on")
    _setting(command, "port", _number(0, 65_535), "8000", "the port, or 0 for any free one")
    _data(command)
    _setting(command, "cache-events", _number(1), "200000", "how many events stay in memory")
    _setting(command, "cache-mib", _number(1), "400", "about how much memory cached games may take")
    _setting(command, "workers", _number(1, 256), "1", "how many API processes share the port")
    _switch(command, "no-projections", "leave read models and webhooks to `dungeonlog worker`")
    _setting(command, "poll-seconds", _seconds, "0.2", "how often to look for others' writes")
    _switch(command, "closed", "only apps and the operator may create games")
    _setting(
        command,
        "anonymous-mib-per-day",
        _number(0),
        "1024",
        "what games created with no key may add to the store in 24 hours, for each process",
    )
    _setting(command, "max-streams", _number(0), "5000", "how many streams may be open at once")
    _setting(
        command,
        "max-streams-per-address",
        _number_or_auto,
        "auto",
        "auto is a fifth of --max-streams, and at least 20",
    )
    _setting(
        command, "max-game-mib", _number(1, 120), "120", "how large one game's events may grow"
    )
    _setting(
        command,
        "max-undo-text",
        _number(0),
        "200000",
        "characters that a seat may send with its undos in one game",
    )
    _setting(
        command,
        "max-reports",
        _number(0),
        "100",
        "bug reports that a seat or referee may file in one game",
    )
    _setting(
        command,
        "unwatched-bots-percent",
        _number(1, 100),
        "25",
        "the share of a core for games that only bots play and nobody watches",
    )
    _setting(command, "heartbeat-seconds", _seconds, "15", "how often an idle stream is pinged")
    _setting(command, "bot-pause-seconds", _seconds, "10", "how long bots wait after an undo")
    _setting(command, "cors-origins", _origins, "*", "the sites whose pages may call, with commas")
    _setting(
        command,
        "rate-limit",
        _number_or_auto,
        "auto",
        f"requests a second for each address; 0 is off; auto is {PUBLIC_RATE}, or off on loopback "
        "with no --trusted-proxies",
    )
    _setting(
        command,
        "app-rate-limit",
        _number_or_auto,
        "auto",
        "the same for each app's key; auto is ten times --rate-limit",
    )
    _setting(
        command, "trusted-proxies", _networks, "none", "whose X-Forwarded-For counts, with commas"
    )
    _webhook_networks(command)
    _setting(command, "stall-seconds", _seconds, "10", "how long a slow client is waited for")
    _setting(command, "log-level", _level, "info", f"one of {', '.join(_LEVELS)}")


def _simulate(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("ruleset", metavar="RULESET")
    add("--seats", type=_number(1), metavar="N", help="default: one for each bot, or the fewest")
    add("--games", type=_number(1), default=1, metavar="N")
    add("--seed", default="0", metavar="S", help="the same seed plays the same games")
    add("--bot", action="append", metavar="NAME", help="repeat it to fill the seats in turn")
    add("--option", action="append", default=[], metavar="K=V", help="V is JSON, or plain text")
    add("--content", metavar="PACK", help="a built-in pack's id, or a pack file")
    add("--vary", action="store_true", help="draw seats, other options and resignations at random")
    add("--out", type=Path, metavar="DIR", help="write each game's replay here")
    _jobs(command)
    _json(command)


def _verify(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a replay, a folder, or - for standard input",
    )
    command.add_argument("--all", action="store_true", help="list every event that fails")
    command.add_argument(
        "--head",
        action="append",
        default=[],
        type=_hash,
        metavar="HASH",
        help="a hash that you were shown in play, which the chain must hold",
    )
    command.add_argument(
        "--receipt", metavar="JWS", help="a signed receipt, which the chain must hold"
    )
    command.add_argument("--keys", type=Path, metavar="FILE", help="the server's jwks.json")
    _jobs(command)
    _json(command)


def _export(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", metavar="ID")
    command.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")
    _data(command)


def _acknowledge(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME_ID")
    either = command.add_mutually_exclusive_group(required=True)
    either.add_argument("--reason", metavar="TEXT", help="what happened, for `check` to show")
    either.add_argument("--withdraw", action="store_true", help="let its faults fail again")
    _data(command)


def _check(command: argparse.ArgumentParser) -> None:
    command.add_argument("--all", action="store_true", help="show every finding in full")
    _data(command)
    _json(command)


def _play(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("ruleset", metavar="RULESET")
    add("--seats", type=_number(1), metavar="N", help="default: you, and one for each bot")
    add("--bot", action="append", metavar="NAME", help="repeat it to fill the other seats in turn")
    add("--name", default="Player", help="what the narration calls you")
    add("--seed", metavar="S", help="the same seed gives the same dice")
    add("--option", action="append", default=[], metavar="K=V", help="V is JSON, or plain text")
    add("--content", metavar="PACK", help="a built-in pack's id, or a pack file")
    _out(command, "default: a new file named after the game")
    _narration(command)


def _show(command: argparse.ArgumentParser) -> None:
    _replay(command)
    command.add_argument("--at", type=_number(1), metavar="N", help="show this version's state")
    _seat(command)
    _narration(command)
    _json(command)


def _diff(command: argparse.ArgumentParser) -> None:
    _replay(command)
    command.add_argument("other", nargs="?", type=Path, metavar="OTHER")
    versions = "a version to compare; give it twice for one replay"
    command.add_argument(
        "--at", action="append", default=[], type=_number(1), metavar="N", help=versions
    )
    _seat(command)
    _narration(command)
    _json(command)


def _shrink(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    _replay(command)
    add("--out", type=Path, required=True, metavar="FILE")
    add("--seconds", type=_seconds, default=50.0, metavar="S", help="the time budget (default: 50)")
    add(
        "--test", metavar="COMMAND", help="run with a candidate's path; 0 means the bug still shows"
    )
    _json(command)


def _rewrite(command: argparse.ArgumentParser) -> None:
    _replay(command)
    _out(command, "default: standard output")


def _html(command: argparse.ArgumentParser) -> None:
    _rewrite(command)
    _lang(command)


def _to_test(command: argparse.ArgumentParser) -> None:
    _rewrite(command)
    meaning = "the record holds the bug, so expect what today's rules give"
    command.add_argument("--mended", action="store_true", help=meaning)


def _fork(command: argparse.ArgumentParser) -> None:
    _replay(command)
    command.add_argument("--at", type=_number(1), metavar="N", help="default: the last version")
    _data(command)
    _json(command)


def _erase(command: argparse.ArgumentParser) -> None:
    command.add_argument("--player", required=True, metavar="ID", help="their `player` label")
    command.add_argument("--app", metavar="ID", help="default: a label that no app owns")
    _data(command)
    _json(command)


def _apps(command: argparse.ArgumentParser) -> None:
    command.add_argument("action", choices=["add", "list", "rotate", "remove"])
    command.add_argument("app", nargs="?", metavar="APP", help="a name to add, or else an id")
    _data(command)
    _json(command)


def _pack(command: argparse.ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, what in (("export", "default pack"), ("schema", "JSON Schema for packs")):
        action = actions.add_parser(name, help=f"write a game's {what}")
        action.add_argument("ruleset", metavar="RULESET")
        _out(action, "default: standard output")
    check = actions.add_parser("check", help="list every fault of a pack, with its place")
    check.add_argument("file", type=Path, metavar="FILE", help="a pack, or - for standard input")
    check.add_argument("--ruleset", help="default: the game whose fields the pack has")
    _json(check)


def _keys(command: argparse.ArgumentParser) -> None:
    command.add_argument("action", choices=["rotate"], help="old receipts stay valid")
    _data(command)
    _json(command)


def _replay(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "file", type=Path, metavar="FILE", help="a replay, or - for standard input"
    )


def _out(command: argparse.ArgumentParser, default: str) -> None:
    command.add_argument("--out", type=Path, metavar="FILE", help=default)


def _narration(command: argparse.ArgumentParser) -> None:
    _lang(command)
    command.add_argument("--all", action="store_true", help="also tell the bookkeeping")


def _lang(command: argparse.ArgumentParser) -> None:
    known = f"{', '.join(languages())}; any other gives {ENGLISH}"
    command.add_argument("--lang", default=ENGLISH, metavar="L", help=known)


def _seat(command: argparse.ArgumentParser) -> None:
    command.add_argument("--seat", type=_number(0), metavar="N", help="default: as the referee")


def _webhook_networks(command: argparse.ArgumentParser) -> None:
    meaning = "private networks that webhooks may reach, with commas"
    _setting(command, "webhook-networks", _networks, "none", meaning)


def _worker(command: argparse.ArgumentParser) -> None:
    _data(command)
    _webhook_networks(command)
    _setting(command, "log-level", _level, "info", f"one of {', '.join(_LEVELS)}")


def _rebuild(command: argparse.ArgumentParser) -> None:
    only = "games, disputes, players or stats; default: all"
    command.add_argument("--only", action="append", default=[], metavar="NAME", help=only)
    _data(command)
    _json(command)


def _backup(command: argparse.ArgumentParser) -> None:
    command.add_argument("--out", type=Path, required=True, metavar="DIR", help="a data folder")
    _data(command)
    _json(command)


def _restore(command: argparse.ArgumentParser) -> None:
    command.add_argument("source", type=Path, metavar="DIR", help="a backup, or any data folder")
    _data(command)
    _json(command)


def _data(command: argparse.ArgumentParser) -> None:
    _setting(command, "data", Path, "data", "the folder for whatever no database holds")
    _setting(command, "postgres", _url, "none", "the URL of a PostgreSQL database for the log")
    _setting(command, "redis", _url, "none", "the URL of a Redis for read models and wake-ups")


def _url(text: str) -> str | None:
    return None if text == "none" else text


def _jobs(command: argparse.ArgumentParser) -> None:
    meaning = "how many processes share the work (default: one for each core, if it takes long)"
    command.add_argument("--jobs", type=_number(1, 256), metavar="N", help=meaning)


def _json(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="report as JSON")


def _setting(
    command: argparse.ArgumentParser,
    name: str,
    kind: Callable[[str], object],
    default: str,
    meaning: str,
) -> None:
    variable = _variable(name)
    command.add_argument(
        f"--{name}",
        type=kind,
        default=os.environ.get(variable) or default,
        help=f"{meaning} (default: ${variable}, or {default})",
    )


def _switch(command: argparse.ArgumentParser, name: str, meaning: str) -> None:
    variable = _variable(name)
    # Anything but a clear no is a yes, so that a misspelt value does not leave a server open.
    default = os.environ.get(variable, "").strip().lower() not in ("", "0", "false", "no", "off")
    meaning += f" (or set ${variable}=1)"
    command.add_argument(f"--{name}", action="store_true", default=default, help=meaning)


def _variable(name: str) -> str:
    return "DUNGEONLOG_" + name.upper().replace("-", "_")


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def _number_or_auto(text: str) -> int | None:
    return None if text == "auto" else _number(0)(text)


def _level(text: str) -> str:
    if text.lower() not in _LEVELS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(_LEVELS)}")
    return text.lower()


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(part.strip().lower().removesuffix("/") for part in text.split(","))
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[a-z0-9_.:\[\]-]+", origin):
            raise argparse.ArgumentTypeError(
                f"{origin!r} is not * or an origin, such as https://play.example.org"
            )
    return origins


def _networks(text: str) -> tuple[str, ...]:
    if text == "none":
        return ()
    try:
        return tuple(str(ip_network(part.strip(), strict=False)) for part in text.split(","))
    except ValueError as error:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a list of addresses or networks, such as 127.0.0.1,10.0.0.0/8"
        ) from error


def _hash(text: str) -> str:
    found = re.fullmatch(r'[\s"]*([0-9a-f]{64})[\s"]*', text.lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a hash, which has 64 hex digits")
    return found[1]


def _number(least: int, most: int = 10**12) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            span = f"from {least}" + (f" to {most}" if most < 10**12 else "")
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {span}")
        return int(text)

    return parse
