"""The part of a state that sentences may draw on."""

from typing import Literal

from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules.catacombs import FallDown
from dungeonlog.core.games.dungeonquest.rules.combat import Counterattack
from dungeonlog.core.games.dungeonquest.rules.effects import AcceptOrDecline
from dungeonlog.core.games.dungeonquest.rules.monsters import FetchMonster
from dungeonlog.core.games.dungeonquest.words.narrator import Context, Side

_NOBODY = Side()


def public_context(state: State) -> Context:
    hero = foe = _NOBODY
    offer: Literal["real", "idle"] | None = None
    decider = None
    step = state.agenda[0] if state.agenda else None
    if fight := state.fight:
        kind = fight.monster.token.kind if fight.monster else None
        hero = Side(fight.seat, None, fight.hero.total, len(fight.hero.damage))
        foe = Side(fight.foe.seat, kind, fight.foe.total, len(fight.foe.damage) + fight.hurt)
        if type(step) is Counterattack:
            decider = fight.corner(step.corner).seat
    elif type(step) is AcceptOrDecline:
        offer = "real" if step.do and step.do[0].is_real_offer(state, step.seat) else "idle"
    elif type(step) is FetchMonster:
        decider = step.decider(state)
    resolving = state.resolving if state.pack.loot.keys().isdisjoint(state.resolving) else ()
    heroes, falling = [one.id for one in state.heroes], type(step) is FallDown
    return Context(heroes, hero, foe, resolving, offer, falling, decider)
