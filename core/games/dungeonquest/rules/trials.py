"""Attribute tests and determination: DQ-40, DQ-41 and DQ-82."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.facts.heroes import DeterminationSet, Tested
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules.steps import Avoidable, QuestPlay


class Trial(Avoidable, frozen=True, kw_only=True):
    """A test. After a failed roll it returns to the agenda, `rolled`, behind the items' moment."""

    rule: ClassVar[str]

    rolled: bool = False

    def attribute(self, state: State) -> Attribute:
        raise NotImplementedError

    def load(self, state: State) -> int:
        """What is added to the dice."""
        return 0

    def obstacle(self, state: State) -> str | None:
        """What it is a test for, if it can be tried again."""
        return None

    def passed(self, play: QuestPlay) -> None:
        pass

    def failed(self, play: QuestPlay) -> None:
        raise NotImplementedError

    def run(self, play: QuestPlay) -> None:
        if not self.rolled:
            self._roll(play)
            return
        obstacle, tokens = self.obstacle(play.state), play.state.heroes[self.seat].determination
        if obstacle or play.state.options.determination_kept:
            play.emit(DeterminationSet("DQ-40", self.seat, tokens + 1, obstacle))
        self.failed(play)

    def cancelled(self, play: QuestPlay) -> None:
        discard_determination(play, self.seat)
        self.passed(play)

    def _roll(self, play: QuestPlay) -> None:
        seat, obstacle = self.seat, self.obstacle(play.state)
        if obstacle is None or obstacle != play.state.heroes[seat].obstacle:
            discard_determination(play, seat)
        attribute, load = self.attribute(play.state), self.load(play.state)
        score: int = getattr(play.state.sheet(seat), attribute)
        tokens = play.state.heroes[seat].determination
        faces = (play.roll("test", seat=seat), play.roll("test", seat=seat))
        needed = sum(faces) + load - score
        play.emit(Tested(self.rule, seat, attribute, faces, load, score, tokens, needed <= tokens))
        if needed > tokens:
            # Items lead to the card test, which needs this class as it is imported.
            from dungeonlog.core.games.dungeonquest.rules import items

            play.then(*items.at_moment(play.state, seat, "test"), replace(self, rolled=True))
            return
        if play.state.options.determination_kept and needed > 0:
            play.emit(DeterminationSet("DQ-82", seat, tokens - needed, None))
        discard_determination(play, seat)
        self.passed(play)


def discard_determination(play: QuestPlay, seat: int) -> None:
    """On passing or giving up, unless the variant lets the hero keep it."""
    if play.state.heroes[seat].determination and not play.state.options.determination_kept:
        play.emit(DeterminationSet("DQ-41", seat, 0, None))
