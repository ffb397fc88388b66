"""The dice of the turn, what they come to, and a plan of the whole dungeon."""

from collections.abc import Iterator
from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.model.actions import Die
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import Plot
from dungeonlog.core.games.dungeon_noob.model.view import FightView, NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import SAND
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import tr, trn
from dungeonlog.rules import (
    EDGE,
    FAINT,
    GREEN,
    INK,
    RED,
    WHITE,
    Box,
    Noun,
    Scene,
    Shape,
    group,
    path,
    rect,
    scaled,
    text,
)

_FRAME = Box(0, 0, 400, 62)
_FACE, _WORDS, _SMALL = 24, 51, 10.5
_PLAN_WIDTH, _PLAN_HEIGHT = 70, 36
_PAINTS: dict[Die, str] = {"green": GREEN, "black": INK, "red": RED}
_PAIRS_OF_PIPS = ("M-8 8h0M8-8h0", "M-8-8h0M8 8h0", "M-8 0h0M8 0h0")


def tray(view: NoobView, pack: NoobPack, turn: TurnView) -> Scene:
    shapes = [rect(0.5, 0.5, _FRAME.width - 1, _FRAME.height - 1, rx=5, fill=WHITE, stroke=EDGE)]
    if turn.fight:
        shapes += _fight(turn, turn.fight, standing.foe(view, pack, turn.fight.monster))
    else:
        shapes += _movement(turn)
        unseen = len(view.face_down)
        words = trn("{n} tile unseen", "{n} tiles unseen", unseen) if unseen else tr("all explored")
        shapes.append(_plan(tuple(tile.plot for tile in view.tiles), view.face_down, words))
    return Scene(_FRAME, shapes, _faces(turn))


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
    walking = turn.phase in ("moving", "placing")
    yield _die(
        42,
        "green",
        turn.green,
        tr("green: {n} left", n=turn.green_left) if walking else tr("green"),
    )
    yield _die(
        120,
        "black",
        turn.black,
        tr("black: {n} left", n=turn.black_left) if walking else tr("black"),
    )
    if turn.red:
        yield _die(198, "red", turn.red, tr("red"))
    if walking:
        yield _figure(198, f"+{turn.mov_left}", tr("Mov"))
        yield _figure(264, f"{turn.steps_left}", tr("steps left"))


def _fight(turn: TurnView, fight: FightView, called: Noun) -> Iterator[Shape]:
    """The sum of DN-37. Against Noob, the hearts count among the Atk bonuses."""
    foe = fight.monster
    yield _die(32, "red", turn.red, tr("red"))
    yield _die(102, "black", turn.black_kept, tr("black kept"))
    yield _figure(170, f"{fight.total - (turn.red or 0) - turn.black_kept}", tr("Atk"))
    yield _figure(
        234, f"{fight.total}", tr("enough") if fight.total >= foe.needs else tr("too little")
    )
    signs = ((67, "+", 18), (139, "+", 18), (200, "=", 18), (286, tr("against"), _SMALL))
    yield group((text(x, _FACE, sign, size) for x, sign, size in signs), fill=FAINT)
    name = format(called, "Bare")
    # A custom name may be all wide letters, whereas a translation is known to fit.
    longest = 9 if name == foe.name else 13
    name = name if len(name) <= longest else f"{name[: longest - 1]}…"
    head = scaled(symbols.monster(foe), 1.6, 0, _FACE)
    yield group([head, text(0, _WORDS, name, _SMALL)], 346, 0)


@lru_cache(maxsize=256)
def _die(x: int, die: Die, face: int | None, words: str) -> Shape:
    if face:
        pips = "".join(_PAIRS_OF_PIPS[: face // 2]) + "M0 0h0" * (face % 2)
        mark = path(pips, stroke=WHITE, stroke_width=6, stroke_linecap="round")
    else:
        mark = symbols.bold(0, 0, "?" if face is None else 0, 18, WHITE)
    cube = group([rect(-16, -16, 32, 32, rx=6, fill=_PAINTS[die]), mark], 0, _FACE)
    return group([cube, text(0, _WORDS, words, _SMALL)], x, 0)


def _figure(x: int, figure: str, words: str) -> Shape:
    return group([symbols.bold(0, _FACE, figure, 24, INK), text(0, _WORDS, words, _SMALL)], x, 0)


@lru_cache(maxsize=64)
def _plan(face_up: tuple[Plot, ...], face_down: tuple[Plot, ...], words: str) -> Shape:
    """The main scene leaves out the tiles that are far from those face up."""
    xs, ys = zip(*((plot.x, plot.y) for plot in (*face_up, *face_down)), strict=True)
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    side = min(_PLAN_WIDTH / columns, _PLAN_HEIGHT / rows)
    squares = [
        path("".join(f"M{plot.x} {plot.y}h1v1h-1z" for plot in plots), fill=fill)
        for plots, fill in ((face_down, symbols.SLATE), (face_up, SAND))
        if plots
    ]
    centred = group(squares, -min(xs) - columns / 2, -min(ys) - rows / 2, stroke_width=0.1)
    plan = group([centred], 0, _FACE, transform=f"scale({side:.2f})", stroke=INK)
    return group([plan, text(0, _WORDS, words, _SMALL)], 350, 0)
