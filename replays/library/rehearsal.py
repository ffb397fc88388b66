"""A game whose draws are chosen. The tests that `to-test` writes play on it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from random import Random
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import AnyCorrection
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.play import Chance
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.model.events import Decided
from dungeonlog.core.table.model.roles import CLOCK, OPERATOR, REFEREE, Role, seat_role
from dungeonlog.replays.format.arguments import JsonObject, read_argument
from dungeonlog.replays.format.file import Pending, as_json
from dungeonlog.replays.library.game import BaseGame, plain
from dungeonlog.replays.shrink.dice_flaw import dice_flaw
from dungeonlog.replays.shrink.requests import read_request
from dungeonlog.replays.shrink.script import ScriptedTable, Setting, Step
from dungeonlog.replays.shrink.trace import Move, Setup
from dungeonlog.replays.verify.rule_checks import flaw_in

Draws = Mapping[str, Sequence[object]]
Official: TypeAlias = Literal["referee", "operator"]

_ROLES = {role.name: role for role in (REFEREE, OPERATOR, CLOCK)}
_Wait = Annotated[float, Meta(ge=0, le=366 * 86_400)]


class Rehearsal(BaseGame):
    """A game in which the test says what comes up, such as `{"green": [5], "chest": ["lottery"]}`.

    Draws that it does not name come from a fixed seed, since corrected rules may draw more.
    """

    def __init__(
        self,
        ruleset: str,
        *,
        seats: int,
        options: Mapping[str, object] | None = None,
        content: object = None,
        draws: Draws | None = None,
        table: Mapping[str, object] | None = None,
    ) -> None:
        found = find_ruleset(read_argument("ruleset", ruleset, str))
        self._types = ExactTypes(found)
        seats = read_argument("seats", seats, int, Code.INVALID_SEATS)
        chosen = read_argument("options", options or {}, found.options_type, Code.INVALID_OPTIONS)
        pack = read_argument(
            "content", content or found.default_pack, str | found.pack_type, Code.INVALID_CONTENT
        )
        runner.check_setup(found, seats, chosen, pack)
        setting: Setting = read_argument("table", table or {}, Setting)
        with _named(draws) as chance:
            self._table = ScriptedTable(Setup(found, seats, chosen, pack), setting, chance)
        super().__init__(self._table.history)
        for seat in setting.bots:
            self._seat(seat)

    def play(
        self,
        seat: int,
        action: Mapping[str, object],
        draws: Draws | None = None,
        *,
        by: int | Official | None = None,
    ) -> None:
        """Play an action, or have an official (in a reported game, any seat) enter it."""
        chosen = read_argument("action", action, self._types.of(Action))
        self._take(Move(self._seat(seat), chosen), self._role(by), draws)

    def correct(
        self,
        correction: Mapping[str, object],
        draws: Draws | None = None,
        *,
        by: int | Official = "operator",
    ) -> None:
        """Put the game right by hand, as an official or, in a reported game, as a seat."""
        chosen = read_argument("correction", correction, self._types.of(AnyCorrection))
        if type(chosen) not in self._history.ruleset.correction_types:
            raise Refusal(Code.MALFORMED_REQUEST, "Nothing in this game can be corrected by hand.")
        self._take(Move(0, chosen), self._role(by), draws)

    def resign(self, seat: int, draws: Draws | None = None) -> None:
        self._take(Move(self._seat(seat), None), None, draws)

    def undo(self, to_version: int) -> None:
        """Return to any version, as the operator."""
        version = read_argument("version", to_version, int, Code.UNKNOWN_VERSION)
        self._take(Undo(self.version, version), OPERATOR, None)

    def request(
        self,
        by: int | Official | Literal["clock"],
        request: Mapping[str, object],
        draws: Draws | None = None,
    ) -> None:
        """Ask for anything but a move, such as `{"type": "undo", "to_version": 4}`."""
        who = read_argument("by", by, int | Literal["referee", "operator", "clock"])
        role = seat_role(self._seat(who)) if isinstance(who, int) else _ROLES[who]
        self._take(read_request(request), role, draws)

    def wait(self, seconds: float) -> None:
        """Let time pass. Nothing happens by itself, not even a time-out."""
        self._table.environment.elapsed += round(1000 * read_argument("seconds", seconds, _Wait))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the replay, over any file of that name. Its dice count as scripted."""
        # The secret of a fresh undo would claim that the later draws came from it.
        self._write(path, secrets=self._history.table.secrets_used == 1)

    @property
    def facts(self) -> list[JsonObject]:
        """Those of the last move in force, as a replay has them."""
        line = self._history.indexes.branches.line_to(self.version)
        events = map(self._history.event, reversed(line))
        return list(map(plain, next((one.facts for one in events if isinstance(one, Decided)), ())))

    @property
    def flaw(self) -> str | None:
        """A broken invariant, that nobody can act, or that the table's own dice are wrong."""
        history = self._history
        return flaw_in(history.ruleset, history.table.undoable.state) or dice_flaw(history)

    def _role(self, by: int | Official | None) -> Role | None:
        who = read_argument("by", by, int | Official | None)
        return seat_role(self._seat(who)) if isinstance(who, int) else _ROLES.get(who)

    def _take(self, deed: Move | Command, role: Role | None, draws: Draws | None) -> None:
        try:
            with _named(draws) as chance:
                self._accept(self._table.decide(Step(deed, role), chance))
        except RuleCrash as crash:
            if crash.attempt:
                self._pending = plain(Pending(*crash.attempt, crash.draws, crash.error))
            raise


@contextmanager
def _named(draws: Draws | None) -> Iterator[Chance]:
    try:
        yield _ByValue(read_argument("draws", draws or {}, dict[str, list[object]]))
    except DrawMismatch as mismatch:
        raise Refusal(Code.MALFORMED_REQUEST, str(mismatch)) from None


class _ByValue:
    def __init__(self, wanted: dict[str, list[object]]) -> None:
        self._left = wanted
        self._rng = Random(0)

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        if not self._left.get(stream):
            return self._rng.randrange(len(outcomes))
        wanted, possible = self._left[stream].pop(0), list(map(as_json, outcomes))
        if wanted not in possible:
            choices = ", ".join(dict.fromkeys(map(repr, possible)))
            raise DrawMismatch(f"{stream!r} cannot give {wanted!r} now. Name one of {choices}.")
        return possible.index(wanted)
