"""The game as one seat may imagine it. What is hidden is pooled, sorted and dealt again."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.effects import Effects
from dungeonlog.core.games.dungeonquest.model.content import DECKS, deck_of
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Kept, State, Token
from dungeonlog.core.games.dungeonquest.rules.cards import FinishCard, ReadCard
from dungeonlog.core.games.dungeonquest.rules.duels import Rob
from dungeonlog.core.games.dungeonquest.rules.effects import Resolve
from dungeonlog.rules import Stock, minus, plus


def imagine(state: State, seat: int, rng: Random) -> State:
    state = _deal_tokens(state, seat, rng)
    if state.fight:
        state = _deal_hands(state, seat, rng)
    if state.options.camouflage and not state.result:
        state = _deal_loot(state, seat, rng)
    return state


def _deal_tokens(state: State, seat: int, rng: Random) -> State:
    fight = state.fight
    met = fight.monster if fight and fight.foe.seat not in (seat, None) else None
    unread = [*state.lurkers, *([met] if met else [])]
    tokens = sorted([*state.pool, *(lurker.token for lurker in unread)])
    rng.shuffle(tokens)

    def draw(like: Token) -> Token:
        token = next(token for token in tokens if token.kind == like.kind)
        tokens.remove(token)
        return token

    dealt = [replace(lurker, token=draw(lurker.token)) for lurker in unread]
    if met:
        state = state.with_fight(monster=dealt.pop())
    return replace(state, lurkers=tuple(dealt), pool=tuple(sorted(tokens)))


def _deal_hands(state: State, seat: int, rng: Random) -> State:
    """Everyone can tell whether a side still has its power card, but not whether it is the pick."""
    fight, is_power = state.combat, state.pack.power_card.__contains__
    held = {
        corner: [*fighter.hand, *filter(None, [fighter.pick])]
        for corner in CORNERS
        if (fighter := fight.corner(corner)).seat != seat
    }
    deck = sorted([*fight.deck, *(c for cards in held.values() for c in cards if not is_power(c))])
    rng.shuffle(deck)
    for corner, cards in held.items():
        fighter, own = fight.corner(corner), [*filter(is_power, cards)]
        powers = plus(fighter.powers, *own)
        drawn = rng.sample(powers, len(own))
        hand = drawn + [deck.pop() for _ in range(len(cards) - len(own))]
        pick = hand.pop(rng.randrange(len(hand))) if fighter.pick else None
        state = state.with_fighter(
            corner, powers=minus(powers, *drawn), hand=tuple(sorted(hand)), pick=pick
        )
    return state.with_fight(deck=tuple(sorted(deck)))


def _deal_loot(state: State, seat: int, rng: Random) -> State:
    """Each face-down card becomes a loot card of the same deck (DQ-86)."""
    pack = state.pack
    losers = [step.loser for step in state.agenda if isinstance(step, Rob) and step.seat == seat]
    holders = [other for other in range(state.seats) if other not in (seat, *losers)]
    finishing = [
        step
        for step in state.agenda
        if isinstance(step, FinishCard) and step.seat != seat and step.card in pack.loot
    ]
    cards = [card for stock in state.stocks for card in stock.cards if card in pack.loot]
    cards += [card for holder in holders for card in state.heroes[holder].loot]
    cards += [step.card for step in finishing]
    cards.sort()
    rng.shuffle(cards)
    unseen = defaultdict[str, list[str]](list)
    for card in cards:
        unseen[deck_of(card)].append(card)

    for step in finishing:
        state = _exchange(state, step, unseen[deck_of(step.card)])
    for holder in holders:
        hero = state.heroes[holder]
        loot = [unseen[deck_of(card)].pop() for card in hero.loot]
        kept = [Kept(card, loot=True, item=card in pack.item) for card in loot]
        kept += [one for one in hero.kept if not one.loot]
        state = state.with_hero(holder, kept=tuple(sorted(kept)))
    stocks = (
        Stock(plus(tuple(unseen[deck]), *(c for c in s.cards if c not in pack.loot)), s.discards)
        for deck, s in zip(DECKS, state.stocks, strict=True)
    )
    return replace(state, stocks=tuple(stocks))


def _exchange(state: State, finish: FinishCard, unseen: list[str]) -> State:
    """A card that is half resolved can only become one that does the same, for other gold."""
    printed = state.pack.card
    does = _but_for_gold(printed[finish.card].effects)
    card = next(card for card in unseen if _but_for_gold(printed[card].effects) == does)
    unseen.remove(card)
    steps = list(state.agenda)
    steps[steps.index(finish)] = replace(finish, card=card)
    for place, step in enumerate(steps):
        if step == ReadCard(finish.seat, finish.card):
            steps[place] = ReadCard(finish.seat, card)
        elif isinstance(step, Resolve):
            steps[place] = replace(step, effects=_but_for_gold(step.effects))
    resolving = plus(minus(state.resolving, finish.card), card)
    return replace(state, agenda=tuple(steps), resolving=resolving)


def _but_for_gold(effects: Effects) -> Effects:
    return tuple(effect.face_down() for effect in effects)
