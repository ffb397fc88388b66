"""What each guild holds, how the turn stands, and the piles."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.effects.table import what_it_does
from dungeonlog.core.games.dungeon_noob.model.content import Card, NoobPack, Power
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.core.games.dungeon_noob.model.view import GuildView, NoobView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.heroes import whereabouts
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, cached, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, noun_of
from dungeonlog.rules import BLUE, GOLD, GREEN, RED, CardFace, CardRow, Meter, Panel, Pile

_NO_BREAK = re.compile(r"(?<=\d,) (?=-?\d+\))| (?=\+\d)")
"""The space within a cell such as (3, 4), or a bonus such as Atk +1."""


def panels(view: NoobView, narrator: NoobNarrator) -> Iterator[Panel]:
    turn, pack = view.turn, narrator.pack
    for seat, guild in enumerate(view.guilds):
        active = turn is not None and turn.seat == seat
        yield _guild(seat, active, guild, narrator[seat], pack)
    if turn and (so_far := _lines(standing.turn_so_far(view, pack, turn))):
        yield Panel(tr("This turn"), so_far)
    yield Panel(tr("In the dungeon"), [standing.piles(view)])


@cached
def _guild(seat: int, active: bool, guild: GuildView, name: str, pack: NoobPack) -> Panel:
    if guild.resigned:
        return Panel(name, standing.standing(pack, guild), seat, active)
    rows = _rows(guild.hand, guild.hand_size, guild.in_play, guild.items, guild.keys, pack)
    return Panel(name, _lines(_said_of(pack, guild)), seat, active, _hearts(guild), rows)


def at_hand(view: NoobView) -> list[Meter]:
    if (turn := view.turn) is None or turn.green is None:
        return []
    hearts = _hearts(view.guilds[turn.seat])
    if fight := turn.fight:
        return [Meter(tr("Total"), fight.total, fight.monster.needs, BLUE), *hearts]
    return [Meter(tr("Steps left"), turn.steps_left, colour=BLUE), *hearts]


def _hearts(guild: GuildView) -> list[Meter]:
    return [
        Meter(tr("Hearts"), guild.hearts, colour=RED),
        Meter(tr("AP a heart"), guild.heart_price),
    ]


def _said_of(pack: NoobPack, guild: GuildView) -> Iterator[str]:
    if whereabouts(guild):
        yield standing.standing(pack, guild)[0]
    if guild.has_thief:
        yield tr("Ally: the thief")
    if guild.opened_doors:
        yield tr("Doors opened: {list}", list=", ".join(map(str, guild.opened_doors)))
    if guild.searched_chests:
        yield tr("Chests searched: {list}", list=", ".join(map(str, guild.searched_chests)))


@cached
def _rows(
    hand: Pile | None,
    hand_size: int,
    in_play: Pile,
    items: Pile,
    keys: tuple[Colour, ...],
    pack: NoobPack,
) -> list[CardRow]:
    held = [face_of(pack.card[card], BLUE) for card in hand or ()]
    return [
        CardRow(tr("Hand"), held, face_down=hand_size - len(held)),
        CardRow(tr("In play"), [face_of(pack.card[card], GREEN) for card in in_play]),
        CardRow(tr("Items"), [face_of(pack.item[item], GOLD) for item in items]),
        CardRow(
            tr("Keys"),
            [CardFace(f"{KEYS[key]:Bare}", "", symbols.KEY_COLOURS[key][0]) for key in keys],
        ),
    ]


def face_of(thing: Power | Card, colour: str) -> CardFace:
    return CardFace(f"{noun_of(thing):Bare}", thing.text or what_it_does(thing), colour)


def _lines(said: Iterable[str]) -> list[str]:
    return list(map(_unbroken, said))


@lru_cache(maxsize=512)
def _unbroken(line: str) -> str:
    return _NO_BREAK.sub("\N{NO-BREAK SPACE}", line)
