"""Things and how they stand, in the words that labels, the text board and the picture share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from dungeonlog.core.games.dungeonquest.board import ChamberKind
from dungeonlog.core.games.dungeonquest.content import CombatCard
from dungeonlog.core.games.dungeonquest.effects import Cancel, Effect, Heal, Moment, Strike
from dungeonlog.core.games.dungeonquest.view import (
    FighterView,
    FightView,
    HeroView,
    MonsterView,
    QuestView,
)
from dungeonlog.rules import Names, counted, listed, spoken

_CHAMBERS = {
    "tower": "tower room",
    "treasure": "treasure chamber",
    "rotating": "rotating room",
    "cave_in": "cave-in",
    "chasm_left": "chasm",
    "chasm_right": "chasm",
}
_CANCELLED: dict[Moment, str] = {
    "monster": "avoid the monster",
    "trap": "avoid the trap",
    "door": "open the door",
    "test": "pass the test",
    "rage": "avoid the dragon's rage",
}
_AWAY = {
    "arriving": "not yet in a tower",
    "left": "left the dungeon",
    "dead": "dead",
    "resigned": "resigned",
}


def chamber_words(kind: ChamberKind) -> str:
    return _CHAMBERS.get(kind, spoken(kind))


def effect_words(effect: Effect, moment: Moment) -> str | None:
    match effect:
        case Heal(n):
            return f"heal {n}"
        case Strike(n):
            return f"strike for {n}"
        case Cancel():
            return _CANCELLED.get(moment)
    return None


def face_words(card: CombatCard) -> str:
    power = f"{card.power} against {card.against}" if card.against else card.power
    counters = card.counters and f"counters {card.counters}"
    return f"{card.attack} {card.value}{in_brackets(power, counters)}"


def in_brackets(*remarks: str | None) -> str:
    said = ", ".join(filter(None, remarks))
    return f" ({said})" if said else ""


def monsters(view: QuestView) -> list[MonsterView]:
    """The tokens in chambers. One that is being fought counts, unless that is below ground."""
    meeting = view.fight
    if not meeting or not meeting.monster or meeting.hero.seat is None:
        return view.monsters
    below = view.heroes[meeting.hero.seat].whereabouts == "below"
    return view.monsters if below else [meeting.monster, *view.monsters]


def _monster(monster: MonsterView) -> str:
    life = "" if monster.life is None else f" (life {monster.life})"
    return f"{spoken(monster.kind)}{life} at {monster.cell}"


def landmarks(view: QuestView) -> Iterator[str]:
    if tokens := monsters(view):
        yield f"Monsters: {'; '.join(map(_monster, tokens))}"
    if entrances := [str(chamber.cell) for chamber in view.chambers if chamber.entrance]:
        yield f"Catacomb entrances: {', '.join(entrances)}"


def player(view: QuestView, seat: int, names: Names) -> str:
    return f"{names[seat]} as {spoken(view.heroes[seat].hero).title()}"


def place(view: QuestView, hero: HeroView) -> str:
    if hero.whereabouts == "below":
        return f"in the catacombs from {hero.at}, heading {hero.heading}, depth {hero.depth}"
    if chamber := view.chamber(hero.at):
        return f"{chamber_words(chamber.kind)} at {hero.at}" + (
            f", {hero.side} side" if hero.side else ""
        )
    return _AWAY[hero.whereabouts]


def holdings(hero: HeroView) -> Iterator[str]:
    yield (
        f"life {max(0, hero.life - hero.wounds)}/{hero.life}, strength {hero.strength}, "
        f"agility {hero.agility}, armor {hero.armor}, luck {hero.luck}"
    )
    ability = ", ".join(
        filter(None, (effect_words(do, hero.ability.moment) for do in hero.ability.do))
    )
    troubles = (
        hero.determination and f"determination {hero.determination}",
        hero.turns_to_lose and f"loses {counted(hero.turns_to_lose, 'turn')}",
        hero.held_by and f"held by {spoken(hero.held_by)}",
        hero.stuck and "stuck",
        hero.searches and f"searched {counted(hero.searches, 'time')}",
    )
    holds = {
        "ability": hero.uses and f"{ability or 'ready'} ({counted(hero.uses, 'use')} left)",
        "items": listed(hero.items),
        "loot": _loot(hero),
        "now": hero.at and ", ".join(trouble for trouble in troubles if trouble),
    }
    yield from (f"{what}: {things}" for what, things in holds.items() if things)


def _loot(hero: HeroView) -> str:
    if hero.loot is None:
        return ", ".join(f"a face-down {spoken(deck)} card" for deck in hero.loot_decks)
    return ", ".join(f"{spoken(loot.card)} ({loot.gold} gold)" for loot in hero.loot)


def _faces(cards: Sequence[CombatCard]) -> str:
    return _tallied(map(face_words, cards))


def _tallied(things: Iterable[str]) -> str:
    return "; ".join(thing if n == 1 else f"{n} of {thing}" for thing, n in Counter(things).items())


def fight(meeting: FightView) -> str:
    title = f"Fight with the {_monster(meeting.monster)}" if meeting.monster else "Duel"
    round_ = f", round {meeting.round}" if meeting.round else ""
    return title + round_ + (", the hero is fleeing" if meeting.fleeing else "")


def corners(meeting: FightView, names: Names) -> tuple[list[str], list[str]]:
    """For the hero and then his foe: how that side stands, and then its cards."""
    hero, foe = ("nobody" if f.seat is None else names[f.seat] for f in (meeting.hero, meeting.foe))
    if meeting.monster:
        foe = f"The {spoken(meeting.monster.kind)}, played by {foe}"
    return list(_fighter(hero, meeting.hero, 0)), list(_fighter(foe, meeting.foe, meeting.hurt))


def _fighter(name: str, fighter: FighterView, hurt: int) -> Iterator[str]:
    picked = ", has picked" if fighter.has_picked else ""
    damage = len(fighter.damage) + hurt
    yield f"{name}: {damage} damage taken, {counted(fighter.hand_size, 'card')} in hand{picked}"
    if fighter.damage:
        yield f"damage stack: {_tallied(map(spoken, fighter.damage))}"
    if fighter.hand:
        yield f"hand: {_faces(fighter.hand)}"
    if fighter.pick_face:
        yield f"picked: {face_words(fighter.pick_face)}"
    if fighter.played:
        yield f"played: {_faces(fighter.played)}; total {fighter.total}"


def stack(meeting: FightView) -> Iterator[str]:
    if meeting.stack:
        yield f"Combat stack: {_faces(meeting.stack)}"


def now(view: QuestView, names: Names) -> Iterator[str]:
    if view.resolving:
        cards = (spoken(card) if card else "a face-down card" for card in view.resolving)
        yield f"Resolving: {', '.join(cards)}"
    if view.decision is None:
        yield "The game is over."
        return
    if view.decision.tile:
        yield f"Tile drawn: {spoken(view.decision.tile.partition(':')[0])}"
    yield f"Next, for the hero of {names[view.decision.seat]}: {view.decision.prompt}"
