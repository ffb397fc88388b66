"""Showdown, with a score that can be corrected by hand."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from showdown import RULESET, State

from dungeonlog.core.engine.runtime import registry
from dungeonlog.rules import Correction, CorrectionForm, Fact, illegal, number


class ScoreSet(Fact[State], frozen=True, tag="score_set"):
    """A score was put right."""

    seat: int
    score: int

    def reduce(self, state):
        return state.with_player(self.seat, score=self.score)

    def tell(self, names):
        return f"{names[self.seat]} now has {self.score}."


class SetScore(Correction[State], frozen=True, tag="set_score"):
    """Put a score right."""

    seat: int
    score: int

    @classmethod
    def form(cls, state, names):
        seat = number("seat", "Whose?", 0, len(state.players) - 1)
        return CorrectionForm("set_score", "Score", (seat, number("score", "What?", 0, 999)))

    def objection(self, state):
        is_sound = 0 <= self.seat < len(state.players) and 0 <= self.score <= 999
        return None if is_sound else illegal("SD-3", "Name a seat, and a score up to 999.")

    def apply(self, play):
        play.emit(ScoreSet("SD-3", self.seat, self.score))


CORRECTABLE = replace(
    RULESET, correction_types=(SetScore,), fact_types=(*RULESET.fact_types, ScoreSet)
)


@contextmanager
def installed(ruleset):
    """In place of Showdown."""
    with patch("showdown.RULESET", ruleset):
        registry.find_ruleset.cache_clear()
        try:
            yield
        finally:
            registry.find_ruleset.cache_clear()
