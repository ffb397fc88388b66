"""The table as lines of text, for a terminal."""

from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_fighter import wording
from dungeonlog.core.games.dungeon_fighter.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.location import party_location
from dungeonlog.core.games.dungeon_fighter.view import FighterView, FightView
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.core.games.dungeon_fighter.words.terms import room_words
from dungeonlog.rules import wrap_lines

_MAP = (
    "              {C1}",
    "            /      \\",
    "       {B1}          \\",
    "     /      \\         \\",
    "{A}          {C2} --- {D}",
    "     \\      /         /",
    "       {B2}          /",
    "            \\      /",
    "              {C3}",
)


def text_board(view: FighterView, names: FighterNarrator) -> list[str]:
    decision = view.decision
    heroes = (line for seat in range(len(view.heroes)) for line in _hero(view, seat, names))
    sections = (
        _dungeon(names.pack, view),
        [tr("Treasury: {treasury}", treasury=wording.treasury(view)), *heroes],
        _cards_on_the_table(names.pack, view),
        _fight(view, view.fight, names) if view.fight else (),
        [
            *([wording.last_throw(view.last_throw, names)] if view.last_throw else ()),
            wording.awaited(view, decision, names) if decision else tr("The game is over."),
        ],
    )
    return [line for section in sections for line in _paragraph(section)][1:]


def _paragraph(sentences: Iterable[str]) -> list[str]:
    lines = wrap_lines(*sentences)
    return ["", *lines] if lines else []


def _indented(*sentences: str) -> Iterator[str]:
    return (f"   {said}" for said in sentences)


def _dungeon(pack: FighterPack, view: FighterView) -> Iterator[str]:
    if not view.maps:
        return
    party = party_location(view)
    rooms = view.maps[party.level].rooms
    marks: dict[str, str] = {
        room: (
            f"*{room}*" if room == party.here else f"({room})" if room in party.walked else room
        ).center(4)
        for room in rooms
    }
    here, visited = tr("here"), tr("visited")
    yield f"{party.words}  *{here}*  ({visited})"
    for line in _MAP:
        notes = (
            f"{room} {room_words(pack, rooms[room])}" for room in rooms if f"{{{room}}}" in line
        )
        yield f"{line.format_map(marks):<30}{'; '.join(notes)}"
    yield from wording.monsters_ahead(pack, view)


def _hero(view: FighterView, seat: int, names: FighterNarrator) -> Iterator[str]:
    hero = view.heroes[seat]
    if hero.sheet is None:
        yield tr("{number} {name}: no hero yet", number=seat + 1, name=names[seat])
        return
    yield tr(
        "{number} {name} as {hero}: {condition}",
        number=seat + 1,
        name=names[seat],
        hero=hero.sheet.name,
        condition=wording.condition(view, seat, names),
    )
    yield from _indented(
        *wording.abilities(hero, hero.sheet), *wording.belongings(names.pack, hero)
    )


def _cards_on_the_table(pack: FighterPack, view: FighterView) -> Iterator[str]:
    for title, cards in wording.cards_on_the_table(pack, view).items():
        yield tr("{title}:", title=title)
        yield from _indented(*cards)


def _fight(view: FighterView, fight: FightView, names: FighterNarrator) -> Iterator[str]:
    yield wording.monster_fought(names.pack, fight)
    yield from _indented(
        *wording.in_force(fight, names),
        wording.dice_left(view, fight),
        *wording.how_to_throw(names.pack, fight),
    )
