"""What each guild holds, how the turn stands, and what there is to find."""

import re
from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_noob.effects.table import what_it_does
from dungeonlog.core.games.dungeon_noob.model.content import Card, NoobPack, Power
from dungeonlog.core.games.dungeon_noob.model.view import GuildView, NoobView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, noun_of
from dungeonlog.rules import BLUE, GOLD, GREEN, RED, CardFace, CardRow, Meter, Panel

_NO_BREAK = re.compile(r"(?<=\d,) (?=-?\d+\))| (?=\+\d)")
"""The space within a cell such as (3, 4), or a bonus such as Atk +1."""


def panels(view: NoobView, narrator: NoobNarrator) -> Iterator[Panel]:
    turn, pack = view.turn, narrator.pack
    for seat, guild in enumerate(view.guilds):
        active = turn is not None and turn.seat == seat
        if guild.resigned:
            yield Panel(narrator[seat], standing.standing(pack, guild), seat, active)
        else:
            said = _lines(_whereabouts(pack, guild))
            yield Panel(narrator[seat], said, seat, active, _hearts(guild), _rows(pack, guild))
    if turn and (so_far := _lines(standing.turn_so_far(view, pack, turn))):
        yield Panel(tr("This turn"), so_far)
    yield Panel(tr("In the dungeon"), _lines(standing.landmarks(view, pack)))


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


def _whereabouts(pack: NoobPack, guild: GuildView) -> Iterator[str]:
    yield standing.standing(pack, guild)[0]
    if guild.has_thief:
        yield tr("Ally: the thief")
    if guild.opened_doors:
        yield tr("Doors opened: {list}", list=", ".join(map(str, guild.opened_doors)))
    if guild.searched_chests:
        yield tr("Chests searched: {list}", list=", ".join(map(str, guild.searched_chests)))


def _rows(pack: NoobPack, guild: GuildView) -> list[CardRow]:
    hand = [_face(pack.card[card], BLUE) for card in guild.hand or ()]
    return [
        CardRow(tr("Hand"), hand, face_down=guild.hand_size - len(hand)),
        CardRow(tr("In play"), [_face(pack.card[card], GREEN) for card in guild.in_play]),
        CardRow(tr("Items"), [_face(pack.item[item], GOLD) for item in guild.items]),
        CardRow(
            tr("Keys"),
            [CardFace(f"{KEYS[key]:Bare}", "", symbols.KEY_COLOURS[key][0]) for key in guild.keys],
        ),
    ]


def _face(thing: Power | Card, colour: str) -> CardFace:
    return CardFace(f"{noun_of(thing):Bare}", thing.text or what_it_does(thing), colour)


def _lines(said: Iterable[str]) -> list[str]:
    return [_NO_BREAK.sub("\N{NO-BREAK SPACE}", line) for line in said]
