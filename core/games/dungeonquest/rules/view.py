"""Filtering a state down to what a seat may see."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import HEIGHT, WIDTH
from dungeonlog.core.games.dungeonquest.model.content import DECKS, CombatCard, HeroSheet, deck_of
from dungeonlog.core.games.dungeonquest.model.state import Fight, Fighter, Hero, Lurker, State
from dungeonlog.core.games.dungeonquest.model.view import (
    DecisionView,
    DeckView,
    FighterView,
    FightView,
    HeroView,
    LootView,
    MonsterView,
    QuestView,
)
from dungeonlog.core.games.dungeonquest.rules import cards, items, tiles
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.prompts import PROMPTS
from dungeonlog.rules import Action, Pile, Viewer, agenda, type_of


def view(state: State, viewer: Viewer) -> QuestView:
    return QuestView(
        options=state.options,
        width=WIDTH,
        height=HEIGHT,
        round=state.round,
        sun=state.sun,
        sun_track=state.pack.sun_track,
        first_seat=state.first_seat,
        turn=state.turn.seat,
        decision=None if state.result else _decision(agenda.pending(state.agenda)[0]),
        heroes=[_hero(state, seat, viewer) for seat in range(state.seats)],
        chambers=list(filter(None, state.board)),
        monsters=[_monster(lurker, viewer.sees()) for lurker in state.lurkers],
        fight=_fight(state, state.fight, viewer) if state.fight else None,
        resolving=[] if state.result else _resolving(state, viewer),
        decks=[
            DeckView(d, len(s.cards), s.discards) for d, s in zip(DECKS, state.stocks, strict=True)
        ],
        bag_size=len(state.bag),
        pool_size=len(state.pool),
    )


def _decision(decision: agenda.Decision[State, Action]) -> DecisionView:
    moment = decision.moment if isinstance(decision, items.UseItems) else None
    tile = decision.tile if isinstance(decision, tiles.TurnTile) else None
    cell = decision.cell if isinstance(decision, tiles.TurnTile) else None
    tag = type_of(decision)
    prompt = tr(PROMPTS[tag].heading)
    return DecisionView(tag, decision.seat, decision.rule, prompt, moment, tile, cell)


def _resolving(state: State, viewer: Viewer) -> list[str | None]:
    """Innermost first."""
    return [
        None if cards.is_face_down(state, step.card) and not viewer.sees(step.seat) else step.card
        for step in state.agenda
        if isinstance(step, cards.FinishCard)
    ]


def _hero(state: State, seat: int, viewer: Viewer) -> HeroView:
    hero, worth = state.heroes[seat], state.pack.loot
    face_up = not state.options.camouflage or state.result or viewer.sees(seat)
    loot = [LootView(kept.card, worth[kept.card].n) for kept in hero.kept if kept.loot]
    return _hero_showing(hero, state.sheet(seat), tuple(loot) if face_up else None)


@lru_cache(maxsize=1_024)
def _hero_showing(hero: Hero, sheet: HeroSheet, loot: tuple[LootView, ...] | None) -> HeroView:
    """Cached, as an action leaves most heroes as they were."""
    below = hero.whereabouts == "below"
    return HeroView(
        hero=hero.id,
        whereabouts=hero.whereabouts,
        at=hero.at if below or hero.whereabouts == "inside" else None,
        side=hero.side,
        way_back=hero.way_back,
        life=sheet.life,
        wounds=hero.wounds,
        strength=sheet.strength,
        agility=sheet.agility,
        armor=sheet.armor,
        luck=sheet.luck,
        determination=hero.determination,
        ability=sheet.ability,
        uses=hero.uses,
        items=tuple([kept.card for kept in hero.kept if not kept.loot]),
        loot=loot,
        loot_decks=tuple(map(deck_of, hero.loot)),
        searches=hero.searches,
        turns_to_lose=hero.turns_to_lose,
        held_by=hero.held_by,
        stuck=hero.stuck,
        owes_encounter=hero.owes_encounter,
        heading=hero.heading if below else None,
        depth=hero.depth if below else None,
        trail=hero.trail,
    )


def _monster(lurker: Lurker, readable: bool) -> MonsterView:
    return MonsterView(lurker.cell, lurker.token.kind, lurker.token.life if readable else None)


def _fight(state: State, fight: Fight, viewer: Viewer) -> FightView:
    readable = fight.foe.seat is None or viewer.sees(fight.foe.seat)
    return FightView(
        monster=_monster(fight.monster, readable) if fight.monster else None,
        hurt=fight.hurt,
        round=fight.round,
        fleeing=fight.fleeing,
        hero=_fighter(state, fight.hero, viewer),
        foe=_fighter(state, fight.foe, viewer),
        deck_size=len(fight.deck),
        stack=_described(state, fight.stack),
        discards=fight.discards,
    )


def _fighter(state: State, fighter: Fighter, viewer: Viewer) -> FighterView:
    own = viewer.sees(fighter.seat)
    return FighterView(
        seat=fighter.seat,
        hand=_described(state, fighter.hand) if own else None,
        hand_size=len(fighter.hand),
        pick=fighter.pick if own else None,
        pick_face=state.pack.combat_card[fighter.pick] if own and fighter.pick else None,
        has_picked=fighter.pick is not None,
        played=_described(state, fighter.played),
        total=fighter.total if fighter.played else 0,
        damage=fighter.damage,
        readied=_described(
            state, tuple(c for due, c in fighter.readied if due >= state.combat.round)
        ),
    )


def _described(state: State, pile: Pile) -> list[CombatCard]:
    return [state.pack.combat_card[card] for card in pile]
