"""The palette, and the few strokes that every drawing is made of."""

from itertools import accumulate

from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, Direction
from dungeonlog.rules import Look, Shape, group, path

BLACK, ROCK, MORTAR, STONE, PALE_STONE = "#120e10", "#241f27", "#332c33", "#6f6670", "#a0979c"
SAND, BONE, PARCHMENT, DIM = "#c4a977", "#efe6cf", "#f7eed8", "#c9b99b"
WOOD, DARK_WOOD, STEEL, BRASS = "#b06a2c", "#59321a", "#ccd5dc", "#b98524"
FIRE, FLAME, BLOOD, DARK_BLOOD = "#f0782a", "#ffd45e", "#cf3b2e", "#6e1a1c"
MOSS, VENOM, NIGHT, VIOLET, AZURE = "#3f8a4a", "#93c654", "#272c58", "#6d49b0", "#6fd3ee"

_EVEN_LETTERS = "abcdeghknopqsuvxyz0123456789"


def filled(outline: str, colour: str, **look: Look) -> Shape:
    return path(outline, fill=colour, **look)


def stroked(outline: str, colour: str = BLACK, width: float = 2, **look: Look) -> Shape:
    return path(outline, fill="none", stroke=colour, stroke_width=width, **look)


def inked(*shapes: Shape) -> Shape:
    """With the dark outline that figures have."""
    return group(shapes, stroke=BLACK, stroke_linejoin="round", stroke_linecap="round")


def discs(*places: tuple[float, float, float]) -> str:
    """The outline of a circle for each x, y and radius, as one path is shorter than many shapes."""
    return "".join(f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 1 0 .1z" for x, y, r in places)


def pointing(shape: Shape, way: Direction) -> Shape:
    """Turn what was drawn pointing north."""
    quarters = DIRECTIONS.index(way)
    return group([shape], transform=f"rotate({90 * quarters})") if quarters else shape


def cut(words: str, ems: float) -> str:
    """As much as fits that width. No font is measured, so letters count as in a wide, bold one."""
    widths = accumulate(
        0.45 if c in " ()fijlrt" else 0.7 if c in _EVEN_LETTERS else 1.1 for c in words
    )
    fitting = sum(width <= ems for width in widths)
    return words if fitting == len(words) else f"{words[: fitting - 1]}…"
