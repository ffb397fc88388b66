"""Version 1 of DQ-60, kept so that a game saved in such a fight can finish it."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    combat,
    damage,
    dice,
    escapes,
    fights,
    monsters,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import InFight, QuestPlay
from dungeonlog.core.games.dungeonquest.rules.trials import Trial

# By the die's face: the hero's wounds, and the monster's.
_BLOWS = {1: (1, 0), 2: (1, 0), 3: (1, 1), 4: (1, 1), 5: (0, 1), 6: (0, 2)}


class Dodge(Trial, InFight, frozen=True, tag="dodge"):
    """The hero tests agility to escape a monster that no player controls."""

    rule: ClassVar[str] = "DQ-60"

    def attribute(self, state: State) -> Attribute:
        return "agility"

    def passed(self, play: QuestPlay) -> None:
        escapes.escape(play, "DQ-48")

    def failed(self, play: QuestPlay) -> None:
        card = escapes.draw_escape_card(play, "foe")
        wounds.take(play, "DQ-60", self.seat, card.damage, fights.token_of(play.state.combat).kind)


def fight_round(play: QuestPlay) -> None:
    seat, kind = play.state.combat.seat, fights.token_of(play.state.combat).kind
    taken, dealt = _BLOWS[dice.roll(play, "DQ-60", seat, "solo_combat")]
    play.then(combat.NextRound(seat))
    if not taken:
        damage.hero_wins_round(play, dealt)
        return
    damage.hero_does_not_win(play)
    if dealt:
        monsters.hurt(play, "DQ-60", dealt)
    wounds.take(play, "DQ-60", seat, taken, kind)
