"""What is printed on the board: the outer wall, its towers, and the dark within."""

from dungeonlog.core.games.dungeonquest.model.board import HEIGHT, TOWERS, WIDTH
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL, HALF, centre
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLACK,
    BONE,
    FIRE,
    FLAME,
    MORTAR,
    PALE_STONE,
    ROCK,
    STONE,
    WOOD,
    discs,
    filled,
    stroked,
)
from dungeonlog.rules import (
    Box,
    Shape,
    circle,
    group,
    rect,
    text,
)

ACROSS, DOWN = WIDTH * CELL, HEIGHT * CELL
FRAME = Box(-32, -88, ACROSS + 64, DOWN + 120)
_CRACKS = "".join(
    f"M{(5 * n + 2) % WIDTH * CELL} {7 * n % HEIGHT * CELL + 9 + 11 * (n % 3)}l9 4 3 7m-3-7l8-3 6 2"
    for n in range(22)
)


def _unexplored() -> list[Shape]:
    """Dashed lines make the courses of stone, as a shape for each would be far longer."""
    rows = "".join(f"M0 {y}H{ACROSS}" for y in range(CELL, DOWN, CELL))
    columns = "".join(f"M{x} 0V{DOWN}" for x in range(CELL, ACROSS, CELL))
    slabs = "".join(f"M{y * y % 3 * CELL} {y * CELL + HALF}H{ACROSS}" for y in range(HEIGHT))
    studs = "".join(f"M{HALF} {y * CELL + HALF}H{ACROSS}" for y in range(HEIGHT))
    return [
        rect(0, 0, ACROSS, DOWN, fill=ROCK),
        stroked(slabs, "#29232d", CELL, stroke_dasharray="48 96 96 48 48 144"),
        stroked(studs, MORTAR, 7, stroke_dasharray="0 48", stroke_linecap="round"),
        *(circle(ACROSS / 2, DOWN / 2, r, fill=FIRE, opacity=0.05) for r in (70, 105, 145, 190)),
        stroked(_CRACKS, "#171318", 1.5),
        stroked(f"{rows}{columns}M0 0H{ACROSS}V{DOWN}H0Z", "#171318", 2.5),
    ]


def _wall() -> list[Shape]:
    def ring(out: int) -> str:
        return f"M{-out} {-out}H{ACROSS + out}V{DOWN + out}H{-out}Z"

    numbers = [text(x * CELL + HALF, -10, str(x), 12) for x in range(WIDTH)]
    numbers += [text(-10, y * CELL + HALF, str(y), 12) for y in range(HEIGHT)]
    corners = [centre(tower) for tower in TOWERS]
    towers = discs(
        *((x + (-6 if x < CELL else 6), y + (-6 if y < CELL else 6), 44) for x, y in corners)
    )
    return [
        stroked(ring(22), STONE, 8, stroke_dasharray="14 10"),
        stroked(ring(10), "#4d4550", 20),
        stroked(ring(10), MORTAR, 20, stroke_dasharray="1.5 46.5", stroke_dashoffset=-9),
        filled(towers, "#4d4550", stroke=BLACK, stroke_width=9),
        stroked(towers, PALE_STONE, 6, stroke_dasharray="12 6.4"),
        group(numbers, fill=BONE),
    ]


def _torches() -> list[Shape]:
    """On the two walls that bear no numbers."""
    places = [(x * CELL, DOWN + 10) for x in (3, 5, 8, 10)]
    places += [(ACROSS + 10, y * CELL) for y in (3, 5, 7)]
    flames = "".join(f"M{x} {y + 4}q-10-5 0-17q10 12 0 17" for x, y in places)
    return [
        *(filled(discs(*((*at, r) for at in places)), FIRE, opacity=0.13) for r in (21, 13)),
        stroked("".join(f"M{x} {y + 3}v7" for x, y in places), WOOD, 4),
        filled(flames, FLAME, stroke=FIRE, stroke_width=1.5),
    ]


GROUND = rect(FRAME.x, FRAME.y, FRAME.width, FRAME.height, rx=12, fill="#16131c")
CASTLE = group([*_wall(), *_unexplored(), *_torches()])
