"""Faults in the rules and round them, each planted for the length of a `with`."""

from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.games.dungeon_noob.facts.endings import BelongingsLost
from dungeonlog.core.games.dungeon_noob.rules import hearts
from dungeonlog.core.table.commands import undo
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule
from dungeonlog.core.table.model import reducer
from dungeonlog.core.table.model.events import Clock, TimedOut
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from dungeonlog.core.table.model.table import Table, UndoTerms
from dungeonlog.replays.format.file import replay_of
from dungeonlog.replays.simulate import Match, Playout
from dungeonlog.replays.verify.verifier import verify
from tests.support.sitting import Sitting

# So that a fault which no longer fits its game fails a test, and does not hang it.
MOST_GAMES = 3_000


@dataclass(frozen=True)
class Fault:
    """Whenever the rules emit a fact of this type that is `picked`, they emit `instead` of it."""

    game: str
    kind: str
    fact: str
    picked: object
    instead: object

    def __str__(self):
        return f"{self.game} {self.kind}"

    @contextmanager
    def planted(self):
        emit = Play.emit

        def faulty(play, fact):
            is_picked = type_of(fact) == self.fact and self.picked(fact)
            for emitted in self.instead(fact) if is_picked else [fact]:
                emit(play, emitted)

        with patch.object(Play, "emit", faulty):
            yield

    def found_by_simulation(self, at_least):
        """Replays that fail with the fault, each after so many actions or more."""
        ruleset = find_ruleset(self.game)
        for seed in range(MOST_GAMES):
            rng, seats = Random(seed), ruleset.seats[-1]
            bots = [rng.choice(["random", "greedy"])] * seats
            match = Match(
                ruleset, str(seed), bots, ruleset.random_options(seats, rng), ruleset.default_pack
            )
            if self.kind == "number":
                # A wrong number crashes nothing: it shows against games recorded before it.
                playout = Playout(match)
                if len(playout.moves) < at_least:
                    continue
                replay = playout.replay()
                with self.planted():
                    failing = verify(replay).version
                if failing and failing - 2 >= at_least:
                    yield replay
                continue
            with self.planted():
                playout = Playout(match)
                replay = playout.failure and len(playout.moves) >= at_least and playout.replay()
            if replay:
                yield replay


def crash(fact):
    raise KeyError("planted")


def named(name):
    return lambda fact: fact.card.endswith(name)


FAULTS = [
    Fault("dungeon-noob", "crash", "card_drawn", named("draw_1"), crash),
    Fault(
        "dungeon-noob",
        "number",
        "fight_settled",
        lambda f: f.name == "Orc",
        lambda f: [replace(f, needs=f.needs + 1)],
    ),
    Fault(
        "dungeon-noob",
        "invariant",
        "card_played",
        named("atk_4"),
        lambda f: [f, BelongingsLost(f.rule, f.seat, ("atk_4",), (), (), False)],
    ),
    Fault("dungeonquest", "crash", "card_drawn", named("trap/blade"), crash),
    Fault(
        "dungeonquest",
        "number",
        "tested",
        lambda f: f.rule == "DQ-26",
        lambda f: [replace(f, score=f.score + 1)],
    ),
    Fault("dungeonquest", "invariant", "card_resolved", named("naga"), lambda f: []),
    Fault("dungeon-fighter", "crash", "card_drawn", named("thorn_mail"), crash),
    Fault(
        "dungeon-fighter",
        "number",
        "monster_revealed",
        lambda f: f.monster == "elder_dragon",
        lambda f: [replace(f, life=f.life - 1)],
    ),
    Fault(
        "dungeon-fighter",
        "invariant",
        "fight_won",
        lambda f: f.monster == "lich_queen",
        lambda f: [replace(f, monster="giant")],
    ),
]


