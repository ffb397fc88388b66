"""Losing and regaining life: DF-45 and DF-53."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_fighter.facts.monsters import DamagePart, MonsterHurt
from dungeonlog.core.games.dungeon_fighter.facts.party import HeroFainted, HeroHealed, HeroHurt
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.core.games.dungeon_fighter.state import State
from dungeonlog.rules import clockwise


def hurt(play: FighterPlay, rule: str, seat: int, damage: int, cause: str) -> int:
    """The damage that the hero took, which the beer stops."""
    has_beer = play.state.fight is not None and play.state.fight.beer == seat
    return 0 if has_beer else drain(play, rule, seat, damage, cause)


def drain(play: FighterPlay, rule: str, seat: int, damage: int, cause: str) -> int:
    """A loss of life that nothing stops."""
    hero = play.state.heroes[seat]
    if damage <= 0 or not hero.conscious:
        return 0
    play.emit(HeroHurt(rule, seat, damage, max(0, hero.life - damage), cause))
    if damage >= hero.life:
        play.emit(HeroFainted("DF-53", seat))
    return damage


def heal(play: FighterPlay, rule: str, seats: Iterable[int], amount: int) -> None:
    for seat in seats:
        hero = play.state.heroes[seat]
        if hero.conscious and (healed := min(amount, hero.max_life - hero.life)):
            play.emit(HeroHealed(rule, seat, healed, hero.life + healed))


def hurt_monster(play: FighterPlay, rule: str, *parts: tuple[str, int]) -> int:
    damage, counting = 0, []
    for source, n in parts:
        if n:
            damage += n
            counting.append(DamagePart(source, n))
    if damage:
        left = max(0, play.state.combat.life - damage)
        play.emit(MonsterHurt(rule, damage, left, tuple(counting)))
    return damage


def first_conscious(state: State, seat: int) -> int:
    """Clockwise, from this seat on."""
    if state.heroes[seat].conscious:
        return seat
    return next(s for s in clockwise(seat, state.seats) if state.heroes[s].conscious)
