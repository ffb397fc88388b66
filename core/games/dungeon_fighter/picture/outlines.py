"""The few kinds of stroke that all the drawings are made of."""

from math import cos, pi, sin

from dungeonlog.rules import INK, Shape, group, path


def stroked(outline: str, colour: str, width: float) -> Shape:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(outline, fill="none", stroke=colour, stroke_width=width, **ends)


def inked(*shapes: Shape, fill: str = "none", width: float = 2) -> Shape:
    """With a dark line round each shape, as in a comic."""
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return group(shapes, fill=fill, stroke=INK, stroke_width=width, **ends)


def limb(outline: str, colour: str, width: float) -> Shape:
    """A thick line with a dark edge, for use in `inked`."""
    edge = path(outline, stroke_width=width + 4)
    return group([edge, path(outline, stroke=colour, stroke_width=width)], fill="none")


def mirrored(*shapes: Shape) -> Shape:
    return group([*shapes, group(shapes, transform="scale(-1 1)")])


def star(points: int, outer: float, inner: float) -> str:
    corners = [(pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    return f"M{' '.join(f'{r * sin(a):.1f},{-r * cos(a):.1f}' for a, r in corners)}z"


def discs(radius: float, *centres: tuple[float, float]) -> str:
    """Several circles as one outline."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return "".join(
        f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0" for x, y in centres
    )
