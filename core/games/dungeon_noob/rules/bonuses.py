"""Bonuses add up (DN-9). All are those of the guild whose turn it is."""

from dungeonlog.core.games.dungeon_noob.model.content import Bonus
from dungeonlog.core.games.dungeon_noob.model.state import State


def total(state: State, effect: Bonus) -> int:
    """What lasts, and what the cards played this turn give."""
    amount = lasting(state, effect)
    for card in state.turn.played:
        amount += state.pack.sources[effect].cards[card]
    return amount


def lasting(state: State, effect: Bonus) -> int:
    """What the hero, the unique items and the permanent cards give."""
    guild, sources = state.guild, state.pack.sources[effect]
    amount = sources.heroes[guild.hero] if guild.hero else 0
    for item in guild.items:
        amount += sources.items[item]
    for card in guild.in_play:
        amount += sources.cards[card]
    return amount
