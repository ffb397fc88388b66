"""What the tests that `to-test` writes play on."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import Random

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.chance import Chance, DrawMismatch
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import Shapes
from dungeonlog.replays.format.arguments import read_argument
from dungeonlog.replays.format.file import as_json
from dungeonlog.replays.shrink.trace import Move, Setup
from dungeonlog.replays.verify.rule_checks import flaw_in

Draws = Mapping[str, Sequence[object]]


class Rehearsal:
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
    ) -> None:
        self._ruleset = found = find_ruleset(read_argument("ruleset", ruleset, str))
        self._shapes = Shapes(found)
        self._seats: int = read_argument("seats", seats, int, Code.INVALID_SEATS)
        chosen = read_argument("options", options or {}, found.options_type, Code.INVALID_OPTIONS)
        pack = read_argument(
            "content", content or found.default_pack, str | found.pack_type, Code.INVALID_CONTENT
        )
        runner.check_setup(found, seats, chosen, pack)
        with _named(draws) as chance:
            self._play = Setup(found, seats, chosen, pack).start(chance)

    def play(self, seat: int, action: Mapping[str, object], draws: Draws | None = None) -> None:
        self._make(seat, read_argument("action", action, self._shapes.of(Action)), draws)

    def resign(self, seat: int, draws: Draws | None = None) -> None:
        self._make(seat, None, draws)

    @property
    def facts(self) -> object:
        """Those of the last move, as a replay has them."""
        return as_json(self._play.facts)

    @property
    def flaw(self) -> str | None:
        """A broken invariant, or that nobody can act."""
        return flaw_in(self._ruleset, self._play.state)

    def _make(self, seat: int, action: Action | None, draws: Draws | None) -> None:
        if read_argument("seat", seat, int, Code.UNKNOWN_SEAT) not in range(self._seats):
            raise Refusal(Code.UNKNOWN_SEAT, f"This game has seats 0 to {self._seats - 1} only.")
        with _named(draws) as chance:
            self._play = Move(seat, action).make(self._ruleset, self._play.state, chance)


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