@dataclass(frozen=True)
class RecordedFault:
    """One that a server had while it recorded games, and that has been mended since."""

    game: str
    kind: str
    planted: object
    needs: frozenset = frozenset()
    """The types of event, besides moves, without which it cannot show."""
    clock: Clock | None = None

    def __str__(self):
        return self.kind

    def found_by_simulation(self, at_least):
        """Replays that fail once it is mended, each after so many actions or more."""
        for seed in range(MOST_GAMES):
            sitting, rng = eventful_table(self.game, seed, self.clock), Random(seed)
            # The server had it only from then on, or most would show within a few moves.
            play_eventfully(sitting, rng, at_least)
            with self.planted():
                play_eventfully(sitting, rng, 60)
            replay = replay_of(sitting.history, secrets=True)
            if not verify(replay).ok:
                yield replay


def eventful_table(game, seed, clock=None):
    """With the first pack, from whose opening the tests count the moves that a fault needs."""
    ruleset = find_ruleset(game)
    return Sitting(ruleset, ruleset.seats[-1], seed=str(seed), clock=clock, content=f"{game}-1")


def play_eventfully(sitting, rng, actions):
    """So many actions, among undos, votes, disputes and time-outs."""
    for _ in range(actions):
        if sitting.table.result:
            return
        sitting.step(rng, "greedy")
        seat, back = rng.randrange(len(sitting.table.seats)), sitting.version - rng.randint(1, 3)
        with suppress(Refusal):
            match rng.randrange(30):
                case 0:
                    sitting.undo(REFEREE, back)
                case 1:
                    request = sitting.undo(seat, back)
                    while sitting.table.undo:
                        sitting.vote(sitting.table.undo.awaiting[0], request, rng.random() < 0.9)
                case 2:
                    dispute = sitting.do(seat, OpenDispute(back, "That was wrong."))
                    if sitting.table.status == "playing":
                        sitting.step(rng, "greedy")
                    sitting.do(REFEREE, Rule("upheld", "It was.", version=dispute.version))
                case 3 if deadline := sitting.table.deadline:
                    sitting.environment.now = lambda at=deadline: at
                    sitting.do(CLOCK, RunDue(0))


def third_heart_costs_4():
    return patch.object(hearts, "HEART_PRICES", (3, 4, 4, 6))


def keep_leaves_the_counters():
    rewound = reducer._rewound

    def faulty(table, event, position):
        if event.chance == "keep":
            position = replace(position, dice=table.undoable.dice)
        return rewound(table, event, position)

    return patch.object(reducer, "_rewound", faulty)


def time_out_resets_the_counters():
    apply = reducer._apply

    def faulty(table, event, table_at):
        if isinstance(event, TimedOut):
            dice = replace(table.undoable.dice, counters={})
            table = replace(table, undoable=replace(table.undoable, dice=dice))
        return apply(table, event, table_at)

    return patch.object(reducer, "_apply", faulty)


def one_vote_is_enough():
    decide = undo.CastVote.decide

    def faulty(vote, commit):
        yield from decide(vote, commit)
        if asked := commit.table.undo:
            yield undo.rewind(
                commit, UndoTerms(asked.to_version, asked.chance, "consent"), (), None
            )

    return patch.object(undo.CastVote, "decide", faulty)


def dispute_freezes_nothing():
    return patch.object(Table, "freeze", None)


HEART = RecordedFault("dungeon-noob", "the third heart costs 4", third_heart_costs_4)
COUNTERS = RecordedFault(
    "dungeon-noob",
    "`keep` leaves the counters",
    keep_leaves_the_counters,
    frozenset({"rewound"}),
    Clock(60, "bot"),
)
TIME_OUT = RecordedFault(
    "dungeon-noob",
    "a time-out resets the counters",
    time_out_resets_the_counters,
    frozenset({"timed_out"}),
    Clock(60, "bot"),
)
FREEZE = RecordedFault(
    "dungeonquest", "a dispute freezes nothing", dispute_freezes_nothing, frozenset({"disputed"})
)
RECORDED_FAULTS = [
    HEART,
    RecordedFault(
        "dungeon-noob",
        "a lost fight costs no heart",
        Fault("dungeon-noob", "", "heart_lost", lambda f: True, lambda f: []).planted,
    ),
    COUNTERS,
    TIME_OUT,
    RecordedFault(
        "dungeonquest",
        "one vote is enough",
        one_vote_is_enough,
        frozenset({"undo_requested", "voted", "rewound"}),
    ),
    FREEZE,
]
