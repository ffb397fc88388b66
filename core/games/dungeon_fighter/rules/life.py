"""Life and burn tokens: DF-45, DF-53, DF-101, DF-102, DF-103, DF-104 and DF-105."""

from collections.abc import Iterable

from dungeonlog.core.games.dungeon_fighter.facts import monsters
from dungeonlog.core.games.dungeon_fighter.facts.party import HeroFainted, HeroHealed, HeroHurt
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_BURN_TOKENS, State
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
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
            counting.append(monsters.DamagePart(source, n))
    if damage:
        left = max(0, play.state.combat.life - damage)
        play.emit(monsters.MonsterHurt(rule, damage, left, tuple(counting)))
    return damage


def first_conscious(state: State, seat: int) -> int:
    """Clockwise, from this seat on."""
    if state.heroes[seat].conscious:
        return seat
    return next(s for s in clockwise(seat, state.seats) if state.heroes[s].conscious)


def burn_tokens_out(state: State) -> int:
    return sum(hero.burn for hero in state.heroes) + (state.fight.burn if state.fight else 0)


def burn(play: FighterPlay, seat: int | None, tokens: int) -> None:
    """Put tokens on a hero, or else on the monster."""
    if not tokens:
        return
    state = play.state
    tokens = min(tokens, ALL_BURN_TOKENS - burn_tokens_out(state))
    if tokens and (seat is None or state.heroes[seat].conscious):
        before = state.combat.burn if seat is None else state.heroes[seat].burn
        play.emit(monsters.BurnChanged("DF-101", seat, before + tokens))


def burn_tick(play: FighterPlay) -> None:
    if tokens := play.state.combat.burn:
        play.emit(monsters.BurnChanged("DF-103", None, tokens - 1))
        hurt_monster(play, "DF-103", ("burn", 1))
    for seat, hero in enumerate(play.state.heroes):
        if hero.burn:
            play.emit(monsters.BurnChanged("DF-102", seat, hero.burn - 1))
            hurt(play, "DF-102", seat, 1, "burn")


def douse(play: FighterPlay) -> None:
    for seat, hero in enumerate(play.state.heroes):
        if hero.burn:
            play.emit(monsters.BurnChanged("DF-9", seat, 0))
