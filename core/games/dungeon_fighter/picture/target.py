"""The target, its tiles and the last throw, on the right of the main scene.

A throw is known only by its zone, so the places of holes, bones, tiles and dice are our own.
"""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from typing import TypeAlias

from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, Die, Tile, Zone
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.symbols import SAND, WOOD
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import fitted
from dungeonlog.core.games.dungeon_fighter.words import terms, wording
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import (
    EDGE,
    FAINT,
    GOLD,
    INK,
    N_,
    RED,
    WHITE,
    Shape,
    circle,
    group,
    pawn,
    rect,
    scaled,
    text,
)

_Point: TypeAlias = tuple[float, float]

_CENTRE = 306, 124
_RIM, _RING = 117, 16
_RING_TONES = ("#f3e7c9", "#dcbf8a")
_DIE_BEARINGS: dict[Die, int] = {"red": 66, "green": 78, "blue": 90, "white": 102, "fire": 114}


def _at(bearing: float, distance: float) -> _Point:
    """Clockwise from the top."""
    turn = radians(bearing)
    return _CENTRE[0] + distance * sin(turn), _CENTRE[1] - distance * cos(turn)


def _middle_of(ring: int) -> float:
    return _RIM - _RING * (ring - 0.5)


# The first hole is wide enough to show round a die.
_HOLES = (_at(33, 91), _at(160, 61), _at(300, 93))
_BONES = (_at(134, 101), _at(328, 69), _at(180, 101))
_TILES: dict[Tile, _Point] = {"fireball": _at(262, 72), "explosion": _at(215, 72)}
_PLACES: dict[Zone, _Point] = {
    "off": _at(134, 152),
    "hole": _HOLES[0],
    "bone": _at(144, 100),
    "bullseye": _CENTRE,
}


_RINGS = group(
    [
        rect(173, 1, 266, 308, rx=10, fill=WHITE, stroke=EDGE),
        rect(180, 250, 252, 53, rx=6, fill=SAND, stroke="none"),
        circle(*_CENTRE, _RIM + 3, fill=WOOD),
        *(
            circle(*_CENTRE, _RIM - _RING * n, fill=_RING_TONES[n % 2], stroke_width=0.7)
            for n in range(6)
        ),
        circle(*_CENTRE, _RIM - 6 * _RING, fill=RED),
    ],
    stroke=WOOD,
)
_MARKINGS = group(
    [
        *(text(*_at(0, _middle_of(n)), str(n), font_weight="bold") for n in range(1, 7)),
        text(*_CENTRE, str(ZONE_VALUE["bullseye"]), 16, fill=WHITE, font_weight="bold"),
        *(scaled(symbols.HOLE, 1.25, *place) for place in _HOLES[1:]),
        scaled(symbols.HOLE, 1.8, *_HOLES[0]),
        *(scaled(symbols.BONE, 1.45, *place) for place in _BONES),
    ]
)


def target(pack: FighterPack, tiles: Sequence[Tile], throw: LastThrow | None) -> list[Shape]:
    laid = [scaled(symbols.TILES[tile], 2.6, *_TILES[tile]) for tile in tiles]
    if throw is None:
        return [_RINGS, _MARKINGS, *laid, text(_CENTRE[0], 276, tr("No throw yet"), fill=FAINT)]
    face = symbols.die(throw.die, throw.observation.face)
    verdict = scaled(symbols.HIT if throw.hit else symbols.MISS, 0.7, 12, -12)
    halo = rect(-12.5, -12.5, 25, 25, rx=6.5, fill=WHITE)
    thrown = group([halo, face, verdict], *_resting_place(throw, tiles))
    return [_RINGS, *_lit_ring(throw), _MARKINGS, *laid, thrown, *_last_throw_text(pack, throw)]


def _resting_place(throw: LastThrow, tiles: Sequence[Tile]) -> _Point:
    """On a tile only if that counted and the tile still lies there."""
    seen = throw.observation
    under = [_TILES[tile] for tile in tiles if any(zone.startswith(tile) for zone in seen.tiles)]
    if seen.contact == "tile" and under:
        x, y = (sum(axis) / len(under) for axis in zip(*under, strict=True))
        return (x, y - 22) if seen.tiles == ("fireball_outer",) else (x, y)
    return _PLACES.get(seen.zone) or _at(
        _DIE_BEARINGS[throw.die], _middle_of(ZONE_VALUE[seen.zone])
    )


def _lit_ring(throw: LastThrow) -> Iterator[Shape]:
    """A die is wider than a ring, so its ring is outlined."""
    seen = throw.observation
    if seen.zone.startswith("ring") and seen.contact == "target":
        middle = _middle_of(ZONE_VALUE[seen.zone])
        edges = [circle(*_CENTRE, middle + side * _RING / 2) for side in (-1, 1)]
        glow = circle(*_CENTRE, middle, stroke=GOLD, stroke_width=_RING, stroke_opacity=0.7)
        yield group([glow, *edges], fill="none", stroke=INK, stroke_width=1.3)


def _last_throw_text(pack: FighterPack, throw: LastThrow) -> Iterator[Shape]:
    verdict = tr(
        N_("Last throw: {colour}, hit") if throw.hit else N_("Last throw: {colour}, miss"),
        colour=terms.DIE_COLOURS[throw.die],
    )
    remarks = ", ".join(wording.remarks(pack, throw))
    top = 261 if remarks else 268
    heading = text(208, top, verdict, 14, text_anchor="start", font_weight="bold")
    yield group([pawn(throw.seat, 194, top, 8), heading])
    yield fitted(186, top + 17, wording.landing(throw), 12.5, 244, text_anchor="start")
    if remarks:
        yield fitted(186, top + 32, remarks, 12.5, 244, text_anchor="start")
