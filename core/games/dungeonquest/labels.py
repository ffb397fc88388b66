"""A few words for each action, from what its seat sees. The view knows cards by their ids."""

from dungeonlog.core.games.dungeonquest import actions as do
from dungeonlog.core.games.dungeonquest.board import (
    DIRECTIONS,
    DOOR,
    PORTCULLIS,
    TREASURE,
    WALL,
    Cell,
    Direction,
    neighbours,
    opposite,
    sides_when_laid,
)
from dungeonlog.core.games.dungeonquest.content import deck_of
from dungeonlog.core.games.dungeonquest.rules.items import ABILITY
from dungeonlog.core.games.dungeonquest.view import DecisionView, HeroView, QuestView
from dungeonlog.core.games.dungeonquest.wording import (
    chamber_words,
    effect_words,
    face_words,
    in_brackets,
)
from dungeonlog.rules import Action, counted, plain_label, spoken

_BARRIERS = {DOOR: "door", PORTCULLIS: "portcullis"}


def label(view: QuestView, action: Action) -> str:
    decision = view.decision
    words = decision and (
        _travel(view, decision, action) or _in_place(view, decision, action) or _fight(view, action)
    )
    return words or plain_label(view, action)


def _travel(view: QuestView, decision: DecisionView, action: Action) -> str | None:
    hero = view.heroes[decision.seat]
    match action:
        case do.ChooseTower(cell):
            corner = f"{'south' if cell.y else 'north'}-{'east' if cell.x else 'west'}"
            return f"Start in the {corner} tower"
        case do.Move(to):
            return f"Move {_way(view, hero, to, by_passage=True)}"
        case do.Go(to):
            return f"Go {_way(view, hero, to, by_passage=False)}"
        case do.Descend(direction):
            return f"Descend into the catacombs, heading {direction}"
        case do.Surface(shift):
            side = hero.heading and action.way(hero.heading)
            return f"Come up to the {shift}{in_brackets(side)}"
        case do.PlaceTile(facing):
            return f"Lay the tile facing {facing}{in_brackets(_exits(decision.tile, facing))}"
        case do.ChooseSide(side):
            return f"Stand on the {side} side"
        case do.Leave():
            return "Leave the dungeon for good"
        case do.Wait():
            return "Wait here"
        case do.Proceed():
            return "Proceed"
    return None


def _in_place(view: QuestView, decision: DecisionView, action: Action) -> str | None:
    hero = view.heroes[decision.seat]
    match action:
        case do.Search():
            return "Search the chamber"
        case do.Plunder():
            return "Plunder: draw a dragon card"
        case do.Drop(card):
            return f"Drop {_loot(view, card)}"
        case do.TakeLoot(card):
            return f"Take {_loot(view, card)}"
        case do.Use(item) if item == ABILITY:
            does = (effect_words(effect, hero.ability.moment) for effect in hero.ability.do)
            return f"Use your ability{in_brackets(*does, counted(hero.uses, 'use') + ' left')}"
        case do.Use(item):
            return f"Use {spoken(item)} ({deck_of(item)} card)"
        case do.Accept():
            return f"Accept{_offer(view)}"
        case do.Decline() if decision.type == "accept_or_decline":
            return f"Decline{_offer(view)}"
        case do.Decline():
            return "Do not counterattack" if decision.type == "counterattack" else "Use no item"
    return None


def _fight(view: QuestView, action: Action) -> str | None:
    monster = view.fight.monster if view.fight else None
    foe = f"the {spoken(monster.kind)}" if monster else "the other hero"
    match action:
        case do.Attack():
            return f"Attack {foe}"
        case do.Escape():
            return f"Try to escape from {foe}"
        case do.PlayCard(card):
            return f"Play {_combat_card(view, card)}"
        case do.Counter(card):
            return f"Counter with {_combat_card(view, card)}"
        case do.TakeToken(cell):
            return f"Take the {_lurker(view, cell)} from {cell}"
        case do.MoveMonster(origin, to):
            return f"Move the {_lurker(view, origin)} from {origin} to {to}"
        case do.AddMonster(cell):
            return f"Add a monster at {cell}"
    return None


def _lurker(view: QuestView, cell: Cell) -> str | None:
    return next((spoken(monster.kind) for monster in view.monsters if monster.cell == cell), None)


def _way(view: QuestView, hero: HeroView, to: Cell, *, by_passage: bool) -> str:
    here, there = view.chamber(hero.at), view.chamber(to)
    direction = neighbours(hero.at).get(to) if hero.at else None
    sides = []
    if by_passage and direction:
        sides = [here and here.side(direction), there and there.side(opposite(direction))]
    remarks = in_brackets(
        *(name for mark, name in _BARRIERS.items() if mark in sides),
        chamber_words(there.kind) if there else "unexplored",
        _lurker(view, to),
        *(spoken(h.hero).title() for h in view.heroes if h.at == to and h.whereabouts == "inside"),
    )
    if direction is None:
        return f"to {to}{remarks}"
    # The treasure chamber covers two cells, so it has two ways east and two west.
    return f"{direction} to {to}{remarks}" if hero.at in TREASURE else f"{direction}{remarks}"


def _exits(tile: str | None, facing: Direction) -> str | None:
    if tile is None:
        return None
    sides = zip(DIRECTIONS, sides_when_laid(tile.partition(":")[2], facing), strict=True)
    return ", ".join(f"{_BARRIERS.get(mark, 'open')} {way}" for way, mark in sides if mark != WALL)


def _loot(view: QuestView, card: str) -> str:
    held = (loot for hero in view.heroes for loot in hero.loot or () if loot.card == card)
    worth = next((f"worth {loot.gold}" for loot in held), None)
    return f"{spoken(card)}{in_brackets(f'{deck_of(card)} card', worth)}"


def _offer(view: QuestView) -> str:
    card = view.resolving[0] if view.resolving else None
    return f": {spoken(card)}" if card else " the offer"


def _combat_card(view: QuestView, wanted: str) -> str:
    """What is printed on the card, and its id too if another in the hand reads the same."""
    corners = (view.fight.hero, view.fight.foe) if view.fight else ()
    faces = {card.id: face_words(card) for corner in corners for card in corner.hand or ()}
    own = faces.pop(wanted, spoken(wanted))
    return f"{own} #{wanted}" if own in faces.values() else own
