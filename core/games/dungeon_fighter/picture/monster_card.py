"""The monster's card, on the left of the fight."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack, Monster, Style
from dungeonlog.core.games.dungeon_fighter.model.state import TOAD_RELIEF
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, FightView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.monsters import figure
from dungeonlog.core.games.dungeon_fighter.picture.outlines import discs, inked, mirrored, star
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    MORTAR,
    NIGHT,
    PARCHMENT,
    SAND,
    SCARLET,
    STEEL,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import rows, shrunk
from dungeonlog.core.games.dungeon_fighter.words import effects
from dungeonlog.core.games.dungeon_fighter.words.entries import called, style_called, type_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr, trn
from dungeonlog.core.games.dungeon_fighter.words.wording import boss_beaten
from dungeonlog.rules import (
    FAINT,
    INK,
    N_,
    WHITE,
    Catalogue,
    Shape,
    group,
    keyed,
    path,
    rect,
    scaled,
    text,
)

_X, _Y = 83, 119
_WIDTH, _BAR = 142, 116
_NOTES_SHOWN = 3
# The ground behind the figure, and its rays.
_BACKDROPS = {
    1: ("#8fd0c8", "#a9ded6"),
    2: ("#8fb8e8", "#abcbf0"),
    3: ("#f0b860", "#f6cd88"),
    4: ("#e89a9a", "#f0b6b0"),
    "boss": ("#5c1620", "#8f2a26"),
}
_RAYS = (
    "M0-24l-14-62h28zl46-62h25v22zl71-14v28zl71 40v20H48zl-71 40v20h23zl-71-14v28zl-46-62h-25v22z"
)
_DOOR = group(
    [
        inked(
            path("M-66 100V-30a66 66 0 0 1 132 0v130z", fill="#786c84"),
            path("M-66-30H66M-66 14H66M-66 58H66M0-96v66l-47-47M0-30l47-47", stroke=MORTAR),
            path("M-50 100V-28a50 50 0 0 1 100 0v128z", fill=WOOD),
            path("M-25-71v171M25-71v171M0-78v178", stroke=TIMBER),
            path("M-50 12H50v9H-50zM-50 74H50v9H-50z", fill=STEEL),
            rect(-28, -42, 56, 28, rx=6, fill=NIGHT),
            mirrored(path("M4-27l16-8c2 13-12 16-16 8z", fill=YELLOW)),
            path(discs(1, (-12, -27), (12, -27)), fill=INK),
        )
    ],
    _X,
    _Y,
)


def monster_card(pack: FighterPack, view: FighterView) -> list[Shape]:
    if fight := view.fight:
        return [
            _printed(fight.monster),
            _life(fight.life, fight.monster.life),
            *([_burning(fight.burn)] if fight.burn else []),
            *_notes(fight.monster, required(fight), fight.song, fight.toad, pack),
            *([] if fight.life else [_stamp(tr("Beaten!"))]),
        ]
    if view.boss and boss_beaten(view):
        return [_printed(view.boss), _life(0, view.boss.life), _stamp(tr("Beaten!"))]
    return [_DOOR, _sign(tr("No monster"))]


def required(fight: FightView) -> Sequence[Style]:
    return fight.throw.styles if fight.throw else fight.styles


@Catalogue.cached
def _printed(monster: Monster) -> Shape:
    message = N_("boss, {kind}") if monster.level == "boss" else N_("level {level}, {kind}")
    rank = tr(message, level=monster.level, kind=type_name(monster.type))
    return _card(monster, str(called(monster)), rank)


@lru_cache(maxsize=128)
def _card(monster: Monster, name: str, rank: str) -> Shape:
    ground, rays = _BACKDROPS[monster.level]
    edge = YELLOW if monster.level == "boss" else INK
    shapes = [
        rect(-76, -112, 152, 225, rx=9, fill=PARCHMENT, stroke=edge, stroke_width=2.5),
        rect(-71, -86, 142, 122, fill=ground),
        path(_RAYS, fill=rays),
        path("M-46 30a46 6 0 0 0 92 0a46 6 0 0 0-92 0", fill=INK, fill_opacity=0.25),
        scaled(figure(monster), 0.95 if monster.level != "boss" else 1, 0, -22),
        rect(-73, -109, 146, 23, rx=6, fill=INK),
        shrunk(0, -97.5, name, 15, _WIDTH, font_weight="bold", fill=WHITE),
        shrunk(0, 105, rank, 10.5, _WIDTH, fill=FAINT),
        _badge(symbols.SWORD, monster.damage, -52, 22),
        *([_badge(symbols.COIN, monster.gold, 52, 22)] if monster.gold else []),
    ]
    return keyed("monster", shapes, _X, _Y, "turn")


def _badge(symbol: Shape, number: int, x: float, y: float) -> Shape:
    shapes = [
        rect(-20, -11, 40, 22, rx=11, fill=PARCHMENT, stroke=INK, stroke_width=1.5),
        scaled(symbol, 0.8, -9),
        text(8, 0, str(number), 14 if number < 10 else 11, font_weight="bold"),
    ]
    return group(shapes, x, y)


@lru_cache(maxsize=32)
def _burning(tokens: int) -> Shape:
    return keyed("burn", [_badge(symbols.FLAME, tokens, 0, 0)], _X + 52, _Y - 72, "pulse")


@lru_cache(maxsize=512)
def _life(life: int, most: int) -> Shape:
    shapes = [
        rect(-50, -9, _BAR + 4, 18, rx=6, fill=INK),
        rect(-48, -7, _BAR * min(life / most, 1), 14, rx=4, fill=SCARLET),
        scaled(symbols.HEART, 1.1, -59),
        text(10, 0, f"{life} / {most}", 13, fill=WHITE, font_weight="bold"),
    ]
    return keyed("life", shapes, _X, _Y + 46, "pulse")


@lru_cache(maxsize=8)
def _stamp(words: str) -> Shape:
    shapes = [
        group(
            [path(star(12, 46, 33), fill=YELLOW, stroke=INK, stroke_width=2)],
            transform="scale(1.5 .7)",
        ),
        shrunk(0, 0, words, 21, 104, font_weight="bold"),
    ]
    return keyed("beaten", [group(shapes, transform="rotate(-12)")], _X, _Y - 4, "drop")


@lru_cache(maxsize=8)
def _sign(words: str) -> Shape:
    board = rect(-58, -12, 116, 24, rx=3, fill=SAND, stroke=INK, stroke_width=1.5)
    said = shrunk(0, 0, words, 13, 110, font_weight="bold")
    return group([board, said], _X, _Y + 47, transform="rotate(-5)")


@Catalogue.cached
def _notes(
    monster: Monster, styles: Sequence[Style], song: bool, toad: bool, pack: FighterPack
) -> tuple[Shape, ...]:
    """The required styles, and under them the specials. Panels and descriptions have them all."""
    has = effects.specials(pack, replace(monster.specials, style=None))
    notes = [
        *([tr("specials lifted")] if song else [brief for brief, _ in has]),
        *[tr("Toad: damage -{n}", n=TOAD_RELIEF)] * toad,
    ]
    names, room = [style_called(style) for style in styles], _NOTES_SHOWN - bool(notes)
    if len(names) > room:
        names[room - 1 :] = [trn("and {n} more", "and {n} more", len(names) - room + 1)]
    if not names and not notes:
        notes = [tr("strikes back at each miss")]
    said = rows(", ".join(notes), 11, _WIDTH, _NOTES_SHOWN - len(names)) if notes else []
    top = _Y + 78 - 7 * (len(names) + len(said) - 1)
    return (
        *(keyed(f"style-{n}", _ribbon(name), _X, top + 14 * n) for n, name in enumerate(names)),
        *(shrunk(_X, top + 14 * n, row, 11, _WIDTH) for n, row in enumerate(said, len(names))),
    )


def _ribbon(style: str) -> list[Shape]:
    return [
        rect(-71, -6.5, _WIDTH, 13, rx=4, fill=YELLOW),
        scaled(symbols.STYLE, 0.6, -62),
        shrunk(7, 0, style, 11.5, _WIDTH - 20, font_weight="bold"),
    ]
