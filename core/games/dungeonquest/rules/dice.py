"""Dice, and amounts that are written as dice. The purpose names the stream."""

import re

from dungeonlog.core.games.dungeonquest.effects.amounts import DICE, Amount, total_of
from dungeonlog.core.games.dungeonquest.facts.turns import DiceRolled
from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay


def roll(play: QuestPlay, rule: str, seat: int, purpose: str, count: int = 1) -> int:
    faces = tuple([play.roll(purpose, seat=seat) for _ in range(count)])
    play.emit(DiceRolled(rule, seat, purpose, faces))
    return sum(faces)


def amount(play: QuestPlay, rule: str, seat: int, purpose: str, n: Amount) -> int:
    dice = re.match(DICE, n) if isinstance(n, str) else None
    if dice is None:
        return int(n)
    return total_of(dice[0], roll(play, rule, seat, purpose, int(dice[1])))
