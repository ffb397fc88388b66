"""The commands that bear on play besides moves, and how a `Rehearsal` spells them."""

from collections.abc import Callable, Mapping

from msgspec import UNSET
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.automatic_moves import EndFreeze, ExtendDeadline, TimeOut
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import (
    Abort,
    Adjudicate,
    Forfeit,
    GiveTime,
    Pause,
    Resume,
)
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.recorded import STAND_IN_TEXT, command_behind, stand_in
from dungeonlog.core.table.commands.seats import ReplaceToken
from dungeonlog.core.table.commands.undo import CastVote, Undo
from dungeonlog.core.table.model.events import Event, Resigned, Rewound
from dungeonlog.core.table.model.table import Table
from dungeonlog.replays.format.arguments import read_argument

_REQUESTS: dict[str, type[Command]] = {
    "undo": Undo,
    "vote": CastVote,
    "dispute": OpenDispute,
    "withdraw": Withdraw,
    "rule": Rule,
    "end_freeze": EndFreeze,
    "time_out": TimeOut,
    "extend_deadline": ExtendDeadline,
    "give_time": GiveTime,
    "pause": Pause,
    "resume": Resume,
    "forfeit": Forfeit,
    "abort": Abort,
    "adjudicate": Adjudicate,
    "hand_over": Resign,
    "replace_token": ReplaceToken,
}
_TYPES = {kind: name for name, kind in _REQUESTS.items()}
_VERSION_NAMES: dict[type[Command], str] = {
    CastVote: "request",
    OpenDispute: "disputed_version",
    Withdraw: "dispute",
    Rule: "dispute",
}
"""A request calls a command's `version` as its event does."""
_IMPLIED: dict[type[Command], dict[str, object]] = {
    Undo: {"expected_version": 1},
    OpenDispute: {"claim": STAND_IN_TEXT},
    **{kind: {"reason": STAND_IN_TEXT} for kind in (Rule, Forfeit, Adjudicate)},
}


def read_request(request: Mapping[str, object]) -> Command:
    fields = read_argument("request", request, dict[str, object])
    if (kind := _REQUESTS.get(str(fields.pop("type", None)))) is None:
        detail = f"`request` is not usable: its `type` must be one of {', '.join(_REQUESTS)}."
        raise Refusal(Code.MALFORMED_REQUEST, detail)
    named = {"version" if k == _VERSION_NAMES.get(kind) else k: v for k, v in fields.items()}
    command: Command = read_argument("request", _IMPLIED.get(kind, {}) | named, kind)
    return command


def as_request(command: Command) -> dict[str, object]:
    kind = type(command)
    return {"type": _TYPES[kind]} | {
        _VERSION_NAMES.get(kind, name) if name == "version" else name: value
        for name, value in asdict(command).items()
        if value is not None and value is not UNSET and name not in _IMPLIED.get(kind, ())
    }


def request_behind(event: Event, following: Event | None, table: Table) -> Command | None:
    """None for a move, for what does not bear on play, and for what another request brought."""
    command = command_behind(event, table)
    if isinstance(command, Rule) and command.to_version and isinstance(following, Rewound):
        return replace(command, chance=following.chance, entropy=stand_in(following.entropy))
    is_a_move = isinstance(event, Resigned) and isinstance(command, Resign)
    if is_a_move or command == ReplaceToken("referee") or type(command) not in _TYPES:
        return None
    return command


def versions_in(fields: dict[str, object], new: Callable[[int], int]) -> dict[str, int]:
    """Those fields of an event that name a version, as another game numbers them."""
    names = ("to_version", *_VERSION_NAMES.values())
    return {name: new(old) for name in names if isinstance(old := fields.get(name), int)}


def renumbered(command: Command, new: Callable[[int], int]) -> Command:
    named = {name: getattr(command, name, None) for name in ("version", "to_version")}
    return replace(command, **{name: new(old) for name, old in named.items() if old is not None})
