"""The game as one seat may imagine it: the cards that only others peeked at are drawn anew."""

from random import Random

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.state import MonsterPile, State
from dungeonlog.core.games.dungeon_fighter.rules import monsters
from dungeonlog.rules import minus, plus


def imagine(state: State, seat: int, rng: Random) -> State:
    """No other card is chosen before it is drawn (DF-124), and the agenda names none."""
    piles = tuple(_pile(state, pile, seat, rng) for pile in state.piles)
    boss = state.boss
    if boss and not state.boss_revealed and seat not in state.boss_peeked_by:
        boss = rng.choice(monsters.bosses(state))
    return replace(state, piles=piles, boss=boss)


def _pile(state: State, pile: MonsterPile, seat: int, rng: Random) -> MonsterPile:
    # Everyone saw a card go under its pile, so its coming to the top is no secret.
    if pile.top is None or seat in pile.peeked_by or pile.top_was_put_back:
        return pile
    unseen = plus(pile.unseen, pile.top)
    top = rng.choice(monsters.could_be_on_top(state, unseen))
    return replace(pile, top=top, unseen=minus(unseen, top))
