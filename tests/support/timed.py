"""A table in memory whose time the test moves."""

from showdown import RULESET

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.model.events import Clock
from dungeonlog.core.table.model.roles import CLOCK
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from tests.support.sitting import Sitting

PAUSE = 10_000
WEEK = 7 * 86_400


class Timed(Sitting):
    """Times are in seconds since the game began."""

    def __init__(self, seats=2, on_expiry="bot", ruleset=RULESET, seconds=60, bank=0, **plan):
        super().__init__(ruleset, seats, clock=Clock(seconds, on_expiry, bank), **plan)
        self.zero, self.now = parse_timestamp(self.environment.now()), 0

    def at(self, seconds):
        self.now = seconds
        self.environment.now = lambda: format_timestamp(self.zero + int(seconds * 1000))
        return self

    @property
    def deadline(self):
        deadline = self.view().deadline
        return deadline and (parse_timestamp(deadline) - self.zero) / 1000

    @property
    def deadlines(self):
        return {d.seat: (parse_timestamp(d.at) - self.zero) / 1000 for d in self.view().deadlines}

    def pick(self, seat):
        return self.act(seat, self.actions(seat)[0])

    def run_due(self, serving_since=-1):
        """The type and actor of each event that falls due now."""
        before = self.version
        self.do(CLOCK, RunDue(PAUSE, self.zero + serving_since * 1000))
        shown = map(self.shown, range(before + 1, self.version + 1))
        return [(event["type"], event["actor"]) for event in shown]


def turn_by_turn(**how):
    ruleset = find_ruleset("dungeon-noob")
    return Timed(ruleset=ruleset, options=ruleset.options_type(first_seat=0), **how)
