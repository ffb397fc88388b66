"""For statistics: each seat's hero, and what killed those who died."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.facts.heroes import HeroKilled
from dungeonlog.core.games.dungeonquest.facts.setup import HeroDealt
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.rules import Chronicle, Fact

DICE = (
    "card",
    "darkness",
    "first_player",
    "gold",
    "healing",
    "price_of_life",
    "solo_combat",
    "spoils",
    "strike",
    "sun",
    "surfacing",
    "test",
    "wounds",
)


def chronicle(facts: Sequence[Fact[State]]) -> Chronicle:
    heroes = {fact.seat: fact.hero for fact in facts if isinstance(fact, HeroDealt)}
    return Chronicle(heroes, [fact.cause for fact in facts if isinstance(fact, HeroKilled)])
