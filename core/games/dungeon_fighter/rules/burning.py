"""Burn tokens: DF-101, DF-102, DF-103, DF-104 and DF-105."""

from dungeonlog.core.games.dungeon_fighter.facts.monsters import BurnChanged
from dungeonlog.core.games.dungeon_fighter.rules import life
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.core.games.dungeon_fighter.state import ALL_BURN_TOKENS, State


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
        play.emit(BurnChanged("DF-101", seat, before + tokens))


def burn_tick(play: FighterPlay) -> None:
    if tokens := play.state.combat.burn:
        play.emit(BurnChanged("DF-103", None, tokens - 1))
        life.hurt_monster(play, "DF-103", ("burn", 1))
    for seat, hero in enumerate(play.state.heroes):
        if hero.burn:
            play.emit(BurnChanged("DF-102", seat, hero.burn - 1))
            life.hurt(play, "DF-102", seat, 1, "burn")
