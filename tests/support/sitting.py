"""A real table in memory."""

import json
from contextlib import contextmanager
from functools import cache
from random import Random

import msgspec
import pytest

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table import playing, undoing
from dungeonlog.core.table.commit import Commit
from dungeonlog.core.table.events import Referee, Seat
from dungeonlog.core.table.opening import Plan, open_game
from dungeonlog.core.table.roles import seat_role
from dungeonlog.core.table.views import show_game, show_logged
from dungeonlog.replays.file import encode_replay, replay_of
from dungeonlog.replays.simulation import SeededClerk
from tests.support.scene import NAMES


class Sitting:
    def __init__(self, ruleset, seats=2, *, seed="seed", script=None, clerk=None, **plan):
        if isinstance(seats, int):
            seats = tuple(Seat(seat, NAMES[seat], invited=False) for seat in range(seats))
        plan = Plan(**{"seats": seats, "seed": seed, "referee": Referee("Ref", False), **plan})
        self.ruleset = ruleset
        self.clerk = clerk or SeededClerk(f"clerk {seed}")
        self.script = script
        self.opening = open_game(ruleset, plan, self.clerk, script)
        self.history = self.opening.history
        self.records = list(self.opening.records)

    @property
    def table(self):
        return self.history.table

    @property
    def version(self):
        return self.table.version

    @property
    def state(self):
        return self.table.position.state

    def commit(self, who):
        role = seat_role(who) if isinstance(who, int) else who
        return Commit(self.history, role, self.clerk, self.script)

    def do(self, who, command, /, *args, **kwargs):
        """Run a command as a seat or role, and give the last event that it led to."""
        commit = self.commit(who)
        command(commit, *args, **kwargs)
        commit.accept()
        self.records += commit.records
        return self.history.event(self.version)

    def act(self, seat, action):
        return self.do(seat, playing.act, self.version, action)

    def undo(self, who, to_version, **how):
        return self.do(who, undoing.undo, self.version, to_version, **how)

    def vote(self, seat, request, approve=True, **how):
        return self.do(seat, undoing.vote, request.version, approve=approve, **how)

    def actions(self, seat):
        return self.view(seat).actions

    def view(self, seat=None):
        return show_game(self.table, Viewer(seat))

    def shown(self, version, seat=None):
        return msgspec.to_builtins(show_logged(self.history, version, Viewer(seat)))

    def document(self):
        return json.loads(encode_replay(replay_of(self.history)))

    def step(self, rng, bot="random"):
        """One action, mostly by a seat that is awaited."""
        seat = rng.randrange(len(self.table.seats))
        if rng.random() < 0.9 or not self.actions(seat):
            seat = rng.choice(gate.awaited(self.ruleset, self.state))
        else:
            bot = "random"
        view = self.view(seat)
        return self.act(seat, self.ruleset.bot(bot)(view.state, view.actions, rng))

    def finish(self, seed=0):
        rng = Random(seed)
        while not self.table.result:
            self.step(rng, self.ruleset.bot_names[-1])
        return self


def random_sitting(ruleset, seed, **plan):
    rng = Random(f"{ruleset.id} {seed}")
    seats = ruleset.seats[seed % len(ruleset.seats)]
    options = ruleset.random_options(seats, rng)
    return Sitting(ruleset, seats, seed=str(seed), options=options, **plan), rng


@cache
def random_game(ruleset, seed):
    """A finished game with random options, and its live table at each version from 2 on."""
    sitting, rng = random_sitting(ruleset, seed)
    tables = [sitting.table]
    # Chance alone seldom gets deep into a game, so the best bot makes most moves in some games.
    skill, resigning = rng.choice([0.3, 0.8, 0.95]), rng.choice([0, 0, 0.02])
    while not sitting.table.result:
        if rng.random() < resigning:
            staying = set(range(len(sitting.table.seats))) - set(sitting.table.position.resigned)
            sitting.do(rng.choice(sorted(staying)), playing.resign)
        else:
            sitting.step(rng, ruleset.bot_names[-1] if rng.random() < skill else "random")
        tables.append(sitting.table)
    return sitting, tables


@contextmanager
def refusal(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield
    assert caught.value.code == code
