"""The part of a state that sentences may draw on."""

from typing import Literal

from dungeonlog.core.games.dungeonquest.effects import Draw, Exit, SecretDoor
from dungeonlog.core.games.dungeonquest.narrator import Context, Side
from dungeonlog.core.games.dungeonquest.rules.catacombs import FallDown
from dungeonlog.core.games.dungeonquest.rules.combat import Counterattack
from dungeonlog.core.games.dungeonquest.rules.effects import AcceptOrDecline
from dungeonlog.core.games.dungeonquest.rules.monsters import FetchMonster
from dungeonlog.core.games.dungeonquest.rules.searching import secret_doors
from dungeonlog.core.games.dungeonquest.state import State

_NOBODY = Side()


def public_context(state: State) -> Context:
    hero = foe = _NOBODY
    offer = decider = None
    step = state.agenda[0] if state.agenda else None
    if fight := state.fight:
        kind = fight.monster.token.kind if fight.monster else None
        hero = Side(fight.seat, None, fight.hero.total, len(fight.hero.damage))
        foe = Side(fight.foe.seat, kind, fight.foe.total, len(fight.foe.damage) + fight.hurt)
        if type(step) is Counterattack:
            decider = fight.corner(step.corner).seat
    elif type(step) is AcceptOrDecline:
        offer = _offer(state, step)
    elif type(step) is FetchMonster:
        decider = step.decider(state)
    resolving = state.resolving if state.pack.loot.keys().isdisjoint(state.resolving) else ()
    heroes, falling = [one.id for one in state.heroes], type(step) is FallDown
    return Context(heroes, hero, foe, resolving, offer, falling, decider)


def _offer(state: State, step: AcceptOrDecline) -> Literal["real", "idle"]:
    match step.do:
        case [Draw(deck), *_] if state.stock(deck).cards or state.stock(deck).discards:
            return "real"
        case [SecretDoor(), *_] if secret_doors(state, step.seat):
            return "real"
        case [Exit(), *_] if state.heroes[step.seat].whereabouts == "below":
            return "real"
    return "idle"
