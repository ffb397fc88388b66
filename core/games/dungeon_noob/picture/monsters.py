"""The monsters' figures. Each is drawn round its origin, and fits a cell."""

from functools import lru_cache

from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CREAM,
    LINES,
    ORANGE,
    OUTLINE,
    PINK,
    SCARLET,
    STEEL,
    VIOLET,
    YELLOW,
    badge,
    disc,
    figure,
    pair,
)
from dungeonlog.rules import WHITE, Shape, group

_BY_NAME = {
    "rat": figure(
        (PINK, pair(6.5, -7, 4.2)),
        ("#9a8f8c", "M-8-2q0-6 8-6t8 6q-2 6-8 10q-6-4-8-10z"),
        (WHITE, pair(3.2, -2, 2.2) + "M-1.5 7v4h3v-4z"),
        (OUTLINE, pair(2.8, -1.8, 0.6) + "M-3 4l-8-2m8 3l-7 2M3 4l8-2"),
        (PINK, disc(0, 5, 2)),
    ),
    "bat": figure(
        ("#5d3f94", "M0-3q-6-8-12-4v11q2-4 4 0q2-3 4 1h8q2-4 4-1q2-4 4 0v-11q-6-4-12 4z"),
        (VIOLET, "M-5-11l3 4h4l3-4q2 8 0 15q-5 6-10 0q-2-7 0-15z"),
        (YELLOW, pair(2.4, -2.5, 2)),
        (OUTLINE, pair(2.2, -2.3, 0.4)),
        (WHITE, "M-3.5 1.5l1.5 3 1.5-3h1l1.5 3 1.5-3z"),
    ),
    "goblin": figure(
        ("#86c93f", "M-6-4l-6-4q0 8 6 10zM6-4l6-4q0 8-6 10zM-8-1q0-9 8-9t8 9-8 10-8-10z"),
        (YELLOW, "M-6-5l5 2q-4 4-5-2zM6-5l-5 2q4 4 5-2z"),
        (OUTLINE, "M-3-4v2M3-4v2M-5 1q5 2 10 0q-5 10-10 0z"),
        (WHITE, "M-4 1l2 4 2-3 2 3 2-4-4 1z"),
    ),
    "skeleton": figure(
        (CREAM, "M-11-7l2-2 20 17-2 2zM11-7l-2-2-20 17 2 2z"),
        (WHITE, "M-5 3q-3-1-3-6q0-8 8-8t8 8q0 5-3 6v5h-10z"),
        (OUTLINE, pair(3.4, -3, 2.1) + "M0 0l1 2h-2zM-2.5 5v3M0 5v3M2.5 5v3"),
    ),
    "orc": figure(
        ("#4f9452", "M-8-4h-3l2 5q-2 9 9 9t9-9l2-5z"),
        (CREAM, "M-6-5q-6-1-5-7q1 3 6 3zM6-5q6-1 5-7q-1 3-6 3zM-6 6v-5l3 5h6l3-5v5z"),
        (STEEL, "M-9-3q1-8 9-8t9 8h-7l-2 3-2-3z"),
        (YELLOW, "M-7-2l5 1q-3 3-5-1zM7-2l-5 1q3 3 5-1z"),
    ),
    "troll": figure(
        (ORANGE, "M-5-7l-2-5 5 2 2-2 2 2 5-2-2 5z"),
        ("#62a9c9", pair(9, -2, 2.6) + "M-7-5q7-7 14 0l3 9q0 6-10 6t-10-6z"),
        (WHITE, pair(3, -3.5, 2) + "M-6 6v-3h2v3h8v-3h2v3z"),
        (OUTLINE, pair(2.6, -3.2, 0.5)),
        ("#4585ad", disc(0, 1, 3)),
    ),
}
_ANY_OTHER = figure(
    (CREAM, "M-7-3q-5-3-3-9q1 4 6 5zM7-3q5-3 3-9q-1 4-6 5z"),
    ("#c459b0", "M-9 0q0-9 9-9t9 9v9l-3-2-3 3-3-3-3 3-3-3-3 2z"),
    (WHITE, disc(0, -2.5, 4) + "M-5 3l2 3 3-3 3 3 2-3z"),
    (OUTLINE, disc(0, -2.5, 1.2)),
)
_DRAGON = figure(
    ("#8f2230", "M-4 0l-6-10q-3 6-2 15l3-2 2 4h14l2-4 3 2q1-9-2-15l-6 10z"),
    (CREAM, "M-5-5q-3-3-1-7l4 5zM5-5q3-3 1-7l-4 5z"),
    (SCARLET, "M-7-2q0-6 7-6t7 6l-2 8h-10z"),
    (YELLOW, "M-2-7l2-4 2 4-2 2zM-6-4l5 2q-4 3-5-2zM6-4l-5 2q4 3 5-2z"),
    (WHITE, "M-4 6l1 4 2-3h2l2 3 1-4z"),
    (ORANGE, "M-6 4q0-4 6-4t6 4-6 3.5-6-3.5z"),
    (LINES, "M-3-3v2M3-3v2" + pair(2.2, 3, 0.5)),
)


def portrait(name: str, *, is_noob: bool) -> Shape:
    """By name, since another pack may give a mark to any creature."""
    return _DRAGON if is_noob else _BY_NAME.get(name.lower(), _ANY_OTHER)


@lru_cache(maxsize=64)
def monster(name: str, needs: int, *, is_noob: bool) -> Shape:
    """It bears the total that beats it."""
    return group([portrait(name, is_noob=is_noob), badge(needs, "#a3202a")])
