"""What the tests that `to-test` writes play on."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.installed import find_ruleset
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.shapes import Shapes, union
from dungeonlog.replays.judging import flaw_in
from dungeonlog.replays.trace import Move, Setup

Draws = Mapping[str, Sequence[object]]


class Rehearsal:
    """A game in which the test says what comes up, such as `{"green": [5], "chest": ["lottery"]}`.

    Any further draw falls as it may, since mended rules can get further than broken ones did.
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
        self._ruleset = found = find_ruleset(ruleset)
        self._shapes = Shapes(found)
        setup = Setup(
            found,
            seats,
            msgspec.convert(options or {}, found.options_type),
            msgspec.convert(content or found.default_pack, self._shapes.of(union((str, Pack)))),
        )
        gate.check_setup(found, seats, setup.options, setup.content)
        self._play = setup.start(_ByValue(draws or {}))

    def play(self, seat: int, action: Mapping[str, object], draws: Draws | None = None) -> None:
        self._make(Move(seat, msgspec.convert(action, self._shapes.of(Action))), draws)

    def resign(self, seat: int, draws: Draws | None = None) -> None:
        self._make(Move(seat, None), draws)

    @property
    def facts(self) -> object:
        """Those of the last move, as a replay has them."""
        return as_json(self._play.facts)

    @property
    def flaw(self) -> str | None:
        """A broken invariant, or that nobody can act."""
        return flaw_in(self._ruleset, self._play.state)

    def _make(self, move: Move, draws: Draws | None) -> None:
        self._play = move.make(self._ruleset, self._play.state, _ByValue(draws or {}))


def as_json(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


class _ByValue:
    def __init__(self, draws: Draws) -> None:
        self._left = {stream: list(wanted) for stream, wanted in draws.items()}
        self._rng = Random(0)

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        if not self._left.get(stream):
            return self._rng.randrange(len(outcomes))
        return [as_json(outcome) for outcome in outcomes].index(self._left[stream].pop(0))
