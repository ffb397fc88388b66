"""The monster's card, on the left of the main scene."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from textwrap import wrap

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter import wording
from dungeonlog.core.games.dungeon_fighter.content import Monster, Style
from dungeonlog.core.games.dungeon_fighter.location import boss_beaten
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.portraits import portrait
from dungeonlog.core.games.dungeon_fighter.picture.symbols import SAND
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import fitted
from dungeonlog.core.games.dungeon_fighter.rules.misses import TOAD_RELIEF
from dungeonlog.core.games.dungeon_fighter.view import FighterView, FightView
from dungeonlog.rules import (
    EDGE,
    FAINT,
    INK,
    RED,
    WHITE,
    Shape,
    circle,
    counted,
    group,
    rect,
    scaled,
    spoken,
    text,
)

_MIDDLE, _WIDTH, _BAR = 83, 150, 118
_STYLES_SHOWN = 3
_TOAD = f"toad: damage -{TOAD_RELIEF}"
_CARD = rect(1, 1, 164, 308, rx=10, fill=WHITE, stroke=EDGE)


def monster_card(view: FighterView) -> list[Shape]:
    if fight := view.fight:
        return [
            _printed(fight.monster),
            _life(fight.life, fight.monster.life),
            *([_number(symbols.FLAME, 124, fight.burn)] if fight.burn else []),
            *_notes(fight),
            *_styles(required(fight)),
        ]
    if view.boss and boss_beaten(view):
        beaten = text(_MIDDLE, 240, "Beaten!", 22, font_weight="bold")
        return [_printed(view.boss), _life(0, view.boss.life), beaten]
    return [
        _CARD,
        scaled(symbols.ROOMS["plain"], 4, _MIDDLE, 120),
        text(_MIDDLE, 186, "No monster", 15, font_weight="bold"),
        text(_MIDDLE, 207, f"{counted(len(view.path), 'fight')} won", fill=FAINT),
    ]


def required(fight: FightView) -> Sequence[Style]:
    return fight.throw.styles if fight.throw else fight.styles


@lru_cache(maxsize=128)
def _printed(monster: Monster) -> Shape:
    rank = "boss" if monster.level == "boss" else f"level {monster.level}"
    shapes = [
        _CARD,
        fitted(_MIDDLE, 20, monster.name, 15, _WIDTH, font_weight="bold"),
        fitted(_MIDDLE, 38, f"{rank}, {spoken(monster.type)}", 13, _WIDTH, fill=FAINT),
        circle(_MIDDLE, 92, 42, fill=SAND),
        group([portrait(monster.type)], _MIDDLE, 93),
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


def _notes(fight: FightView) -> Iterator[Shape]:
    """The monster's own style is left to the list of those required."""
    specials = wording.specials(replace(fight.monster.specials, style=None))
    notes = [*(["specials lifted"] if fight.song else specials), *[_TOAD] * fight.toad]
    rows = notes if len(notes) <= 2 else wrap(", ".join(notes), 20, max_lines=2, placeholder="…")
    for row, words in enumerate(rows):
        yield fitted(_MIDDLE, 201 + 16 * row, words, 13, _WIDTH)


def _styles(styles: Sequence[Style]) -> Iterator[Shape]:
    """From the foot of the card. A panel has them all, in full."""
    rows = [spoken(style.id) for style in styles]
    if len(rows) > _STYLES_SHOWN:
        rows[_STYLES_SHOWN - 1 :] = [f"and {len(rows) - _STYLES_SHOWN + 1} more"]
    for row, words in enumerate(rows):
        shapes = [
            rect(0, -11, _WIDTH, 22, rx=6, fill=SAND),
            scaled(symbols.STYLE, 0.75, 13, 0),
            fitted(27, 0, words, 13, _WIDTH - 29, text_anchor="start", font_weight="bold"),
        ]
        yield group(shapes, 8, 291 - 25 * (len(rows) - 1 - row))
