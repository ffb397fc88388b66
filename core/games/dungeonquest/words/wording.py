"""Things and how they stand, in the words that labels, the text board and the picture share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from dungeonlog.core.games.dungeonquest.effects.amounts import amount
from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.model.board import DOOR, OPEN, PORTCULLIS, Cell, Direction
from dungeonlog.core.games.dungeonquest.model.content import CombatCard, QuestPack
from dungeonlog.core.games.dungeonquest.model.view import (
    FighterView,
    FightView,
    HeroView,
    MonsterView,
    QuestView,
)
from dungeonlog.core.games.dungeonquest.words.card_text import card_text, combat_cards, face_of
from dungeonlog.core.games.dungeonquest.words.catalogue import (
    CHAMBERS,
    COINS,
    WAYS,
    in_brackets,
    tr,
    trn,
)
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.core.games.dungeonquest.words.prompts import waiting_for
from dungeonlog.rules import N_, series

BARRIERS = {DOOR: N_("door"), PORTCULLIS: N_("portcullis")}
_EXITS = {
    OPEN: N_("open {ways}"),
    DOOR: N_("door {ways}"),
    PORTCULLIS: N_("portcullis {ways}"),
}
_AWAY = {
    "arriving": N_("not yet in a tower"),
    "left": N_("out of the dungeon"),
    "dead": N_("dead"),
    "resigned": N_("left the game"),
}


def exits(sides: Mapping[Direction, str]) -> str:
    found = {mark: [WAYS[way] for way in sides if sides[way] == mark] for mark in _EXITS}
    said = ", ".join(tr(_EXITS[mark], ways=series(ways)) for mark, ways in found.items() if ways)
    return said or tr("no way out")


def located(thing: object, cell: Cell | None) -> str:
    return tr("{thing} at {cell}", thing=thing, cell=cell)


def monsters(view: QuestView) -> list[MonsterView]:
    """The tokens in chambers. One that is being fought counts, unless that is below ground."""
    meeting = view.fight
    if not meeting or not meeting.monster or meeting.hero.seat is None:
        return view.monsters
    below = view.heroes[meeting.hero.seat].whereabouts == "below"
    return view.monsters if below else [meeting.monster, *view.monsters]


def _life(monster: MonsterView) -> str:
    return "" if monster.life is None else in_brackets(tr("life {life}", life=monster.life))


def landmarks(view: QuestView, pack: QuestPack) -> Iterator[str]:
    if tokens := [
        located(f"{pack.monster_noun[m.kind]}{_life(m)}", m.cell) for m in monsters(view)
    ]:
        yield tr("Monsters: {monsters}", monsters=", ".join(tokens))
    if entrances := [str(chamber.cell) for chamber in view.chambers if chamber.entrance]:
        yield tr("Catacomb entrances: {cells}", cells=", ".join(entrances))


def hero_name(hero: HeroView, pack: QuestPack) -> str:
    return pack.hero[hero.hero].name


def player(view: QuestView, seat: int, narrator: QuestNarrator) -> str:
    return tr(
        "{name} as {hero}", name=narrator[seat], hero=hero_name(view.heroes[seat], narrator.pack)
    )


def place(view: QuestView, hero: HeroView) -> str:
    if hero.heading:
        return tr(
            "in the catacombs from {cell}, heading {way}, distance {depth}",
            cell=hero.at,
            way=WAYS[hero.heading],
            depth=hero.depth,
        )
    if (chamber := view.chamber(hero.at)) is None:
        return tr(_AWAY[hero.whereabouts]) if hero.at is None else str(hero.at)
    if hero.side:
        return tr(
            "{chamber} at {cell}, {way} side",
            chamber=CHAMBERS[chamber.kind],
            cell=hero.at,
            way=WAYS[hero.side],
        )
    return located(CHAMBERS[chamber.kind], hero.at)


def card_list(cards: Iterable[str], pack: QuestPack) -> str:
    return ", ".join(str(pack.card_noun[card]) for card in cards)


def holdings(hero: HeroView, pack: QuestPack) -> Iterator[str]:
    yield tr(
        "life {left}/{life}, strength {strength}, agility {agility}, armor {armor}, luck {luck}",
        left=max(0, hero.life - hero.wounds),
        life=hero.life,
        strength=hero.strength,
        agility=hero.agility,
        armor=hero.armor,
        luck=hero.luck,
    )
    if hero.uses:
        yield trn(
            "ability ({n} use left), {ability}",
            "ability ({n} uses left), {ability}",
            hero.uses,
            ability=item_text(hero.ability, pack),
        )
    if hero.items:
        yield tr("items: {cards}", cards=card_list(hero.items, pack))
    if hero.loot_decks:
        yield tr("loot: {cards}", cards=", ".join(loot_cards(hero, pack)))
    if hero.at and (said := ", ".join(troubles(hero, pack))):
        yield said


def troubles(hero: HeroView, pack: QuestPack) -> Iterator[str]:
    if hero.determination:
        yield tr("determination {count}", count=hero.determination)
    if hero.turns_to_lose:
        yield trn("loses {n} turn", "loses {n} turns", hero.turns_to_lose)
    if hero.held_by:
        yield tr("held up by {card:the}", card=pack.card_noun[hero.held_by])
    if hero.stuck:
        yield tr("stuck in the web")
    if hero.searches:
        yield trn("has searched here {n} time", "has searched here {n} times", hero.searches)


def loot_cards(hero: HeroView, pack: QuestPack) -> Iterator[str]:
    if hero.loot is None:
        for deck in hero.loot_decks:
            yield tr("a face-down {deck} card", deck=pack.deck_noun[deck])
    for loot in hero.loot or ():
        card = pack.card_noun[loot.card]
        if pack.built_in.get(loot.card) in COINS:
            yield str(card)
        else:
            yield tr("{card} ({gold} gold)", card=card, gold=amount(loot.gold))


def _faces(cards: Sequence[CombatCard], pack: QuestPack) -> str:
    tally = Counter(face_of(card, pack) for card in cards)
    return ", ".join(face if n == 1 else f"{n} x {face}" for face, n in tally.items())


def fight(meeting: FightView, pack: QuestPack) -> str:
    said = [tr("Duel")]
    if token := meeting.monster:
        monster = pack.monster_noun[token.kind]
        said = [
            tr("Fight at {cell} with {monster:the}", monster=monster, cell=token.cell)
            + _life(token)
        ]
    if meeting.round:
        said.append(tr("round {round}", round=meeting.round))
    if meeting.fleeing:
        said.append(tr("the hero is fleeing"))
    return ", ".join(said)


def corners(meeting: FightView, narrator: QuestNarrator) -> tuple[Iterator[str], Iterator[str]]:
    """For the hero and then his foe: how that side stands, and then its cards."""
    hero, foe = (
        narrator.of(() if f.seat is None else [f.seat]) for f in (meeting.hero, meeting.foe)
    )
    pack = narrator.pack
    if meeting.monster:
        monster = pack.monster_noun[meeting.monster.kind]
        if meeting.foe.seat is None:
            foe = f"{monster:Bare}"
        else:
            foe = tr("{monster:The}, played by {name}", monster=monster, name=foe)
    return _fighter(hero, meeting.hero, 0, pack), _fighter(foe, meeting.foe, meeting.hurt, pack)


def _fighter(name: str, fighter: FighterView, hurt: int, pack: QuestPack) -> Iterator[str]:
    standing = [trn("{n} damage taken", "{n} damage taken", len(fighter.damage) + hurt)]
    if fighter.seat is not None:
        standing.append(trn("{n} card in hand", "{n} cards in hand", fighter.hand_size))
    if fighter.has_picked:
        standing.append(tr("has picked"))
    yield tr("{name}: {standing}", name=name, standing=", ".join(standing))
    if fighter.damage:
        yield tr("damage stack: {cards}", cards=combat_cards(fighter.damage, pack))
    if fighter.hand:
        yield tr("hand: {cards}", cards=_faces(fighter.hand, pack))
    if fighter.pick_face:
        yield tr("picked: {card}", card=face_of(fighter.pick_face, pack))
    if fighter.played:
        yield tr(
            "played: {cards}; total {total}",
            cards=_faces(fighter.played, pack),
            total=fighter.total,
        )


def stack(meeting: FightView, pack: QuestPack) -> Iterator[str]:
    if meeting.stack:
        yield tr("Combat stack: {cards}", cards=_faces(meeting.stack, pack))


def now(view: QuestView, narrator: QuestNarrator) -> Iterator[str]:
    pack, decision = narrator.pack, view.decision
    for card in view.resolving:
        if card in pack.card:
            yield tr(
                "Card in play: {card}. {text}",
                card=pack.card_noun[card],
                text=card_text(pack.card[card], pack),
            )
        else:
            yield tr("A face-down card is in play.")
    if decision is None:
        yield tr("The game is over.")
        return
    if decision.tile:
        yield tr("Tile drawn: {chamber}", chamber=pack.tile_noun(decision.tile))
    decider = narrator.context.decider
    seats = [decision.seat if decider is None else decider]
    if view.fight and decision.type == "pick_card":
        sides = (view.fight.hero, view.fight.foe)
        seats = [side.seat for side in sides if side.seat is not None and not side.has_picked]
    yield waiting_for(decision.type, seats, narrator)
