"""Bonuses add up (DN-9). All are those of the guild whose turn it is."""

from collections.abc import Mapping

from dungeonlog.core.games.dungeon_noob.content import Card, Effect, Power
from dungeonlog.core.games.dungeon_noob.state import State


def total(state: State, effect: Effect) -> int:
    return lasting(state, effect) + one_shot(state, effect)


def lasting(state: State, effect: Effect) -> int:
    """What the hero, the unique items and the permanent cards give."""
    guild, pack = state.guild, state.pack
    return (
        _given(effect, pack.hero, (guild.hero,) if guild.hero else ())
        + _given(effect, pack.item, guild.items)
        + _given(effect, pack.card, guild.in_play)
    )


def one_shot(state: State, effect: Effect) -> int:
    """What the cards played this turn give."""
    return _given(effect, state.pack.card, state.turn.played)


def _given(effect: Effect, sources: Mapping[str, Power | Card], held: tuple[str, ...]) -> int:
    amount = 0
    for name in held:
        if sources[name].effect == effect:
            amount += sources[name].amount
    return amount
