"""What a seat sees of the game."""

from functools import lru_cache

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.board import HEIGHT, WIDTH, Cell, Chamber, Direction
from dungeonlog.core.games.dungeonquest.catalogue import tr
from dungeonlog.core.games.dungeonquest.content import DECKS, CombatCard, HeroSheet, deck_of
from dungeonlog.core.games.dungeonquest.effects import DeckName, Keep, Moment
from dungeonlog.core.games.dungeonquest.options import QuestOptions
from dungeonlog.core.games.dungeonquest.prompts import PROMPTS
from dungeonlog.core.games.dungeonquest.rules import cards, items, tiles
from dungeonlog.core.games.dungeonquest.state import (
    Fight,
    Fighter,
    Hero,
    Lurker,
    State,
    Whereabouts,
)
from dungeonlog.rules import Action, Pile, Viewer, agenda, type_of


class LootView(Struct, frozen=True, gc=False):
    """A loot card, and its worth in gold: a number, or dice."""

    card: str
    gold: int | str


class HeroView(Struct, frozen=True, kw_only=True, gc=False):
    """A hero. `at` is his figure or travel marker. Under camouflage `loot` is null for others."""

    hero: str
    whereabouts: Whereabouts
    at: Cell | None
    side: Direction | None
    way_back: Cell | None
    life: int
    wounds: int
    strength: int
    agility: int
    armor: int
    luck: int
    determination: int
    ability: Keep
    uses: int
    items: Pile
    loot: tuple[LootView, ...] | None
    loot_decks: tuple[DeckName, ...]
    searches: int
    turns_to_lose: int
    held_by: str | None
    stuck: bool
    owes_encounter: bool
    heading: Direction | None
    depth: int | None
    trail: Pile


class MonsterView(Struct, frozen=True, gc=False):
    """A monster token. `life` is null for all but the one who plays it in a meeting."""

    cell: Cell
    kind: str
    life: int | None


class FighterView(Struct, frozen=True, kw_only=True, gc=False):
    """One corner of a fight. `hand`, `pick` and `pick_face` are null for all but its player."""

    seat: int | None
    hand: list[CombatCard] | None
    hand_size: int
    pick: str | None
    pick_face: CombatCard | None
    has_picked: bool
    played: list[CombatCard]
    total: int
    damage: Pile


class FightView(Struct, frozen=True, kw_only=True, gc=False):
    """A meeting with a monster, or a duel. `hurt` is the monster's damage beside its stack."""

    monster: MonsterView | None
    hurt: int
    round: int
    fleeing: bool
    hero: FighterView
    foe: FighterView
    deck_size: int
    stack: list[CombatCard]
    discards: Pile


class DeckView(Struct, frozen=True, gc=False):
    """How many cards a deck has left, and its discards."""

    deck: DeckName
    size: int
    discards: Pile


class DecisionView(Struct, frozen=True, gc=False):
    """What the game waits for: whose hero it concerns, and an item's moment or a tile's cell."""

    type: str
    seat: int
    rule: str
    prompt: str
    moment: Moment | None
    tile: str | None
    cell: Cell | None


class QuestView(Struct, frozen=True, kw_only=True):
    """The dungeon. Night may fall once `sun` is past 26. `resolving` has null for a hidden card."""

    options: QuestOptions
    width: int
    """Of the board, in cells. `x` runs eastward from 0."""
    height: int
    """Of the board, in cells. `y` runs southward from 0."""
    round: int
    sun: int
    first_seat: int
    turn: int
    decision: DecisionView | None
    heroes: list[HeroView]
    chambers: list[Chamber]
    monsters: list[MonsterView]
    fight: FightView | None
    resolving: list[str | None]
    decks: list[DeckView]
    bag_size: int
    pool_size: int

    def chamber(self, cell: Cell | None) -> Chamber | None:
        return next((chamber for chamber in self.chambers if chamber.cell == cell), None)


def view(state: State, viewer: Viewer) -> QuestView:
    return QuestView(
        options=state.options,
        width=WIDTH,
        height=HEIGHT,
        round=state.round,
        sun=state.sun,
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
    )


def _described(state: State, pile: Pile) -> list[CombatCard]:
    return [state.pack.combat_card[card] for card in pile]
