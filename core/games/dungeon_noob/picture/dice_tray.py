"""The hero to play, the dice of the turn, and what they come to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.effects.table import bonus
from dungeonlog.core.games.dungeon_noob.model.actions import Die, Reroll, Roll
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.view import FightView, NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.monsters import monster
from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CREAM,
    DARK_WOOD,
    SCARLET,
    WOOD,
    YELLOW,
    bold,
)
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.core.games.dungeon_noob.words.nouns import noun_of
from dungeonlog.rules import (
    WHITE,
    Action,
    Box,
    Noun,
    Scene,
    Shape,
    circle,
    die,
    group,
    keyed,
    path,
    rect,
    scaled,
    text,
)

_FRAME = Box(0, 0, 400, 84)
_FACE, _WORDS, _SMALL = 34, 68, 12
_PAINTS: dict[Die, str] = {"green": "#2f9e4f", "black": "#221d29", "red": SCARLET}
_GREEN_AT, _BLACK_AT, _RED_AT = 114, 204, 100
_THROWS: dict[Action, Box] = {
    Roll(): Box(_GREEN_AT - 30, 4, _BLACK_AT - _GREEN_AT + 60, 58),
    Reroll("green"): Box(_GREEN_AT - 29, 5, 58, 58),
    Reroll("black"): Box(_BLACK_AT - 29, 5, 58, 58),
    Reroll("red"): Box(_RED_AT - 29, 5, 58, 58),
}
_FIGHT_SIGNS = group(
    (bold(x, _FACE, sign, 18, CREAM) for x, sign in ((134, "+"), (202, "+"), (251, "=")))
)


def tray(
    view: NoobView, pack: NoobPack, turn: TurnView, hero: Shape, actions: Sequence[Action]
) -> Scene:
    guild = view.guilds[turn.seat]
    shapes = [wooden_tray(_FRAME), _portrait(hero), _hearts(guild.hearts)]
    if turn.fight:
        shapes += _fight(turn, turn.fight, standing.foe(view, pack, turn.fight.monster))
    else:
        shapes += _movement(turn)
        if guild.hero and turn.phase != "moving" and not turn.red:
            power = pack.hero[guild.hero]
            shapes.append(
                _figure(316, "power", fitted(noun_of(power), power.name), bonus(power), 18)
            )
    spots = {one: _THROWS[one] for one in actions if type(one) in (Roll, Reroll)}
    return Scene(_FRAME, shapes, _faces(turn), spots, key="tray")


@lru_cache(maxsize=8)
def wooden_tray(frame: Box) -> Shape:
    width, height = frame.width, frame.height
    planks = "".join(f"M3 {y}h{width - 6:g}" for y in range(21, int(height) - 10, 21))
    floor = rect(2, 2, width - 4, height - 4, rx=10, fill=DARK_WOOD, stroke=WOOD, stroke_width=4)
    return group([floor, path(planks, stroke="#4c2c16")])


def coloured_die(colour: Die, face: int) -> Shape:
    rim = rect(-23, -23, 46, 46, rx=10, fill=CREAM)
    return group([rim, die(face, _PAINTS[colour], WHITE)])


def fitted(called: Noun, as_written: str) -> str:
    """A custom name may be all wide letters, whereas a translation is known to fit."""
    name = format(called, "Bare")
    longest = 9 if name == as_written else 13
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def _faces(turn: TurnView) -> str:
    green, black, red = turn.green, turn.black, turn.red
    if not green:
        return tr("The dice are not rolled.")
    if not red:
        return tr("The dice show green {green} and black {black}.", green=green, black=black)
    return tr(
        "The dice show green {green}, black {black} and red {red}.",
        green=green,
        black=black,
        red=red,
    )


def _movement(turn: TurnView) -> Iterator[Shape]:
    yield _die(_GREEN_AT, "green", turn.green)
    yield _die(_BLACK_AT, "black", turn.black)
    if turn.phase == "moving":
        yield _caption(_GREEN_AT, tr("green: {n} left", n=turn.green_left))
        yield _caption(_BLACK_AT, tr("black: {n} left", n=turn.black_left))
        yield _figure(276, "mov", f"+{turn.mov_left}", tr("Mov"))
        yield _token(348, "steps", turn.steps_left, tr("steps left"), YELLOW)
        return
    yield _caption(_GREEN_AT, tr("green"))
    yield _caption(_BLACK_AT, tr("black"))
    if turn.red:
        yield _die(282, "red", turn.red)
        yield _caption(282, tr("red"))


def _fight(turn: TurnView, fight: FightView, called: Noun) -> Iterator[Shape]:
    """The sum of DN-37. Against Noob, the hearts count among the Atk bonuses."""
    foe = fight.monster
    yield _die(_RED_AT, "red", turn.red)
    yield _caption(_RED_AT, tr("red"))
    yield _kept(turn.black_kept)
    yield _caption(168, tr("black kept"))
    yield _figure(226, "atk", f"{fight.total - (turn.red or 0) - turn.black_kept}", tr("Atk"))
    yield _FIGHT_SIGNS
    if fight.total >= foe.needs:
        yield _token(284, "total", fight.total, tr("enough"), "#9be27a")
    else:
        yield _token(284, "total", fight.total, tr("too little"), "#ffa392")
    face = scaled(monster(foe.name, foe.needs, is_noob=foe.is_noob), 2.1, 0, _FACE)
    yield keyed("foe", [face, _caption(0, fitted(called, foe.name))], 356, 0, "pulse")


@lru_cache(maxsize=64)
def _portrait(hero: Shape) -> Shape:
    plate = circle(0, 0, 29, fill=CREAM, stroke=YELLOW, stroke_width=2.5)
    return keyed("hero", [plate, scaled(hero, 1.7, 0, 5)], 39, 39, "turn")


@lru_cache(maxsize=16)
def _hearts(hearts: int) -> Shape:
    shapes = [scaled(symbols.HEART, 1.3), bold(0, 0, hearts, 13, WHITE)]
    return keyed("hearts", shapes, 58, 60, "pulse")


@lru_cache(maxsize=64)
def _die(x: int, colour: Die, face: int | None) -> Shape:
    """Only a die that was rolled is keyed, so that no other is seen to land."""
    if face:
        return keyed(colour, [coloured_die(colour, face)], x, _FACE, "drop")
    blank = rect(-22, -22, 44, 44, rx=9, fill=_PAINTS[colour], stroke=CREAM, stroke_width=1.5)
    return group([blank, bold(0, 0, "?", 24, WHITE)], x, _FACE)


@lru_cache(maxsize=8)
def _kept(pips: int) -> Shape:
    return keyed("black-kept", [coloured_die("black", pips)], 168, _FACE)


@lru_cache(maxsize=256)
def _caption(x: int, words: str) -> Shape:
    return text(x, _WORDS, words, _SMALL, fill=CREAM)


@lru_cache(maxsize=64)
def _figure(x: int, key: str, figure: str, words: str, size: int = 24) -> Shape:
    return keyed(key, [bold(0, _FACE, figure, size, CREAM), _caption(0, words)], x, 0)


@lru_cache(maxsize=128)
def _token(x: int, key: str, number: int, words: str, paint: str) -> Shape:
    plate = circle(0, _FACE, 22, fill=paint, stroke=CREAM, stroke_width=2)
    shapes = [plate, bold(0, _FACE, number, 24, DARK_WOOD), _caption(0, words)]
    return keyed(key, shapes, x, 0, "pulse")
