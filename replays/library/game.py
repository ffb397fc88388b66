"""The public Python API: a game in memory, with plain JSON values going in and out."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash, UnusableInput
from dungeonlog.core.engine.reporting import DrawNeeded, Value
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.table.commands.automatic_moves import bot_action
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.erasure import Erase
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Act
from dungeonlog.core.table.commands.start import Start
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.commands.validation import Draws, Reason
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import OPERATOR, Role, bot_role, seat_role
from dungeonlog.core.table.views.game import show_version
from dungeonlog.replays.bots.position import Position, imagined
from dungeonlog.replays.format.arguments import JsonObject, read_argument
from dungeonlog.replays.format.file import (
    Pending,
    StoredJson,
    encode_replay,
    read_replay,
    replay_of,
)
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.inspect.timeline import event_at
from dungeonlog.replays.verify import verifier

Onlooker: TypeAlias = int | Literal["referee"] | None
Entries: TypeAlias = Sequence[Value] | Callable[[JsonObject], Value]
"""What came up at a real table, in order, or a function that answers each question."""


class BaseGame:
    """All of a game in memory but its moves, whose draws each kind of game takes differently."""

    def __init__(
        self, history: History, pending: StoredJson | None = None, lang: str | None = None
    ) -> None:
        self._lang = read_argument("lang", lang, str | None)
        self._history = history
        self._pending = pending

    def __repr__(self) -> str:
        table = self._history.table
        return f"<Game of {table.ruleset.id}, {table.status} at version {table.version}>"

    @property
    def version(self) -> int:
        """The number of events so far. An undo raises it too."""
        return self._history.table.version

    @property
    def to_act(self) -> list[int]:
        """The seats that are awaited. Another seat may still have an optional action."""
        table = self._history.table
        if table.status != "playing":
            return []
        return list(runner.awaited(table.ruleset, table.undoable.state))

    @property
    def result(self) -> JsonObject | None:
        """`winners`, `reason` and perhaps `scores`, once the game is over."""
        result = self._history.table.result
        return plain(result) if result else None

    def actions(self, seat: int) -> list[JsonObject]:
        """What the seat may do now, each ready for `play`."""
        table, seat = self._history.table, self._seat(seat)
        if table.status != "playing":
            return []
        return list(map(plain, runner.legal_actions(table.ruleset, table.undoable.state, seat)))

    def view(
        self, seat: Onlooker = None, version: int | None = None, *, lang: str | None = None
    ) -> JsonObject:
        """The game as a seat sees it. None is a spectator, and "referee" sees every hand."""
        with _speaking(self._lang if lang is None else lang):
            at = self.version if version is None else _version(version)
            return plain(show_version(self._history, at, self._viewer(seat), labels=True))

    def events(
        self, seat: Onlooker = None, *, after: int = 0, lang: str | None = None
    ) -> list[JsonObject]:
        """The events after a version, filtered as for `view`. Undone ones have `undone_by`."""
        with _speaking(self._lang if lang is None else lang):
            viewer, versions = self._viewer(seat), range(max(_version(after), 0), self.version)
            return [plain(event_at(self._history, before + 1, viewer)) for before in versions]

    def suggest(self, seat: int, bot: str | None = None) -> JsonObject:
        """What a built-in bot, by default the best, would play from the seat's own view."""
        table, seat = self._history.table, self._seat(seat)
        if bot is not None:
            table.ruleset.bot(bot)
        with _speaking(self._lang):
            table.require_playing()
        if not runner.legal_actions(table.ruleset, table.undoable.state, seat):
            detail = f"Seat {seat} has no action now. Ask for a seat in `to_act`."
            raise Refusal(Code.ILLEGAL_ACTION, detail)
        return plain(bot_action(table, seat, bot))

    def position(self, seat: int, seed: int | str | None = None) -> Position:
        """The game as the seat may imagine it: all that it cannot see drawn anew, and new dice."""
        table, seat = self._history.table, self._seat(seat)
        table.require_started()
        if table.undoable.declared:
            table.require_unfinished()
        seed = read_argument("seed", seed, int | str | None)
        return imagined(table.ruleset, len(table.seats), table.undoable.state, seat, seed)

    def undo(self, to_version: int) -> None:
        """Return to any version. The dice stay the same, unless the game's end published them."""
        self._require_secret()
        history, then = self._history, self._history.at(_version(to_version))
        if (
            history.table.is_published(then.undoable.dice)
            and not history.indexes.credentials.next_secret
        ):
            raise UnusableInput(
                "This undo needs fresh dice, and a replay never holds their secret. "
                "Look back with `view(version=...)`, or play on with `dungeonlog fork`."
            )
        self._accept(self._execute(OPERATOR, Undo(self.version, to_version, exact=True)))

    def erase(self, seat: int) -> None:
        """Erase the seat's name and all that it wrote."""
        self._execute(OPERATOR, Erase(self._seat(seat))).accept()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the replay, over any file of that name. It holds every hand, and the secret."""
        self._write(path, secrets=True)

    def _write(self, path: str | PathLike[str], *, secrets: bool) -> None:
        replay = replace(replay_of(self._history, secrets=secrets), pending=self._pending)
        try:
            Path(path).write_bytes(encode_replay(replay))
        except OSError as error:
            raise UnusableInput(f"{path} cannot be written: {error.strerror}.") from error

    def _execute(self, role: Role, command: Command) -> Commit:
        with _speaking(self._lang):
            return execute(self._history, role, command, SystemEnvironment())

    def _accept(self, commit: Commit) -> None:
        self._pending = None
        commit.accept()

    def _require_secret(self) -> None:
        table = self._history.table
        if table.undoable.dice.secret is None and not table.is_reported:
            raise UnusableInput(
                "This replay lacks the secret behind its dice, so it can be read but not played "
                "on. `dungeonlog fork` makes a live game of it, with new dice."
            )

    def _seat(self, seat: int) -> int:
        number: int = read_argument("seat", seat, int, Code.UNKNOWN_SEAT)
        self._history.table.require_seat(number)
        return number

    def _viewer(self, seat: Onlooker) -> Viewer:
        if seat is None:
            return SPECTATOR
        return ALL_SEEING if seat == "referee" else Viewer(self._seat(seat))


class Game(BaseGame):
    """A game in memory, from `new_game` or `load`. A call that raises leaves it as it stood."""

    def start(self, draws: Entries | None = None) -> None:
        """Set a reported game up, with what came up at the table."""
        self._accept(self._enter(OPERATOR, Start, draws))

    def play(self, seat: int, action: Mapping[str, object], draws: Entries | None = None) -> None:
        """Play an action. If the rules crash on it, `save` records it as `pending`."""
        table, seat = self._history.table, self._seat(seat)
        self._require_secret()
        chosen = read_argument("action", action, union(table.ruleset.action_types))
        role = bot_role(seat) if table.seats[seat].bot else seat_role(seat)
        try:
            commit = self._enter(role, partial(Act, self.version, chosen, None), draws)
        except RuleCrash as crash:
            self._pending = plain(Pending(seat, chosen, crash.draws, crash.error))
            raise
        self._accept(commit)

    def correct(
        self, correction: Mapping[str, object], reason: str, draws: Entries | None = None
    ) -> None:
        """Put something right by hand. The referee's view has the forms, in `corrections`."""
        self._require_secret()
        if not (kinds := self._history.ruleset.correction_types):
            raise Refusal(Code.MALFORMED_REQUEST, "This game has no corrections. Use `undo`.")
        chosen = read_argument("correction", correction, union(kinds))
        why = read_argument("reason", reason, Reason)
        self._accept(self._enter(OPERATOR, partial(Correct, self.version, chosen, why), draws))

    def _enter(
        self, role: Role, command: Callable[[Draws], Command], draws: Entries | None
    ) -> Commit:
        entered = [] if draws is None or callable(draws) else draws
        while True:
            values = read_argument("draws", entered, Draws) if entered != [] else UNSET
            try:
                return self._execute(role, command(values))
            except DrawNeeded as needed:
                if not callable(draws):
                    raise
                question = plain(needed.draw) | {"facts": list(map(plain, needed.facts))}
            entered = [*entered, draws(question)]


