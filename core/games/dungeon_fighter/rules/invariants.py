"""What holds in every state that legal play reaches."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.model.state import (
    ALL_BURN_TOKENS,
    ALL_THERE_IS,
    State,
    initial,
)
from dungeonlog.core.games.dungeon_fighter.rules import arranging, life


def broken_invariants(state: State) -> Iterator[str]:
    box = initial(state.seats, state.options, state.pack)
    if _cards(state) != _cards(box):
        yield "equipment and power cards are not conserved"
    if _monsters(state) != _monsters(box):
        yield "monsters are not conserved"
    dealt = sum(pile.size for pile in box.piles)
    if sum(pile.size for pile in state.piles) + len(state.path) != dealt:
        yield "the piles have not given one monster for each room entered"
    for what, limit in ALL_THERE_IS.items():
        if not 0 <= getattr(state.treasury, what) <= limit:
            yield f"the treasury's {what} is more than there is, or less than none"
    if not 0 <= life.burn_tokens_out(state) <= ALL_BURN_TOKENS:
        yield "burn tokens are not conserved"
    if fight := state.fight:
        if len(set(fight.used)) < len(fight.used) or len(set(fight.tiles)) < len(fight.tiles):
            yield "a die or tile is in play twice"
        if not 0 <= fight.life <= state.monster.life:
            yield f"the monster has {fight.life} life"
        if not all(arranging.is_within_slots(state, seat) for seat in state.party):
            yield "a hero fights with more cards than slots"
    for seat, hero in enumerate(state.heroes):
        if not 0 <= hero.life <= hero.max_life or (hero.burn and not hero.conscious):
            yield f"seat {seat} has {hero.life} life and {hero.burn} burn tokens"


def _cards(state: State) -> list[str]:
    found = [*state.pool, *state.offer]
    for stock in (state.equipment, state.power):
        found += stock.cards + stock.discards
    for hero in state.heroes:
        found += hero.equipment + hero.powers
    return sorted(found)


def _monsters(state: State) -> list[str]:
    found = [*state.beaten, *([state.fight.monster] if state.fight else [])]
    for pile in state.piles:
        found += [*pile.unseen, *pile.bottom, *filter(None, [pile.top])]
    for hero in state.heroes:
        found += hero.charmed
    return sorted(card for card in found if card != state.boss)
