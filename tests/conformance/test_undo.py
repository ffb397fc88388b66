"""Play, undo, votes, redo, disputes, rulings, resignations and restarts, against a plain model."""

import json
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import Abort, Adjudicate, Forfeit, Pause, Resume
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.undo import CastVote, Undo
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import OPEN_POLICY, Referee, Rewound
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE
from tests.conformance.games import GAMES
from tests.conformance.undo_model import Model, Moment, Request
from tests.replays import independent_verifier
from tests.support.forgery import verdict_on
from tests.support.sitting import random_sitting

ANY = st.integers(0, 10**6)
BACK = st.integers(1, 3) | st.integers(0, 100)
CHANCE = st.sampled_from([None, None, "keep", "fresh"])


class Table(RuleBasedStateMachine):
    def __init__(self, ruleset, seen):
        super().__init__()
        self.ruleset, self.seen = ruleset, seen
        self.folder = tempfile.TemporaryDirectory()
        self.log = open_log(Path(self.folder.name), create=True)
        self.sitting = None

    @initialize(seed=ANY, refereed=st.booleans())
    def create(self, seed, refereed):
        referee = Referee("Ref", False) if refereed else None
        self.sitting, self.rng = random_sitting(
            self.ruleset, seed, referee=referee, policy=OPEN_POLICY
        )
        self.official = REFEREE if refereed else OPERATOR
        self.seats = len(self.sitting.table.seats)
        drawn = self.sitting.history.event(2).draws
        self.model = Model(self.seats, refereed, Moment(**self.game(), line=(), drawn=drawn))
        self.stored = []
        self.play(8)

    def target(self, back):
        """A version on any branch. Unless `back` is 0, the game stood otherwise then than now."""
        model = self.model
        others = [v for v, moment in model.moments.items() if moment.line != model.now.line]
        return [model.version, *reversed(others), 1][back % (len(others) + 2)]

    def game(self):
        state = self.sitting.state
        actions = [runner.legal_actions(self.ruleset, state, seat) for seat in range(self.seats)]
        return {"state": state, "actions": actions, "over": bool(self.sitting.table.result)}

    def attempt(self, objection, who, command):
        """Run a command, which must meet exactly the objection that the model has."""
        try:
            # The model knows no rounds of picks. `test_secret_rounds.py` holds those.
            event = self.sitting.do(who, command, purpose="rehearse")
        except Refusal as refusal:
            assert refusal.code == objection, refusal.__cause__ or refusal
            self.seen[objection] += 1
            return None
        assert objection is None
        self.seen[getattr(event, "basis", type(event).__name__)] += 1
        return event

    def halted(self):
        return {"finished": "game_finished", "frozen": "game_frozen"}.get(self.model.status)

    def moved(self, by, event, harmless=False, **changes):
        drawn = self.model.now.drawn + event.draws
        self.model.step(by, harmless, **self.game(), drawn=drawn, **changes)

    @precondition(lambda self: not self.halted())
    @rule(actions=st.integers(1, 12))
    def play(self, actions):
        for _ in range(actions):
            if not self.halted():
                event = self.sitting.step(self.rng)
                plain = not (event.draws or event.attested or event.action.secret)
                self.moved(event.seat, event, plain)

    @precondition(lambda self: not self.halted())
    @rule()
    def play_and_take_it_back(self):
        self.play(1)
        self.undo(self.model.now.line[-1].by, 1, None)

    @precondition(lambda self: self.model.status == "frozen")
    @rule()
    def play_while_frozen(self):
        seat, actions = next((s, some) for s, some in enumerate(self.model.now.actions) if some)
        self.attempt("game_frozen", seat, Act(self.sitting.version, actions[0]))

    @rule(seat=ANY)
    def resign(self, seat):
        seat, resigned = seat % self.seats, self.model.now.resigned
        objection = self.halted() or ("illegal_action" if seat in resigned else None)
        if event := self.attempt(objection, seat, Resign()):
            self.moved(seat, event, resigned=resigned | {seat})

    @precondition(lambda self: self.model.version % 5 == 0 and not self.model.now.over)
    @rule(adjudicated=st.booleans())
    def abort(self, adjudicated):
        self.attempt(None, self.official, Adjudicate((0,), "So.") if adjudicated else Abort())
        self.model.step(None, over=True, aborted=True)

    @precondition(lambda self: self.model.version % 5 == 1 and not self.model.now.over)
    @rule(seat=ANY)
    def forfeit(self, seat):
        seat, now = seat % self.seats, self.model.now
        objection = "illegal_action" if seat in now.resigned else None
        if event := self.attempt(objection, self.official, Forfeit(seat, "Out.")):
            forfeits = (*now.forfeits, event.version)
            self.moved(seat, event, resigned=now.resigned | {seat}, forfeits=forfeits)

    @precondition(lambda self: self.model.paused or self.model.version % 5 == 2)
    @rule()
    def pause_or_resume(self):
        model = self.model
        objection = "game_finished" if model.now.over and not model.paused else None
        if self.attempt(objection, self.official, Resume() if model.paused else Pause()):
            model.paused = not model.paused
            model.log()

    @rule(back=BACK, chance=CHANCE)
    def undo_as_official(self, back, chance):
        model, target = self.model, self.target(back)
        objection = model.objection(None, target, chance)
        if self.attempt(objection, self.official, Undo(model.version, target, chance=chance)):
            model.rewind(target, model.chance(target, chance))

    @rule(seat=ANY, back=BACK, chance=CHANCE)
    def undo(self, seat, back, chance):
        model, seat, target = self.model, seat % self.seats, self.target(back)
        ask = Undo(model.version, target, chance=chance, entropy="mine")
        if objection := model.objection(seat, target, chance):
            self.attempt(objection, seat, ask)
            return
        if model.request:
            # One request at a time: the seat that made the last one calls it off.
            self.vote(model.request.seat, False)
        event = self.attempt(None, seat, ask)
        chance, others = model.chance(target, chance), model.others(seat, target)
        if isinstance(event, Rewound):
            assert not others or model.may_be_alone(seat, target, chance)
            model.rewind(target, chance, seat if event.basis == "own" else None)
        else:
            model.log()
            model.tries.append(seat)
            model.request = Request(model.version, seat, target, chance, others)

    @precondition(lambda self: self.model.request)
    @rule(seat=ANY, approve=st.booleans())
    def vote(self, seat, approve):
        model, request, seat = self.model, self.model.request, seat % self.seats
        parties = request.awaiting | (set() if approve else {request.seat, *request.approved})
        objection = None if seat in parties else "forbidden"
        objection = objection or ("game_frozen" if approve and model.frozen else None)
        if not self.attempt(objection, seat, CastVote(version=request.version, approve=approve)):
            return
        model.log()
        request.awaiting.discard(seat)
        request.approved.add(seat)
        if not approve:
            model.request = None
        elif not request.awaiting:
            model.rewind(request.to_version, request.chance)

    @rule(seat=ANY, back=BACK, chance=CHANCE)
    def agree_on_an_undo(self, seat, back, chance):
        self.undo(seat, back, chance)
        while self.model.request and not self.model.frozen:
            self.vote(min(self.model.request.awaiting), True)

    @precondition(lambda self: self.model.request and not self.halted())
    @rule()
    def consent_too_late(self):
        request = self.model.request
        self.play(1)
        self.attempt(
            "undo_closed", min(request.awaiting), CastVote(version=request.version, approve=True)
        )

    @rule(seat=ANY)
    def dispute(self, seat):
        model, seat, objection = self.model, seat % self.seats, None
        if seat in model.disputes.values():
            objection = "dispute_pending"
        elif model.failed.count(seat) >= 3:
            objection = "too_many_disputes"
        if self.attempt(objection, seat, OpenDispute(model.version, "Wrong!")):
            model.log()
            model.disputes[model.version], model.request = seat, None

    @precondition(lambda self: self.model.disputes)
    @rule()
    def withdraw(self):
        version, seat = self.model.disputes.popitem()
        self.attempt(None, seat, Withdraw(version))
        self.model.failed.append(seat)
        self.model.log()

    @precondition(lambda self: self.model.disputes)
    @rule(upheld=st.booleans(), back=st.none() | BACK, chance=CHANCE)
    def rule_on_it(self, upheld, back, chance):
        model, version = self.model, min(self.model.disputes)
        target = self.target(back) if upheld and back is not None else None
        how = {"to_version": target, "chance": chance} if target else {}
        objection = target and model.objection(None, target, chance)
        verdict = "upheld" if upheld else "rejected"
        if self.attempt(
            objection, self.official, Rule(verdict, "So.", version=version, exact=True, **how)
        ):
            seat = model.disputes.pop(version)
            model.failed += [] if upheld else [seat]
            model.log()
            if target:
                model.rewind(target, model.chance(target, chance))
            model.request, model.ruled_at = None, model.version

    @rule(seat=ANY, back=BACK, chance=CHANCE)
    def dispute_and_win(self, seat, back, chance):
        self.dispute(seat)
        if self.model.disputes:
            self.rule_on_it(True, back, chance)

    @rule()
    def restart(self):
        game, before = self.sitting.table.id, self.sitting.table
        if unstored := self.sitting.records[len(self.stored) :]:
            self.log.append([Append(game, unstored)])
        records = self.log.read(game)
        assert records[: len(self.stored)] == self.stored
        self.stored = records
        self.sitting.history = History.load(records, find_ruleset)
        assert self.sitting.table == before

    @invariant()
    def the_table_is_as_the_model_says(self):
        model, history, view = self.model, self.sitting.history, self.sitting.view()
        assert (view.version, view.status, view.exposed) == (
            model.version,
            model.status,
            model.exposed,
        )
        assert self.game() == {name: getattr(model.now, name) for name in self.game()}
        if model.status == "playing":
            assert [self.sitting.actions(seat) for seat in model.seats] == model.now.actions
        assert {dispute.version: dispute.seat for dispute in view.disputes} == model.disputes
        request = model.request and (model.request.version, model.request.awaiting)
        assert (view.undo and (view.undo.version, set(view.undo.awaiting))) == request
        dice = history.table.undoable.dice
        assert dice.number == model.now.secret
        assert dice.counters == Counter(stream for stream, _, _ in model.now.drawn)
        assert model.now.over or model.now.secret not in model.published
        marks = {v: history.indexes.branches.undone_by(v) for v in range(1, model.version + 1)}
        assert {version: by for version, by in marks.items() if by} == model.undone_by
        assert history.json == [record.json for record in self.sitting.records]

    def teardown(self):
        self.log.close()
        self.folder.cleanup()
        if self.sitting:
            if not self.sitting.table.result:
                self.sitting.do(self.official, Abort())
            document = self.sitting.document()
            verdict = verdict_on(document)
            assert (verdict.ok, verdict.dice) == (True, "checked"), verdict
            assert independent_verifier.verify(json.dumps(document))["dice"] == "checked"


def test_any_history_matches_the_model(ruleset):
    seen = Counter()
    how = settings(
        max_examples=5 * GAMES,
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )

    run_state_machine_as_test(lambda: Table(ruleset, seen), settings=how)

    assert {"referee", "consent", "ruling", "Resigned", "secret_published"} <= set(seen), seen
