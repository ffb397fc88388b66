"""For statistics: each guild's first hero, and the monsters that took a last heart."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_noob.facts.endings import GuildDied
from dungeonlog.core.games.dungeon_noob.facts.fights import FightSettled
from dungeonlog.core.games.dungeon_noob.facts.setup import HeroChosen
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Chronicle, Fact

DICE = ("green", "black", "red", "lottery")


def chronicle(facts: Sequence[Fact[State]]) -> Chronicle:
    deaths, monster = [], ""
    for fact in facts:
        if isinstance(fact, FightSettled):
            monster = fact.name.lower()
        elif isinstance(fact, GuildDied):
            deaths.append(monster)
    return Chronicle({f.seat: f.hero for f in facts if isinstance(f, HeroChosen)}, deaths)
