"""What a throw deals to the monster: DF-36, DF-42, DF-93, DF-95 and DF-99."""

from collections.abc import Container, Sequence

from dungeonlog.core.games.dungeon_fighter.content import Effect, EffectKind
from dungeonlog.core.games.dungeon_fighter.rules import hits
from dungeonlog.core.games.dungeon_fighter.state import LastThrow, State
from dungeonlog.core.games.dungeon_fighter.throws import ZONE_VALUE, Observation

FOCUSED_DAMAGE = 5
SWORN_DAMAGE = 4
_FIREBALL = {"fireball_outer": 6, "fireball_inner": 10}
_FIRE_FACE = {"plus1": 1, "plus2": 2, "plus3": 3}


def base_of(seen: Observation) -> tuple[str, int]:
    for touched in seen.tiles if seen.contact == "tile" else ():
        if touched in _FIREBALL:
            return touched, _FIREBALL[touched]
    return seen.zone, ZONE_VALUE[seen.zone]


def parts_of(
    state: State,
    throw: LastThrow,
    used: Sequence[tuple[str, Effect]],
    kinds: Container[EffectKind],
    cards: Sequence[str],
) -> list[tuple[str, int]]:
    parts: list[tuple[str, int]] = []
    if throw.hit:
        source, base = ("focus", FOCUSED_DAMAGE) if "focus" in kinds else base_of(throw.observation)
        parts.append((source, base))
        if "fury" in kinds:
            parts.append(("fury", base))
        for weapon in hits.declared(state).weapons:
            parts.append((weapon, state.pack.card[weapon].bonus))
        for source, effect in used:
            if effect.effect == "extra":
                parts.append((source, effect.n))
        if state.combat.track:
            parts.append(("track", 1))
    if "sworn" in kinds:
        parts.append(("sworn", SWORN_DAMAGE))
    if throw.observation.face in _FIRE_FACE:
        parts.append(("fire_die", _FIRE_FACE[throw.observation.face]))
    for card in cards:
        if card in state.pack.monster:
            parts.append((card, state.pack.monster[card].damage))
    return parts
