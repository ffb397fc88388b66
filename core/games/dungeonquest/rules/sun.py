"""The sun, and whether night falls: DQ-6 and DQ-7."""

from dungeonlog.core.games.dungeonquest.board import LAST_ROUND, LAST_SAFE_SPACE, LAST_SUN_SPACE
from dungeonlog.core.games.dungeonquest.facts.turns import SunMoved
from dungeonlog.core.games.dungeonquest.rules import dice
from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay


def night_falls(play: QuestPlay) -> bool:
    state = play.state
    sun = min(state.sun + 1, LAST_SUN_SPACE) if state.round else state.sun
    play.emit(SunMoved("DQ-6", state.round + 1, sun))
    if play.state.round >= LAST_ROUND:
        return True
    number = sun - LAST_SAFE_SPACE
    return number > 0 and dice.roll(play, "DQ-7", state.first_seat, "sun") <= number
