"""Random mixes of play, undo, disputes, pauses, resignations and time, against a plain account."""

from contextlib import suppress
from random import Random

import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.table.commands import schedule
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import Forfeit, GiveTime, LeaveNote, Pause, Resume
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.roles import REFEREE
from tests.support.forgery import verdict_on
from tests.support.timed import PAUSE, WEEK, Timed

SECONDS = 60


class Account:
    """What each awaited seat has left, worked out from what a spectator sees happen."""

    def __init__(self, table, bank):
        self.table, self.in_play = table, 0
        self.banks = [bank] * len(table.table.seats)
        self.left = dict.fromkeys(table.view().to_act, SECONDS)
        self.given = [0] * len(self.banks)
        self.then = {}
        # The seat and seconds of each gift to a decision, and those whose decision is over.
        self.gifts, self.used = {}, set()
        self.used_then = {table.version: set()}
        self.note()

    def total(self, seat):
        return self.left[seat] + self.banks[seat]

    def allowance(self, seat):
        waiting = (gift for version, gift in self.gifts.items() if version not in self.used)
        return SECONDS + sum(seconds for to, seconds in waiting if to == seat)

    def end_decision(self, seat):
        self.used = self.used | {version for version, (to, _) in self.gifts.items() if to == seat}

    def note(self):
        """For each seat, the time in play by which it must decide, had it been given none."""
        due = {s: self.in_play + self.total(s) - self.given[s] for s in self.left}
        self.then[self.table.version] = due

    def wait(self, seconds):
        if self.table.view().status == "playing":
            self.in_play += seconds
            for seat in self.left:
                from_bank = min(self.banks[seat], max(0, seconds - self.left[seat]))
                self.banks[seat] -= from_bank
                self.left[seat] -= seconds - from_bank
        self.table.at(self.table.now + seconds)

    def follow(self, version, has_bank):
        event, table = self.table.shown(version), self.table.history.at(version)
        state, seat = table.undoable.state, event.get("seat")
        awaited = () if table.result else table.ruleset.to_act(state)
        if event["type"] == "rewound":
            self.used = self.used_then[event["to_version"]]
        else:
            for done in self.left.keys() - set(awaited):
                self.end_decision(done)
        if event["type"] == "time_given":
            self.given[seat] += event["seconds"]
            if seat in self.left and not has_bank:
                self.left[seat] += event["seconds"]
                self.gifts[version] = (seat, event["seconds"])
            else:
                self.banks[seat] += event["seconds"]
        elif event["type"] == "rewound" and event["basis"] == "own":
            seat = int(event["actor"].removeprefix("seat:"))
            if (due := self.then[event["to_version"]].get(seat)) is not None:
                total = due + self.given[seat] - self.in_play
                self.banks[seat] = min(self.banks[seat], total)
                self.left[seat] = total - self.banks[seat]
        elif event["type"] == "rewound":
            self.left = {}
        elif event["type"] == "timed_out":
            assert self.total(seat) <= 0, "it lost on time that it still had"
            del self.left[seat]
        elif event["type"] == "played":
            # Its own move may bring it a new decision, and nothing else may.
            mine = next((c for c in event["clocks"] if c["seat"] == seat), {})
            if mine.get("left") == SECONDS * 1000 and not mine.get("given"):
                self.end_decision(seat)
                self.left[seat] = SECONDS
        self.left = {seat: self.left.get(seat, self.allowance(seat)) for seat in awaited}
        self.used_then[version] = self.used
        self.then[version] = {s: self.in_play + self.total(s) - self.given[s] for s in self.left}


def meddle(table, seat, rng):
    """Anything that a seat can do besides moving on."""
    view = table.view(seat)
    back = max(2, table.version - rng.choice([1, 1, 1, 2, 4]))
    with suppress(Refusal):
        match rng.choice(["undo", "undo", "dispute", "withdraw", "vote"]):
            case "undo":
                table.undo(seat, back)
            case "dispute":
                table.do(seat, OpenDispute(back, "Hm"))
            case "withdraw" if view.dispute:
                table.do(seat, Withdraw(view.dispute.version))
            case "vote" if view.undo:
                table.vote(seat, view.undo, rng.random() < 0.5)


def officiate(table, seat, rng):
    view = table.view()
    with suppress(Refusal):
        if view.paused:
            table.do(REFEREE, Resume())
        elif view.dispute:
            table.do(REFEREE, Rule("upheld", "So", version=view.dispute.version))
        else:
            rng.choice(
                [
                    lambda: table.do(REFEREE, Pause()),
                    lambda: table.do(REFEREE, GiveTime(seat, rng.randint(1, 30))),
                    lambda: table.do(REFEREE, LeaveNote("Noted")),
                    lambda: table.undo(REFEREE, max(2, table.version - 3)),
                ]
            )()


@pytest.mark.parametrize("seed", range(8))
def test_no_seat_loses_time_that_it_could_not_use_or_gains_any(ruleset, seed):
    rng, bank = Random(seed), 100 * (seed % 2)
    table = Timed(3, ["bot", "bot", "resign"][seed % 3], ruleset, SECONDS, bank, seed=str(seed))
    account = Account(table, bank)

    for _ in range(150):
        before, seat, chance = table.version, rng.randrange(3), rng.random()
        account.wait(rng.choice([0, 1, 1, 2, 5, 20]))
        if table.run_due():
            pass
        elif chance < 0.35 and table.view().status == "playing":
            table.step(rng)
        elif chance < 0.8:
            meddle(table, seat, rng)
        elif chance < 0.99:
            officiate(table, seat, rng)
        else:
            with suppress(Refusal):
                table.do(seat, Resign()) if seed % 2 else table.do(REFEREE, Forfeit(seat, "Out"))
        for version in range(before + 1, table.version + 1):
            account.follow(version, bank)
        if table.view().status == "playing":
            assert table.deadlines == {s: table.now + account.total(s) for s in account.left}

    assert verdict_on(table.document(), ruleset=ruleset).ok


@pytest.mark.parametrize("has_resigned", [False, True])
@pytest.mark.parametrize("on_expiry", ["bot", "bot_turn", "resign"])
def test_no_one_seat_keeps_the_others_from_finishing(ruleset, on_expiry, has_resigned):
    """Seat 0 moves only to take the move back, and the referee never comes back to rule."""
    rng, table = Random(on_expiry), Timed(3, on_expiry, ruleset, SECONDS, seed=on_expiry)
    if has_resigned:
        table.do(0, Resign())
    moves = 0

    while not table.table.result:
        meddle(table, 0, rng)
        view = table.view()
        if others := [seat for seat in view.to_act if seat]:
            own = table.view(others[0])
            table.act(others[0], ruleset.bot(ruleset.bot_names[-1])(own.state, own.actions, rng))
            moves += 1
        elif view.to_act and rng.random() < 0.2 and not table.run_due():
            table.at(table.now + 1).pick(0)
            with suppress(Refusal):
                table.undo(0, table.version - 1)
        elif not table.table.result:
            due = schedule.next_due(table.history, PAUSE)
            table.at(max(table.now, (due - table.zero) / 1000)).run_due()
        steps = (
            len(table.history.indexes.branches.line_to(table.version)) if moves % 50 == 0 else None
        )
        assert steps is None or table.now <= 4 * WEEK + 2 * SECONDS * steps
        assert table.version < 20_000
