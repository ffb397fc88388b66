"""A plain model of undo and disputes, written from the referee's guide. It copies everything."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Step:
    version: int
    by: object
    may_be_harmless: bool = False


@dataclass(frozen=True)
class Moment:
    """The game at one version. `line` holds every step that is in force."""

    state: object
    actions: list
    over: bool
    line: tuple
    resigned: frozenset = frozenset()
    aborted: bool = False
    forfeits: tuple = ()
    secret: int = 0
    drawn: tuple = ()


@dataclass
class Request:
    version: int
    seat: int
    to_version: int
    chance: str
    awaiting: set
    approved: set = field(default_factory=set)


class Model:
    def __init__(self, seats, refereed, start):
        self.seats, self.refereed = range(seats), refereed
        self.moments = {2: start}
        self.version = 2
        self.request = None
        self.disputes = {}
        self.failed = []
        self.ruled_at, self.paused = 0, False
        self.secrets, self.published, self.exposed = 1, set(), False
        self.undone_by = {}
        self.tries = []

    @property
    def now(self):
        return self.moments[self.version]

    @property
    def frozen(self):
        claimants = set(self.disputes.values()) - self.now.resigned
        return self.paused or (self.refereed and bool(claimants))

    @property
    def status(self):
        return "finished" if self.now.over else "frozen" if self.frozen else "playing"

    def log(self, moment=None):
        self.moments[self.version + 1] = moment or self.now
        self.version += 1
        if self.now.over:
            self.published = set(range(self.secrets))

    def step(self, by, may_be_harmless=False, **changes):
        line = (*self.now.line, Step(self.version + 1, by, may_be_harmless))
        self.request = None
        self.tries = [seat for seat in self.tries if seat == by]
        self.log(replace(self.now, line=line, **changes))

    def objection(self, seat, to_version, chance):
        """The code that an undo is refused with. `seat` is None for an official."""
        now, then = self.now, self.moments.get(to_version)
        if seat is not None and self.frozen:
            return "game_frozen"
        if len(self.seats) > 1 and self.tries.count(seat) >= 20:
            return "too_many_undos"
        if then is None or (then.line == now.line and (chance != "fresh" or now.over)):
            return "cannot_undo"
        if chance == "keep" and then.secret in self.published:
            return "secret_published"
        past_ruling = to_version < self.ruled_at and then.line != self.moments[self.ruled_at].line
        officials = now.aborted or then.aborted or now.forfeits != then.forfeits
        if seat is not None and (officials or past_ruling):
            return "forbidden"
        return None

    def chance(self, to_version, asked):
        return "fresh" if self.moments[to_version].secret in self.published else asked or "keep"

    def may_be_alone(self, seat, to_version, chance):
        line, kept = self.now.line, self.moments[to_version].line
        own = all(step.by == seat and step.may_be_harmless for step in line[len(kept) :])
        return chance == "keep" and not self.now.over and line[: len(kept)] == kept and own

    def others(self, seat, to_version):
        gone = self.now.resigned & self.moments[to_version].resigned
        return set(self.seats) - gone - {seat}

    def rewind(self, to_version, chance, alone=None):
        """`alone` is the seat that takes back its own action, which counts as one more try."""
        self.tries = [] if alone is None else [*self.tries, alone]
        then, version = self.moments[to_version], self.version + 1
        self.undone_by |= {step.version: version for step in self.now.line}
        if chance == "fresh":
            line = (*then.line, Step(version, None))
            then = replace(then, line=line, secret=self.secrets, drawn=())
            self.secrets += 1
        for step in then.line:
            self.undone_by.pop(step.version, None)
        self.exposed |= self.now.over
        self.request = None
        self.log(then)
