"""What holds in every state that legal play reaches."""

import collections
from collections.abc import Iterator
from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import SPARE_TILE, TOWERS, TREASURE
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import State, Token, initial
from dungeonlog.core.games.dungeonquest.rules import cards


def broken_invariants(state: State) -> Iterator[str]:
    box = _box(state.pack)
    if _cards(state) != _cards(box):
        yield "cards are not conserved"
    if _tokens(state) != _tokens(box):
        yield "monster tokens are not conserved"
    laid = [
        chamber for chamber in state.board if chamber and chamber.cell not in (*TOWERS, *TREASURE)
    ]
    tiles = collections.Counter(chamber.tile for chamber in laid)
    tiles.update(state.bag)
    spare = tiles - collections.Counter(box.bag)
    if collections.Counter(box.bag) - tiles or (
        spare and (state.bag or set(spare) != {SPARE_TILE})
    ):
        yield "tiles are not conserved"
    if len({lurker.cell for lurker in state.lurkers}) != len(state.lurkers):
        yield "a chamber holds two monster tokens"
    if state.fight and not state.fight.is_by_die and not _combat_cards_add_up(state):
        yield "combat cards are not conserved"
    due = [step.card for step in state.agenda if isinstance(step, cards.FinishCard)]
    if not state.result and sorted(due) != list(state.resolving):
        yield "a card is being resolved by nobody"
    for seat, hero in enumerate(state.heroes):
        if hero.in_dungeon and not 0 <= hero.wounds < state.sheet(seat).life:
            yield f"seat {seat} is in play with {hero.wounds} wounds"
        if hero.whereabouts == "inside" and not state.chamber(hero.at):
            yield f"seat {seat} stands on an unexplored cell"


@lru_cache(maxsize=4)
def _box(pack: QuestPack) -> State:
    return initial(1, QuestOptions(), pack)


def _cards(state: State) -> list[str]:
    found = [*state.resolving, *state.out_of_game]
    for stock in state.stocks:
        found += stock.cards + stock.discards
    for hero in state.heroes:
        found += [*(kept.card for kept in hero.kept), *hero.trail, *filter(None, [hero.held_by])]
    return sorted(found)


def _tokens(state: State) -> list[Token]:
    met = state.fight and state.fight.monster
    return sorted([*state.pool, *(one.token for one in (*state.lurkers, met) if one)])


def _combat_cards_add_up(state: State) -> bool:
    fight = state.combat
    found = [*fight.deck, *fight.stack, *fight.discards]
    for fighter in (fight.hero, fight.foe):
        found += [*fighter.hand, *fighter.played, *fighter.damage, *filter(None, [fighter.pick])]
    shared = sorted(card for card in found if card not in state.pack.power_card)
    return tuple(shared) == state.pack.full_combat_deck
