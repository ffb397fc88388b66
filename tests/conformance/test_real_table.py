"""Any game can be recorded from a real table, and put right by hand."""

from random import Random

import msgspec

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.reporting import DrawNeeded, value_of
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import RecordedDraws
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.text.languages import languages, speaking
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.play import Act
from dungeonlog.core.table.commands.start import Start
from dungeonlog.core.table.model.events import Started
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.views.audit import audit
from dungeonlog.core.table.views.game import show_game, show_logged
from tests.support.forgery import verdict_on
from tests.support.sitting import Sitting, refusal

MOVES = 120


class Noting(RecordedDraws):
    """Notes what a person would have seen come up."""

    def __init__(self, draws):
        super().__init__(draws)
        self.seen = []

    def draw(self, stream, outcomes):
        index = super().draw(stream, outcomes)
        if len(set(map(value_of, outcomes))) > 1:
            self.seen.append(value_of(outcomes[index]))
        return index


def seen_in(history, event):
    ruleset, state = history.ruleset, history.at(event.version - 1).undoable.state
    if isinstance(event, Started):
        runner.start(ruleset, state, chance := Noting(event.draws))
    else:
        runner.act(ruleset, state, event.seat, event.action, chance := Noting(event.draws))
    return chance.seen


def entered(table, event, seen):
    """One question at a time, and each in the next language."""
    for given in range(len(seen) + 1):
        draws = tuple(seen[:given])
        is_start = isinstance(event, Started)
        command = Start(draws) if is_start else Act(table.version, event.action, event.seat, draws)
        try:
            with speaking(languages()[(given + event.version) % len(languages())]):
                return table.do(0, command)
        except DrawNeeded as asked:
            values = [one.value for one in asked.draw.outcomes]
            assert seen[given] in values
            assert len(set(values)) == len(values) > 1
            assert asked.draw.prompt.endswith("?")
            assert all(one.label for one in asked.draw.outcomes)
    raise AssertionError("it asks for more than was drawn")


def test_entering_a_simulated_games_draws_gives_the_same_facts(ruleset):
    seats, options = (
        max(ruleset.seats[0], 2),
        runner.at_a_real_table(ruleset, ruleset.options_type(), ruleset.default_pack),
    )
    simulated, rng = Sitting(ruleset, seats, options=options), Random(0)
    real = Sitting(ruleset, seats, reported=True, seed=None)
    while simulated.version < MOVES and not simulated.table.result:
        simulated.step(rng)

    for event in map(simulated.history.event, range(2, simulated.version + 1)):
        assert entered(real, event, seen_in(simulated.history, event)).facts == event.facts

    assert real.table.result == simulated.table.result
    assert verdict_on(real.document()).ok


def answered(form, rng):
    fields = {
        one.field: rng.choice(one.answers).value
        if one.kind == "one"
        else rng.randint(one.least, one.most)
        for one in form.questions
    }
    return {"type": form.type, **fields}


def test_any_answers_to_a_form_correct_the_game_or_are_refused_and_play_goes_on(ruleset):
    made = 0
    for seed in range(3):
        table, rng = Sitting(ruleset, max(ruleset.seats[0], 2), seed=str(seed)), Random(seed)
        while table.version < 60 and not table.table.result:
            table.step(rng)
            if forms := show_game(table.table, ALL_SEEING).corrections:
                sent = answered(rng.choice(forms), rng)
                correction = msgspec.convert(sent, union(ruleset.correction_types))
                with refusal(Code.FORBIDDEN):
                    table.decide(0, Correct(table.version, correction, "So"))
                try:
                    table.do(REFEREE, Correct(table.version, correction, "So"))
                except Refusal as refused:
                    assert refused.code == Code.ILLEGAL_ACTION, sent
                    continue
                made += 1
                for language in languages():
                    with speaking(language):
                        audit(table.history, table.version, SPECTATOR)
                        facts = show_logged(table.history, table.version, ALL_SEEING)["facts"]
                        assert all(fact["text"] for fact in facts)
        assert verdict_on(table.document()).ok
    assert made or not ruleset.correction_types
