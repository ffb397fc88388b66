"""A few words for each action, from what its seat sees."""

from collections.abc import Mapping

from dungeonlog.core.games.dungeonquest.effects.amounts import amount
from dungeonlog.core.games.dungeonquest.effects.effects import May
from dungeonlog.core.games.dungeonquest.effects.hooks import all_effects, effect_list
from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.actions import ABILITY
from dungeonlog.core.games.dungeonquest.model.board import (
    DIRECTIONS,
    SPARE_TILE,
    TOWERS,
    TREASURE,
    Cell,
    neighbours,
    opposite,
    sides_when_laid,
)
from dungeonlog.core.games.dungeonquest.model.content import QuestPack, deck_of
from dungeonlog.core.games.dungeonquest.model.view import (
    DecisionView,
    FightView,
    HeroView,
    QuestView,
)
from dungeonlog.core.games.dungeonquest.words.card_text import face_of
from dungeonlog.core.games.dungeonquest.words.catalogue import (
    CHAMBERS,
    COINS,
    SOME_MONSTER,
    WAYS,
    in_brackets,
    tr,
    trn,
)
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.core.games.dungeonquest.words.wording import BARRIERS, exits, hero_name
from dungeonlog.rules import N_, Action, Noun, plain_label

_LONGEST = 115
"""It leaves room for the number that tells two alike apart."""
_TOWERS = dict(
    zip(
        TOWERS,
        (
            N_("Start in the north-west tower"),
            N_("Start in the north-east tower"),
            N_("Start in the south-west tower"),
            N_("Start in the south-east tower"),
        ),
        strict=True,
    )
)
_CROSSINGS = {
    "web": N_("strength test to cross"),
    "cave_in": N_("agility test to cross"),
    "bridge": N_("agility test or fall"),
}


def label(view: QuestView, action: Action, narrator: QuestNarrator) -> str:
    decision, pack = view.decision, narrator.pack
    words = decision and (
        _travel(view, decision, action, pack)
        or _in_place(view, decision, action, pack)
        or _servant(view, action, pack)
        or (view.fight and _fight(view.fight, decision, action, pack))
    )
    return _cut(words or plain_label(view, action), _LONGEST + 5)


def _travel(view: QuestView, decision: DecisionView, action: Action, pack: QuestPack) -> str | None:
    hero = view.heroes[decision.seat]
    match action:
        case do.ChooseTower(cell) if cell in _TOWERS:
            return tr(_TOWERS[cell])
        case do.Move(to):
            return _way(view, hero, to, pack, by_passage=True)
        case do.Go(to):
            return _way(view, hero, to, pack, by_passage=False)
        case do.Descend(direction):
            return tr("Descend into the catacombs, heading {way}", way=WAYS[direction])
        case do.Surface(shift) if hero.heading:
            way = WAYS[action.way(hero.heading)]
            if shift == "left":
                return tr("Come up 1d6 cells to the left ({way})", way=way)
            return tr("Come up 1d6 cells to the right ({way})", way=way)
        case do.PlaceTile(facing):
            sides = sides_when_laid((decision.tile or SPARE_TILE).partition(":")[2], facing)
            ways = exits(dict(zip(DIRECTIONS, sides, strict=True)))
            return tr("Lay the tile facing {way}", way=WAYS[facing]) + in_brackets(ways)
        case do.ChooseSide(side):
            return tr("Stand on the {way} side", way=WAYS[side])
        case do.Leave():
            return tr("Leave the dungeon for good")
        case do.Wait():
            return tr("Wait, and end your turn")
        case do.Proceed() | do.Decline() if decision.type == "before_drawing":
            return tr("Go on, and draw a catacomb card")
        case do.Proceed():
            return tr("Proceed")
    return None


def _in_place(
    view: QuestView, decision: DecisionView, action: Action, pack: QuestPack
) -> str | None:
    hero = view.heroes[decision.seat]
    match action:
        case do.Search():
            return tr("Search the chamber instead of moving")
        case do.Plunder():
            return tr("Plunder, at the risk of waking the dragon")
        case do.Drop(card):
            return _for_loot(N_("Give up {card:the}"), card, view, pack)
        case do.TakeLoot(card):
            return _for_loot(N_("Take {card:the}"), card, view, pack)
        case do.Use(item) if item == ABILITY:
            does = effect_list(hero.ability.do, pack, hero.ability.moment)
            return trn(
                "Use your ability ({n} use left): {effects}",
                "Use your ability ({n} uses left): {effects}",
                hero.uses,
                effects=does,
            )
        case do.Use(item):
            held = (item, *hero.items, *(loot.card for loot in hero.loot or ()))
            return _told_apart(item, {card: _use(card, pack) for card in held if card in pack.item})
        case do.Accept() | do.Decline() if decision.type == "accept_or_decline":
            return _offer(view, action, pack)
        case do.Decline() if decision.type == "counterattack":
            return tr("Add no card, and settle the round")
        case do.Decline():
            return tr("Use no item")
    return None