def new_game(
    ruleset: str,
    seats: int | Sequence[str],
    *,
    options: Mapping[str, object] | None = None,
    content: str | Mapping[str, object] | None = None,
    seed: str | None = None,
    chance: Literal["committed", "reported"] = "committed",
    erasable: bool = True,
    lang: str | None = None,
) -> Game:
    """Start a game for so many seats, or for these names. The same seed gives the same dice.

    A `reported` one waits for `start`. Every game is erasable, whatever `erasable` says.
    """
    rules = find_ruleset(read_argument("ruleset", ruleset, str))
    seats = read_argument("seats", seats, int | list[str], Code.INVALID_SEATS)
    chosen = read_argument(
        "options", {} if options is None else options, rules.options_type, Code.INVALID_OPTIONS
    )
    content = rules.default_pack if content is None else content
    pack = read_argument("content", content, str | rules.pack_type, Code.INVALID_CONTENT)
    if isinstance(seats, int):
        runner.check_setup(rules, seats, chosen, pack)
        seats = [seat_name(seat) for seat in range(seats)]
    plan = GamePlan(
        seats=tuple(Seat(seat, name, invited=False) for seat, name in enumerate(seats)),
        options=chosen,
        content=pack,
        seed=read_argument("seed", seed, str | None),
        reported=read_argument("chance", chance, Literal["committed", "reported"]) == "reported",
    )
    return Game(create_and_start(rules, plan, SystemEnvironment()).history, lang=lang)


def load(path: str | PathLike[str], *, lang: str | None = None) -> Game:
    """A replay as it was played. It checks no hash, die or rule; `verify` does."""
    replay = read_replay(Path(path))
    return Game(history_of(replay), replay.pending, lang)


def verify(path: str | PathLike[str], *, lang: str | None = None) -> JsonObject:
    """Check a replay's chain, dice and rules. A failure has `version`, `cause` and `detail`."""
    with _speaking(lang):
        return plain(verifier.verify(read_replay(Path(path))))


def _speaking(lang: str | None) -> AbstractContextManager[None]:
    return nullcontext() if lang is None else speaking(read_argument("lang", lang, str))


def plain(value: object) -> JsonObject:
    return msgspec.json.decode(msgspec.json.encode(value), type=JsonObject)


def _version(version: int) -> int:
    number: int = read_argument("version", version, int, Code.UNKNOWN_VERSION)
    return number
