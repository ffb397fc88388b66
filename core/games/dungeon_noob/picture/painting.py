"""The palette, and the outlined flat style that all figures share."""

from dungeonlog.rules import WHITE, Shape, circle, group, path, text

OUTLINE, CAVE, MIST = "#2a1f33", "#2c2545", "#b3a9d6"
WOOD, DARK_WOOD, CREAM = "#a8672f", "#59351c", "#fbefd0"
YELLOW, ORANGE, SCARLET, PINK = "#ffd23f", "#f7822b", "#dc3d32", "#f7a3ae"
LEAF, SKY, VIOLET, STEEL, SKIN = "#3fa553", "#3d86db", "#8a55c9", "#c5cfdc", "#fbcb9c"
LINES = "none"
"""The paint of a layer that has only its outline."""


def figure(*layers: tuple[str, str]) -> Shape:
    """Each layer is a paint and a path, and lies over those before it."""
    shapes = (path(outline, fill=paint) for paint, outline in layers)
    return group(shapes, stroke=OUTLINE, stroke_width=0.8, stroke_linejoin="round")


def disc(x: float, y: float, radius: float) -> str:
    """As part of a path."""
    return f"M{x:g} {y - radius:g}a{radius:g} {radius:g} 0 1 0 .01 0z"


def pair(x: float, y: float, radius: float) -> str:
    """Two discs that mirror each other, such as eyes."""
    return disc(-x, y, radius) + disc(x, y, radius)


def bold(x: float, y: float, words: object, size: float, colour: str) -> Shape:
    return text(x, y, str(words), size, fill=colour, font_weight="bold")


def badge(number: int, paint: str) -> Shape:
    """In a cell's lower right corner, which a hero leaves clear."""
    plate = circle(7, 7, 5.4, fill=paint, stroke=WHITE, stroke_width=0.8)
    return Shape(plate + bold(7, 7, number, 8.5 if number < 10 else 7, WHITE))
