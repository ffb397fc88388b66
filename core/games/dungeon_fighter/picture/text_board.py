"""The table as lines of text, for a terminal."""

from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_fighter.model.content import USUAL_CORRIDORS, FighterPack
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, FightView
from dungeonlog.core.games.dungeon_fighter.words import wording
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.players import player_name
from dungeonlog.core.games.dungeon_fighter.words.terms import room_words
from dungeonlog.core.games.dungeon_fighter.words.wording import party_location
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


def text_board(view: FighterView, narrator: FighterNarrator) -> list[str]:
    decision = view.decision
    heroes = (line for seat in range(len(view.heroes)) for line in _hero(view, seat, narrator))
    sections = (
        _dungeon(narrator.pack, view),
        [tr("Treasury: {treasury}", treasury=wording.treasury(view)), *heroes],
        _cards_on_the_table(narrator.pack, view),
        _fight(view, view.fight, narrator) if view.fight else (),
        [
            *([wording.last_throw(view.last_throw, narrator)] if view.last_throw else ()),
            wording.awaited(decision, narrator) if decision else tr("The game is over."),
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
    if (corridors := view.maps[party.level].corridors) == USUAL_CORRIDORS:
        for line in _MAP:
            notes = (
                f"{room} {room_words(pack, rooms[room])}" for room in rooms if f"{{{room}}}" in line
            )
            yield f"{line.format_map(marks):<30}{'; '.join(notes)}"
    else:
        for room, exits in corridors.items():
            onward = f" -> {', '.join(exits)}" if exits else ""
            yield f"{marks[room]:<6}{room_words(pack, rooms[room])}{onward}"
    yield from wording.monsters_ahead(pack, view)


def _hero(view: FighterView, seat: int, narrator: FighterNarrator) -> Iterator[str]:
    hero = view.heroes[seat]
    if hero.sheet is None:
        yield tr("{number} {name}: no hero yet", number=seat + 1, name=player_name(narrator, seat))
        return
    yield tr(
        "{number} {name} as {hero}: {condition}",
        number=seat + 1,
        name=narrator[seat if hero.player is None else hero.player],
        hero=hero.sheet.name,
        condition=wording.condition(view, seat, narrator),
    )
    yield from _indented(
        *wording.abilities(hero, hero.sheet), *wording.belongings(narrator.pack, hero)
    )


def _cards_on_the_table(pack: FighterPack, view: FighterView) -> Iterator[str]:
    for title, cards in wording.cards_on_the_table(pack, view).items():
        yield tr("{title}:", title=title)
        yield from _indented(*cards)


def _fight(view: FighterView, fight: FightView, narrator: FighterNarrator) -> Iterator[str]:
    yield wording.monster_fought(narrator.pack, fight)
    yield from _indented(
        *wording.in_force(fight, narrator),
        wording.dice_left(view, fight),
        *wording.how_to_throw(narrator.pack, fight),
    )
