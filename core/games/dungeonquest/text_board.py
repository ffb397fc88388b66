"""The dungeon as lines of text, for a terminal."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.engine.boards import folded
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.narration import counted, spoken
from dungeonlog.core.games.dungeonquest.board import (
    DOOR,
    HEIGHT,
    LAST_SAFE_SPACE,
    LAST_SUN_SPACE,
    PORTCULLIS,
    WALL,
    WIDTH,
    Cell,
    Chamber,
    ChamberKind,
    Direction,
    opposite,
)
from dungeonlog.core.games.dungeonquest.content import CombatCard
from dungeonlog.core.games.dungeonquest.labels import (
    CHAMBER_WORDS,
    chamber_words,
    effect_words,
    face_words,
)
from dungeonlog.core.games.dungeonquest.view import (
    FighterView,
    FightView,
    HeroView,
    MonsterView,
    QuestView,
)

_MARKS: dict[ChamberKind, str] = {
    "room": "",
    "tower": "T",
    "treasure": "$$",
    "stairs": "st",
    "corridor": "co",
    "trap_room": "tr",
    "rotating": "ro",
    "darkness": "da",
    "pit": "pi",
    "web": "we",
    "bridge": "br",
    "cave_in": "ca",
    "chasm_left": "ch",
    "chasm_right": "ch",
}
_LEGEND = (
    "Cells are (x across, y down).  . unexplored  0-3 hero  M monster",
    "| -- wall  D door  # portcullis  & door and portcullis",
)
_AWAY = {
    "arriving": "not yet in a tower",
    "left": "left the dungeon",
    "dead": "dead",
    "resigned": "resigned",
}


def text_board(view: QuestView, names: Names) -> list[str]:
    kinds = {_MARKS[chamber.kind]: _kind(chamber) for chamber in view.chambers}
    heroes = (line for seat in range(len(view.heroes)) for line in _hero(view, seat, names))
    return [
        _sun(view),
        "",
        *_dungeon(view),
        *_LEGEND,
        *folded(", ".join(f"{m} {kind}" for m, kind in kinds.items() if m)),
        "",
        *folded(*_landmarks(view), *heroes),
        *(["", *folded(*_fight(view.fight, names))] if view.fight else ()),
        "",
        *folded(*_now(view, names)),
    ]


def _sun(view: QuestView) -> str:
    track = "".join(
        "O" if space == view.sun else "-" if space <= LAST_SAFE_SPACE else "!"
        for space in range(1, LAST_SUN_SPACE + 1)
    )
    return f"Round {view.round}. Sun {view.sun}/{LAST_SUN_SPACE} {track} (! night may fall)"


def _kind(chamber: Chamber) -> str:
    return CHAMBER_WORDS.get(chamber.kind, spoken(chamber.kind))


def _dungeon(view: QuestView) -> list[str]:
    """Cells share their edges, so the drawing runs one beyond the last row and column."""
    chambers = {chamber.cell: chamber for chamber in view.chambers}
    lines = ["   " + "".join(f"{x:>3}  " for x in range(WIDTH))]
    for y in range(HEIGHT + 1):
        above, across = "   ", f"{y:>2} "
        for x in range(WIDTH + 1):
            cell = Cell(x, y)
            around = (Cell(x - dx, y - dy) for dx in (0, 1) for dy in (0, 1))
            above += "+" if any(near in chambers for near in around) else " "
            north = _edge(chambers.get(cell), "north", chambers.get(Cell(x, y - 1)))
            west = _edge(chambers.get(cell), "west", chambers.get(Cell(x - 1, y)))
            above += {"|": "----", " ": "    "}.get(north, f"-{north}{north}-")
            across += west + (_inside(view, cell, chambers.get(cell)) if x < WIDTH else "")
        lines += [above, across] if y < HEIGHT else [above]
    return [line.rstrip() for line in lines]


def _edge(here: Chamber | None, way: Direction, there: Chamber | None) -> str:
    """What lies between two cells. The rim of the board is a wall, whatever the tile shows."""
    facing = ((here, way), (there, opposite(way)))
    sides = {
        WALL if chamber.cell.toward(side) == chamber.cell else chamber.side(side)
        for chamber, side in facing
        if chamber
    }
    if WALL in sides:
        return "|"
    if PORTCULLIS in sides:
        return "&" if DOOR in sides else "#"
    return "D" if DOOR in sides else " "


def _inside(view: QuestView, cell: Cell, chamber: Chamber | None) -> str:
    figures = "".join(
        str(seat)
        for seat, hero in enumerate(view.heroes)
        if hero.at == cell and hero.whereabouts == "inside"
    )
    figures += "M" if any(monster.cell == cell for monster in _monsters(view)) else ""
    mark = _MARKS[chamber.kind] if chamber else " ."
    return (figures + " " * 4)[:4] if len(mark + figures) > 4 else f"{mark:<2}{figures:<2}"


def _monsters(view: QuestView) -> list[MonsterView]:
    met = view.fight.monster if view.fight else None
    others = [monster for monster in view.monsters if met is None or monster.cell != met.cell]
    return [met, *others] if met else others


def _monster(monster: MonsterView) -> str:
    life = "" if monster.life is None else f" (life {monster.life})"
    return f"{spoken(monster.kind)}{life} at {monster.cell}"


def _landmarks(view: QuestView) -> Iterator[str]:
    if monsters := _monsters(view):
        yield f"Monsters: {'; '.join(map(_monster, monsters))}"
    if entrances := [str(chamber.cell) for chamber in view.chambers if chamber.entrance]:
        yield f"Catacomb entrances: {', '.join(entrances)}"


def _place(view: QuestView, hero: HeroView) -> str:
    if hero.whereabouts == "below":
        return f"in the catacombs from {hero.at}, heading {hero.heading}, depth {hero.depth}"
    if chamber := chamber_words(view, hero.at):
        return f"{_kind(chamber)} at {hero.at}" + (f", {hero.side} side" if hero.side else "")
    return _AWAY[hero.whereabouts]


def _hero(view: QuestView, seat: int, names: Names) -> Iterator[str]:
    hero = view.heroes[seat]
    yield f"{seat} {names[seat]} as {spoken(hero.hero).title()}: {_place(view, hero)}"
    yield (
        f"   life {max(0, hero.life - hero.wounds)}/{hero.life}, strength {hero.strength}, "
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
        "items": ", ".join(map(spoken, hero.items)),
        "loot": _loot(hero),
        "now": hero.at and ", ".join(trouble for trouble in troubles if trouble),
    }
    yield from (f"   {kind}: {things}" for kind, things in holds.items() if things)


def _loot(hero: HeroView) -> str:
    if hero.loot is None:
        return ", ".join(f"a face-down {spoken(deck)} card" for deck in hero.loot_decks)
    return ", ".join(f"{spoken(loot.card)} ({loot.gold} gold)" for loot in hero.loot)


def _faces(cards: Sequence[CombatCard]) -> str:
    return "; ".join(map(face_words, cards))


def _fight(fight: FightView, names: Names) -> Iterator[str]:
    title = f"Fight with the {_monster(fight.monster)}" if fight.monster else "Duel"
    round_ = f", round {fight.round}" if fight.round else ""
    yield title + round_ + (", the hero is fleeing" if fight.fleeing else "")
    hero, foe = ("nobody" if f.seat is None else names[f.seat] for f in (fight.hero, fight.foe))
    yield from _fighter(hero, fight.hero, 0)
    if fight.monster:
        foe = f"The {spoken(fight.monster.kind)}, played by {foe}"
    yield from _fighter(foe, fight.foe, fight.hurt)
    if fight.stack:
        yield f"  Combat stack: {_faces(fight.stack)}"


def _fighter(name: str, fighter: FighterView, hurt: int) -> Iterator[str]:
    picked = ", has picked" if fighter.has_picked else ""
    damage = len(fighter.damage) + hurt
    yield f"  {name}: {damage} damage taken, {counted(fighter.hand_size, 'card')} in hand{picked}"
    if fighter.hand:
        yield f"    hand: {_faces(fighter.hand)}"
    if pick := [card for card in fighter.hand or () if card.id == fighter.pick]:
        yield f"    picked: {face_words(pick[0])}"
    if fighter.played:
        yield f"    played: {_faces(fighter.played)}; total {fighter.total}"


def _now(view: QuestView, names: Names) -> Iterator[str]:
    if view.resolving:
        cards = (spoken(card) if card else "a face-down card" for card in view.resolving)
        yield f"Resolving: {', '.join(cards)}"
    if view.decision is None:
        yield "The game is over."
        return
    if view.decision.tile:
        yield f"Tile drawn: {spoken(view.decision.tile.partition(':')[0])}"
    yield f"Next, for the hero of {names[view.decision.seat]}: {view.decision.prompt}"