def _fight(fight: FightView, decision: DecisionView, action: Action, pack: QuestPack) -> str | None:
    monster = pack.monster_noun[fight.monster.kind] if fight.monster else SOME_MONSTER
    has_won = decision.type == "press_or_flee"
    for_monster = fight.monster is not None and fight.hero.hand is None
    match action:
        case do.Attack() if has_won:
            return tr("Deal the damage to {monster:the}", monster=monster)
        case do.Escape() if has_won:
            return tr("Deal no damage, and escape if you win the next round")
        case do.Attack():
            return tr("Attack {monster:the}", monster=monster)
        case do.Escape():
            return tr("Try to escape from {monster:the}, at the risk of wounds", monster=monster)
        case do.PlayCard(card):
            message = N_("For {monster:the}, play {card}") if for_monster else N_("Play {card}")
        case do.Counter(card):
            message = (
                N_("For {monster:the}, counterattack with {card}")
                if for_monster
                else N_("Counterattack with {card}")
            )
        case _:
            return None
    hand = (*(fight.hero.hand or ()), *(fight.foe.hand or ()))
    return _told_apart(
        card, {c.id: tr(message, monster=monster, card=face_of(c, pack)) for c in hand}
    )


def _servant(view: QuestView, action: Action, pack: QuestPack) -> str | None:
    match action:
        case do.TakeToken(cell):
            return tr(
                "From {cell}, take {monster:the}",
                cell=cell,
                monster=_lurker(view, cell, pack) or SOME_MONSTER,
            )
        case do.MoveMonster(origin, to):
            return tr(
                "From {origin} to {cell}, move {monster:the}",
                origin=origin,
                cell=to,
                monster=_lurker(view, origin, pack) or SOME_MONSTER,
            )
        case do.AddMonster(cell):
            return tr("Add a monster at {cell}", cell=cell)
    return None


def _lurker(view: QuestView, cell: Cell, pack: QuestPack) -> Noun | None:
    return next((pack.monster_noun[one.kind] for one in view.monsters if one.cell == cell), None)


def _way(view: QuestView, hero: HeroView, to: Cell, pack: QuestPack, *, by_passage: bool) -> str:
    here, there = view.chamber(hero.at), view.chamber(to)
    direction = neighbours(hero.at).get(to) if hero.at else None
    remarks: list[object] = []
    if by_passage and direction and here:
        if here.kind in _CROSSINGS and (hero.stuck or direction != hero.side):
            remarks.append(tr(_CROSSINGS[here.kind]))
        sides = (here.side(direction), there and there.side(opposite(direction)))
        remarks += [tr(name) for mark, name in BARRIERS.items() if mark in sides]
    remarks += [CHAMBERS[there.kind] if there else tr("unexplored"), _lurker(view, to, pack)]
    for rival in view.heroes:
        if rival.at == to and rival.whereabouts == "inside":
            name = hero_name(rival, pack)
            is_duel = by_passage and to not in TREASURE
            remarks.append(tr("duel with {hero}", hero=name) if is_duel else name)
    if direction is None:
        said = tr("Go to {cell}", cell=to)
    elif hero.at in TREASURE:
        # The treasure chamber covers two cells, so it has two ways east and two west.
        said = tr("Move {way} to {cell}", way=WAYS[direction], cell=to)
    else:
        said = tr("Move {way}", way=WAYS[direction])
    return said + in_brackets(*(str(remark) for remark in remarks if remark))


def _for_loot(message: str, wanted: str, view: QuestView, pack: QuestPack) -> str | None:
    def words(card: str) -> str:
        worth = None
        if pack.built_in.get(card) not in COINS:
            worth = tr("worth {gold} gold", gold=amount(pack.loot[card].n))
        return tr(message, card=pack.card_noun[card]) + in_brackets(_from_deck(card, pack), worth)

    held = (loot.card for hero in view.heroes for loot in hero.loot or ())
    return _told_apart(wanted, {card: words(card) for card in held})


def _use(card: str, pack: QuestPack) -> str:
    does = effect_list(pack.item[card].do, pack, pack.item[card].moment)
    said = tr("Use up {card:the}: {effects}", card=pack.card_noun[card], effects=does)
    return said + in_brackets(_from_deck(card, pack) if card in pack.loot else None)


def _from_deck(card: str, pack: QuestPack) -> str:
    return tr("{deck} card", deck=pack.deck_noun[deck_of(card)])


def _offer(view: QuestView, action: Action, pack: QuestPack) -> str:
    card = view.resolving[0] if view.resolving else None
    accepts = isinstance(action, do.Accept)
    if card is None or card not in pack.offering:
        return tr("Accept the offer") if accepts else tr("Decline the offer")
    if not accepts:
        return tr("Decline {card:the}", card=pack.card_noun[card])
    offers = [one.do for one in all_effects(pack.card[card].effects) if isinstance(one, May)]
    if card in pack.built_in and len(offers[0]) == 1 and (own := offers[0][0].offer_label()):
        return own
    does = effect_list(offers[0], pack) if len(offers) == 1 else None
    return tr("Accept {card:the}", card=pack.card_noun[card]) + in_brackets(does)


def _told_apart(wanted: str, labels: Mapping[str, str]) -> str | None:
    """A pack may have cards that read the same, and those are numbered."""
    if wanted not in labels:
        return None
    own = _cut(labels[wanted], _LONGEST)
    alike = sorted(card for card, words in labels.items() if _cut(words, _LONGEST) == own)
    return own if len(alike) == 1 else f"{own} ({alike.index(wanted) + 1})"


def _cut(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[: longest - 1]}…"
