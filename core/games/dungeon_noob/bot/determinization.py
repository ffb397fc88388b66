"""The game as one seat may imagine it. Tiles and cards have no order, so only hands are hidden."""

from random import Random

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import minus, plus


def imagine(state: State, seat: int, rng: Random) -> State:
    """The other guilds' hands are dealt anew, from the one-shot cards that the seat cannot see."""
    hands = {other: guild.hand for other, guild in enumerate(state.guilds) if other != seat}
    unseen = plus(state.deck, *(card for hand in hands.values() for card in hand))
    for other, hand in hands.items():
        one_shots = [card for card in unseen if not state.pack.card[card].permanent]
        dealt = plus((), *rng.sample(one_shots, len(hand)))
        state, unseen = state.with_guild(other, hand=dealt), minus(unseen, *dealt)
    return replace(state, deck=unseen)
