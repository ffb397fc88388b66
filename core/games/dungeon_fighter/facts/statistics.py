"""For statistics: each seat's hero, and what made heroes faint, which is this game's death."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.facts.party import HeroChosen, HeroHurt
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.rules import Chronicle, Fact

# Only simulated throws are drawn, so reported ones are never counted.
DICE = ("red", "green", "blue", "white", "fire")


def chronicle(facts: Sequence[Fact[State]]) -> Chronicle:
    heroes = {fact.seat: fact.hero for fact in facts if isinstance(fact, HeroChosen)}
    return Chronicle(heroes, [f.cause for f in facts if isinstance(f, HeroHurt) and not f.life])
