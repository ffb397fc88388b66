"""Using effects, and what they make a throw deal: DF-36, DF-42, DF-93, DF-95 and DF-99."""

from collections.abc import Iterable, Iterator, Sequence

from dungeonlog.core.games.dungeon_fighter.effects.hooks import Moment
from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model.content import Effect, Equipment
from dungeonlog.core.games.dungeon_fighter.model.state import Fight, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, Observation
from dungeonlog.core.games.dungeon_fighter.model.view import FightView
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.rules import Pile

_FIREBALL = {"fireball_outer": 6, "fireball_inner": 10}


def carried(state: State, seat: int) -> list[Effect]:
    return [does for card in state.heroes[seat].equipment if (does := state.pack.card[card].does)]


def playable(state: State, seat: int, moment: Moment) -> Pile:
    """The hero's cards that are played at this moment."""
    cards: Pile = ()
    for card in state.heroes[seat].equipment:
        if (does := state.pack.card[card].does) and EFFECTS[does.effect].card_played == moment:
            cards += (card,)
    return cards


def is_usable(state: State, seat: int, does: Effect) -> bool:
    return EFFECTS[does.effect].usable(state, seat, does)


def targets(state: State, does: Effect) -> Sequence[int | None]:
    return state.conscious if EFFECTS[does.effect].has_target else [None]


def take_effect(play: FighterPlay, seat: int, does: Effect, target: int | None) -> None:
    EFFECTS[does.effect].on_use(play, seat if target is None else target, does)


def lasting_bonuses(cards: Iterable[Equipment]) -> list[tuple[str, int]]:
    """What each card adds to every hit of the hero who carries it (DF-133)."""
    return [(c.id, EFFECTS[c.does.effect].carried_bonus(c.does)) for c in cards if c.does]


def damage_parts(
    fight: Fight | FightView,
    throw: LastThrow,
    bonuses: Iterable[tuple[str, int]],
    used: Sequence[tuple[str, Effect]],
) -> Iterator[tuple[str, int]]:
    """Each with its source, but for the fire die's bonus and charmed monsters."""
    hooks = [(source, EFFECTS[does.effect]) for source, does in used]
    if throw.hit:
        fixed = ((source, one.hit_value) for source, one in hooks if one.hit_value)
        yield (base := next(fixed, _base_of(throw.observation)))
        yield from ((source, base[1]) for source, one in hooks if one.doubles_hit)
        yield from bonuses
        yield from ((source, EFFECTS[does.effect].hit_bonus(does)) for source, does in used)
        yield from ((kind, one.lasting_hit_bonus(fight)) for kind, one in EFFECTS.items())
    yield from ((source, one.bonus) for source, one in hooks)


def _base_of(seen: Observation) -> tuple[str, int]:
    for touched in seen.tiles if seen.contact == "tile" else ():
        if touched in _FIREBALL:
            return touched, _FIREBALL[touched]
    return seen.zone, ZONE_VALUE[seen.zone]
