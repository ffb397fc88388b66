"""A real table in memory."""

import json
from contextlib import contextmanager
from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.commands.creation import (
    GamePlan,
    create_and_start,
    create_game,
)
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.start import Start, is_ready_to_start
from dungeonlog.core.table.commands.undo import CastVote, Undo
from dungeonlog.core.table.commands.undo_policy import undo_terms
from dungeonlog.core.table.log.chain import link
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.events import Referee, Seat
from dungeonlog.core.table.model.roles import seat_role
from dungeonlog.core.table.views.game import show_game, show_logged
from dungeonlog.core.table.views.undo_preview import preview
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.support.scene import NAMES


def create_plain(ruleset, plan, environment, script=None):
    """As releases up to 0.2.0 could: with its personal text in its events, and so not erasable."""
    made = create_game(ruleset, plan, environment, scripted=script is not None)
    created = replace(made.history.table.created, erasable=False, hash="")
    first = EventRecord(1, "created", link(created, "")[1], made.records[0].private)
    made = replace(made, history=History(ruleset, first), records=[first])
    if is_ready_to_start(made.history.table):
        made.accept(execute(made.history, plan.creator, Start(), environment, script=script))
    return made


class Sitting:
    def __init__(
        self, ruleset, seats=2, *, seed="seed", script=None, environment=None, plain=False, **plan
    ):
        if isinstance(seats, int):
            seats = tuple(Seat(seat, NAMES[seat], invited=False) for seat in range(seats))
        plan = GamePlan(**{"seats": seats, "seed": seed, "referee": Referee("Ref", False), **plan})
        self.ruleset = ruleset
        self.environment = environment or SeededEnvironment(f"environment {seed}")
        self.script = script
        create = create_plain if plain else create_and_start
        self.creation = create(ruleset, plan, self.environment, script)
        self.history = self.creation.history
        self.records = list(self.creation.records)

    @property
    def table(self):
        return self.history.table

    @property
    def version(self):
        return self.table.version

    @property
    def state(self):
        return self.table.undoable.state

    def decide(self, who, command, **how):
        """As a seat, a role or an identity. Nothing changes."""
        caller = seat_role(who) if isinstance(who, int) else who
        return execute(self.history, caller, command, self.environment, script=self.script, **how)

    def do(self, who, command, **how):
        """Gives the last event that the command led to."""
        commit = self.last_commit = self.decide(who, command, **how)
        commit.accept()
        self.records += commit.records
        return self.history.event(self.version)

    def act(self, seat, action):
        return self.do(seat, Act(self.version, action))

    def undo(self, who, to_version, **how):
        return self.do(who, Undo(self.version, to_version, **how))

    def vote(self, seat, request, approve=True, **how):
        return self.do(seat, CastVote(version=request.version, approve=approve, **how))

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
            seat = rng.choice(runner.awaited(self.ruleset, self.state))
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
            staying = set(range(len(sitting.table.seats))) - set(sitting.table.undoable.resigned)
            sitting.do(rng.choice(sorted(staying)), Resign())
        else:
            sitting.step(rng, ruleset.bot_names[-1] if rng.random() < skill else "random")
        tables.append(sitting.table)
    return sitting, tables


@contextmanager
def refusal(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield
    assert caught.value.code == code


def preview_as(role, history, to_version):
    return preview(history, undo_terms(history, role, to_version, None), role.viewer)
