"""The monster's card, on the left of the main scene."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import wrap

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack, Monster, Style
from dungeonlog.core.games.dungeon_fighter.model.state import TOAD_RELIEF
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, FightView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import fits, fitted
from dungeonlog.core.games.dungeon_fighter.words import effects
from dungeonlog.core.games.dungeon_fighter.words.entries import called, style_called, type_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr, trn
from dungeonlog.core.games.dungeon_fighter.words.wording import boss_beaten
from dungeonlog.rules import (
    EDGE,
    FAINT,
    INK,
    N_,
    RED,
    WHITE,
    Shape,
    circle,
    group,
    rect,
    scaled,
    text,
)

_MIDDLE, _WIDTH, _BAR = 83, 150, 118
_STYLES_SHOWN = 3
_CARD = rect(1, 1, 164, 308, rx=10, fill=WHITE, stroke=EDGE)


def monster_card(pack: FighterPack, view: FighterView) -> list[Shape]:
    if fight := view.fight:
        return [
            _printed(fight.monster),
            _life(fight.life, fight.monster.life),
            *([_number(symbols.FLAME, 124, fight.burn)] if fight.burn else []),
            *_notes(pack, fight),
            *_styles(required(fight)),
        ]
    if view.boss and boss_beaten(view):
        beaten = text(_MIDDLE, 240, tr("Beaten!"), 22, font_weight="bold")
        return [_printed(view.boss), _life(0, view.boss.life), beaten]
    return [
        _CARD,
        scaled(symbols.ROOMS["plain"], 4, _MIDDLE, 120),
        text(_MIDDLE, 186, tr("No monster"), 15, font_weight="bold"),
        text(_MIDDLE, 207, trn("{n} fight won", "{n} fights won", len(view.path)), fill=FAINT),
    ]


def required(fight: FightView) -> Sequence[Style]:
    return fight.throw.styles if fight.throw else fight.styles


def _printed(monster: Monster) -> Shape:
    message = N_("boss, {kind}") if monster.level == "boss" else N_("level {level}, {kind}")
    return _card(
        monster,
        str(called(monster)),
        tr(message, level=monster.level, kind=type_name(monster.type)),
    )


@lru_cache(maxsize=128)
def _card(monster: Monster, name: str, rank: str) -> Shape:
    shapes = [
        _CARD,
        fitted(
            _MIDDLE,
            20,
            name,
            15 if fits(name, 15, _WIDTH, bold=True) else 12.5,
            _WIDTH,
            font_weight="bold",
        ),
        fitted(_MIDDLE, 38, rank, 13, _WIDTH, fill=FAINT),
        circle(_MIDDLE, 92, 42, fill=symbols.SAND),
        group([symbols.portrait(monster.type)], _MIDDLE, 93),
        *([group([symbols.CROWN], 140, 62)] if monster.level == "boss" else []),
        group([symbols.HEART], 22, 150),
        _number(symbols.SWORD, 22, monster.damage),
        *([_number(symbols.COIN, 73, monster.gold)] if monster.gold else []),
    ]
    return group(shapes)


def _number(symbol: Shape, x: float, number: int) -> Shape:
    figure = text(13, 0, str(number), 15, text_anchor="start", font_weight="bold")
    return group([symbol, figure], x, 177)


def _life(life: int, most: int) -> Shape:
    shapes = [
        rect(0, -10, _BAR, 20, rx=4, fill=INK),
        rect(0, -10, _BAR * life / most, 20, rx=4, fill=RED),
        text(_BAR / 2, 0, f"{life} / {most}", 14, fill=WHITE, font_weight="bold"),
    ]
    return group(shapes, 38, 150)


def _notes(pack: FighterPack, fight: FightView) -> Iterator[Shape]:
    """The monster's own style is left to the list of those required."""
    specials = [
        brief for brief, _ in effects.specials(pack, replace(fight.monster.specials, style=None))
    ]
    notes = [
        *([tr("specials lifted")] if fight.song else specials),
        *[tr("Toad: damage -{n}", n=TOAD_RELIEF)] * fight.toad,
    ]
    rows = notes if len(notes) <= 2 else wrap(", ".join(notes), 20, max_lines=2, placeholder="…")
    for row, words in enumerate(rows):
        yield fitted(_MIDDLE, 201 + 16 * row, words, 13, _WIDTH)


def _styles(styles: Sequence[Style]) -> Iterator[Shape]:
    """From the foot of the card. A panel has them all, in full."""
    rows = [style_called(style) for style in styles]
    if len(rows) > _STYLES_SHOWN:
        rows[_STYLES_SHOWN - 1 :] = [
            trn("and {n} more", "and {n} more", len(rows) - _STYLES_SHOWN + 1)
        ]
    for row, words in enumerate(rows):
        shapes = [
            rect(0, -11, _WIDTH, 22, rx=6, fill=symbols.SAND),
            scaled(symbols.STYLE, 0.75, 13, 0),
            fitted(27, 0, words, 13, _WIDTH - 29, text_anchor="start", font_weight="bold"),
        ]
        yield group(shapes, 8, 291 - 25 * (len(rows) - 1 - row))
