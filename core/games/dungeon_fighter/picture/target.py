"""The target, its tiles and the last throw, on the right of the fight.

A throw is known only by its zone, so the places of holes, bones, tiles and dice are our own.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, radians, sin
from typing import TypeAlias

from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, Die, Tile, Zone
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.outlines import discs, star
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    NIGHT,
    PARCHMENT,
    PINE,
    SCARLET,
    STEEL,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import shrunk
from dungeonlog.core.games.dungeon_fighter.words import terms, wording
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import (
    FAINT,
    INK,
    N_,
    WHITE,
    Catalogue,
    Shape,
    circle,
    group,
    keyed,
    path,
    pawn,
    rect,
    scaled,
    text,
)

_Point: TypeAlias = tuple[float, float]

_CENTRE = 279, 119
_RIM, _RING = 105, 14.5
_RING_TONES = ("#f3d9a0", PINE)
_DIE_BEARINGS: dict[Die, int] = {"red": 66, "green": 78, "blue": 90, "white": 102, "fire": 114}


def _at(bearing: float, distance: float) -> _Point:
    """Clockwise from the top."""
    turn = radians(bearing)
    return round(_CENTRE[0] + distance * sin(turn), 1), round(_CENTRE[1] - distance * cos(turn), 1)


def _middle_of(ring: int) -> float:
    return _RIM - _RING * (ring - 0.5)


# The first hole is wide enough to show round a die.
_HOLES = (_at(33, 80), _at(165, 55), _at(300, 84))
_BONES = (_at(134, 90), _at(328, 62), _at(185, 90))
_TILES: dict[Tile, _Point] = {"fireball": _at(262, 66), "explosion": _at(215, 66)}
_PLACES: dict[Zone, _Point] = {
    "off": _at(134, 135),
    "hole": _HOLES[0],
    "bone": _at(144, 89),
    "bullseye": _CENTRE,
}

_RINGS = group(
    [
        circle(_CENTRE[0] + 2, _CENTRE[1] + 4, _RIM + 8, fill=NIGHT, stroke="none"),
        circle(*_CENTRE, _RIM + 7, fill=WOOD, stroke=INK, stroke_width=2),
        *(circle(*_CENTRE, _RIM - _RING * n, fill=_RING_TONES[n % 2]) for n in range(6)),
        path(
            "M216 35v168M258 16v206M300 16v206M342 35v168"
            "M228 70q5 20 0 44M318 130q-5 22 1 52M272 176q4 14 0 34M356 84q4 18 0 40",
            fill="none",
            stroke_opacity=0.22,
        ),
        circle(*_CENTRE, _RIM - 6 * _RING, fill=SCARLET, stroke_width=2),
        path(discs(2.2, *(_at(turn, _RIM + 3.5) for turn in range(15, 360, 30))), fill=STEEL),
    ],
    stroke=TIMBER,
)
_MARKINGS = group(
    [
        *(text(*_at(0, _middle_of(n)), str(n), font_weight="bold") for n in range(1, 7)),
        text(*_CENTRE, str(ZONE_VALUE["bullseye"]), 16, fill=WHITE, font_weight="bold"),
        *(scaled(symbols.HOLE, 1.15, *place) for place in _HOLES[1:]),
        scaled(symbols.HOLE, 1.8, *_HOLES[0]),
        *(scaled(symbols.BONE, 1.4, *place) for place in _BONES),
    ]
)
_LAID = {
    tile: keyed(tile, [scaled(symbols.TILES[tile], 2.4)], *place, "drop")
    for tile, place in _TILES.items()
}
_NOTE = rect(214, 240, 179, 53, rx=6, fill=PARCHMENT, stroke=INK, stroke_width=1.5)


@Catalogue.cached
def target(
    throw: LastThrow | None, tiles: tuple[Tile, ...], pack: FighterPack
) -> tuple[Shape, ...]:
    laid = [_LAID[tile] for tile in dict.fromkeys(tiles)]
    if throw is None:
        return (
            _RINGS,
            _MARKINGS,
            *laid,
            _NOTE,
            shrunk(303, 266, tr("No throw yet"), 13, 170, fill=FAINT),
        )
    seen = throw.observation
    is_in_a_ring = seen.zone.startswith("ring") and seen.contact == "target"
    return (
        _RINGS,
        *([_lit_ring(seen.zone)] if is_in_a_ring else []),
        _MARKINGS,
        *laid,
        _thrown(throw, _resting_place(throw, tiles)),
        _cry(tr("POW!") if throw.hit else tr("OOPS!"), throw.hit),
        _NOTE,
        *_in_words(pack, throw),
    )


@lru_cache(maxsize=512)
def _thrown(throw: LastThrow, place: _Point) -> Shape:
    """Its key changes with the throw, so that it lands, and does not slide from the last one."""
    seen = throw.observation
    face = [rect(-12, -12, 24, 24, rx=6, fill=WHITE), symbols.die(throw.die, seen.face)]
    shapes = [
        group(face, transform=f"rotate({_DIE_BEARINGS[throw.die] - 84}) scale(1.15)"),
        scaled(symbols.HIT if throw.hit else symbols.MISS, 0.7, 13, -13),
    ]
    key = f"throw-{throw.seat}-{throw.die}-{seen.zone}-{seen.contact}-{seen.face}"
    return keyed(key, shapes, *place, "drop")


@lru_cache(maxsize=16)
def _cry(words: str, hit: bool) -> Shape:
    burst = path(star(11, 25, 18), fill=YELLOW if hit else SCARLET, stroke=INK, stroke_width=1.5)
    shapes = [
        group([burst], transform="scale(1.25 .85)"),
        shrunk(0, 0, words, 12, 52, font_weight="bold", fill=INK if hit else WHITE),
    ]
    return keyed("cry", [group(shapes, transform="rotate(14)")], 366, 25, "pulse")


def _resting_place(throw: LastThrow, tiles: tuple[Tile, ...]) -> _Point:
    """On a tile only if that counted and the tile still lies there."""
    seen = throw.observation
    under = [_TILES[tile] for tile in tiles if any(zone.startswith(tile) for zone in seen.tiles)]
    if seen.contact == "tile" and under:
        x, y = (sum(axis) / len(under) for axis in zip(*under, strict=True))
        return (x, y - 22) if seen.tiles == ("fireball_outer",) else (x, y)
    return _PLACES.get(seen.zone) or _at(
        _DIE_BEARINGS[throw.die], _middle_of(ZONE_VALUE[seen.zone])
    )


@lru_cache(maxsize=8)
def _lit_ring(zone: Zone) -> Shape:
    """A die is wider than a ring, so its ring is outlined."""
    middle = _middle_of(ZONE_VALUE[zone])
    edges = [circle(0, 0, middle + side * _RING / 2) for side in (-1, 1)]
    glow = circle(0, 0, middle, stroke=YELLOW, stroke_width=_RING)
    return keyed(
        "ring", [group([glow, *edges], fill="none", stroke=INK, stroke_width=1.5)], *_CENTRE
    )


def _in_words(pack: FighterPack, throw: LastThrow) -> Iterator[Shape]:
    verdict = tr(
        N_("Last throw: {colour}, hit") if throw.hit else N_("Last throw: {colour}, miss"),
        colour=terms.DIE_COLOURS[throw.die],
    )
    remarks = ", ".join(wording.remarks(pack, throw))
    top = 252 if remarks else 258
    yield _thrower(throw.seat)
    yield shrunk(303, top, verdict, 12, 174, font_weight="bold")
    yield shrunk(303, top + 15, wording.landing(throw), 12, 174)
    if remarks:
        yield shrunk(303, top + 29, remarks, 12, 174)


@lru_cache(maxsize=8)
def _thrower(seat: int) -> Shape:
    return pawn(seat, 214, 235, 9)
