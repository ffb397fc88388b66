"""Heroes, monsters and the dragon, each drawn within 36 units of its origin."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.picture.paint import (
    AZURE,
    BLACK,
    BLOOD,
    BONE,
    DARK_BLOOD,
    DARK_WOOD,
    FIRE,
    FLAME,
    MOSS,
    PALE_STONE,
    STEEL,
    STONE,
    VENOM,
    VIOLET,
    WOOD,
    discs,
    filled,
    inked,
    stroked,
)
from dungeonlog.rules import (
    GOLD,
    WHITE,
    Shape,
    circle,
    group,
    pawn,
    scaled,
    text,
)

_KNIGHT = inked(
    filled("M-13-8Q-25 8-24 30H20Q20 6 13-8Z", DARK_BLOOD),
    filled("M-12 20H-3V33H-15ZM3 20H12L15 33H3ZM-19 0Q-18-11-7-10H7Q18-11 24 4L18 8Z", PALE_STONE),
    filled("M0-29Q2-39 15-34Q8-32 6-26Z", FLAME),
    filled("M-10-9V-21Q-10-31 0-31T10-21V-9L0-6Z", STEEL),
    stroked("M-6-20H6M0-20V-12", BLACK, 3),
    filled("M21 0V-26L24-33L27-26V0Z", WHITE),
    filled("M16 0H32V4H26V12H22V4H16Z", GOLD),
)
SKULL = inked(
    filled("M-20 8Q-28-26 0-27T20 8L12 13V24H-12V13Z", BONE),
    filled(discs((-10, -2, 6.5), (10, -2, 6.5)) + "M0 5L4 12H-4Z", BLACK),
    stroked("M-6 17V24M0 17V24M6 17V24M4-27L1-19L6-14", BLACK, 1.5),
)
MONSTERS = {
    "skeleton": inked(
        stroked(
            "M0-6V18M-11 0H11M-9 6H9M-7 12H7M-11 0L-20 10L-26 4M11 0L19 8M-11 32L-8 19H8L11 32",
            BONE,
            3.4,
        ),
        filled("M-29 2Q-34-14-24-28Q-26-12-23 2Z", STEEL),
        circle(21, 12, 10, fill=WOOD),
        circle(21, 12, 3, fill=STEEL),
        scaled(SKULL, 0.56, 0, -18),
        filled(discs((-5.6, -19, 1.8), (5.6, -19, 1.8)), FIRE, stroke="none"),
    ),
    "sorcerer": inked(
        filled(
            "M4-35Q-13-28-13-10L-28 8L-20 14L-15 8L-21 32H19L13 6L23 8L24-2L12-10Q12-22 4-35Z",
            VIOLET,
        ),
        filled("M-8-13Q-1-29 8-13Q0-3-8-13Z", BLACK),
        filled("M-6-7Q0-3 6-7L0 14Z", BONE),
        stroked("M-4.5-15L-2.5-14M4.5-15L2.5-14M-19 28H17", FLAME, 2.4),
        stroked("M25-16V32", WOOD, 3),
        circle(25, -21, 10, fill=AZURE, opacity=0.35, stroke="none"),
        circle(25, -21, 5.5, fill=AZURE),
    ),
    "troll": inked(
        filled("M-28 14L-35-22Q-29-33-20-24L-23 14Z", WOOD),
        filled(
            "M-14-14Q-28-6-30 14L-21 17L-16 6L-16 24L-20 32H-4V24H6V32H22L18 24V6L22 21"
            "L32 19Q30-8 16-14Z",
            MOSS,
        ),
        filled("M-16 14H18V23L9 21L1 28L-7 21L-16 23Z", DARK_WOOD),
        filled("M-10-22L-20-26L-13-14Q-14 3 1 3T15-14L22-26L12-22Q1-34-10-22Z", VENOM),
        stroked("M-8-19L-3-16M10-19L5-16M-7-4Q1-7 9-4", BLACK, 2.4),
        filled("M-9-3L-8-12L-4-4ZM11-3L10-12L6-4Z", WHITE),
    ),
    "golem": inked(
        filled("M-15 12H-2V33H-19ZM2 12H15L19 33H2ZM-30-6H-19V10H-31ZM19-6H30L31 10H19Z", STONE),
        filled(
            "M-19-17H19L14 16H-14ZM-32-14L-20-21L-15-7L-30-2ZM32-14L20-21L15-7L30-2Z"
            "M-34 9H-18V21L-31 23ZM34 9H18V21L31 23Z",
            PALE_STONE,
        ),
        filled("M-8-32H8L11-14H-11Z", PALE_STONE),
        stroked("M-6-24H-3M3-24H6M0-8L6-1L0 7L-6-1Z", FIRE, 2.8),
    ),
    "demon": inked(
        filled(
            "M-8-6L-27-27Q-38-8-33 14Q-28 5-23 12Q-18 4-9 10ZM8-6L27-27Q38-8 33 14"
            "Q28 5 23 12Q18 4 9 10Z",
            "#8c2430",
        ),
        filled(
            "M-14-8L-22 12L-16 15L-10 3L-8 14L-15 33H-5L0 20L5 33H15L8 14L10 3L16 15L22 12L14-8Z",
            BLOOD,
        ),
        filled("M-9-19Q-20-24-14-36Q-12-27-3-25ZM9-19Q20-24 14-36Q12-27 3-25Z", BONE),
        filled("M-10-22Q0-30 10-22L8-9L0-1L-8-9Z", "#e8573f"),
        filled("M-8-20L-1-16L-6-14ZM8-20L1-16L6-14ZM-5-10H5L0-5Z", FLAME, stroke_width=0.6),
    ),
}
_HORNED = inked(
    filled("M-18-10Q-34-16-27-34Q-22-22-8-20ZM18-10Q34-16 27-34Q22-22 8-20Z", BONE),
    circle(0, 4, 27, fill=DARK_BLOOD),
)
_DRAGON = inked(
    filled("M-12 23Q-38 26-33 5Q-32 0-29-3L-34-6L-22-12L-22 1L-26-1Q-31 13-14 12Z", BLOOD),
    filled("M2 4L9-16L-1-33Q-10-30-24-20Q-16-19-15-13Q-20-10-21-3Q-12-7-10 4Z", "#8c2430"),
    stroked("M-1-33L-15-13M-1-33L-9 2", FIRE, 1),
    filled("M17-16L10-28L22-19L21-29L27-16Z", BONE),
    filled(
        "M-21 20Q-21 0-2 0Q9 0 11-8Q13-19 24-18L29-13L36-9L35-3L24-3Q25 9 18 17L26 20V24H-17Z",
        BLOOD,
    ),
    filled("M24-3Q25 9 18 17L6 19Q19 10 19-3Z", FLAME),
    stroked("M-1 23H-7Q2 10-10 8", BLACK, 1),
)
SLEEPING_DRAGON = group([_DRAGON, stroked("M21-12Q24-9 27-11", BLACK, 1.4)])
RAGING_DRAGON = group(
    [
        scaled(group([_DRAGON, filled("M20-14L28-11L22-9Z", FLAME)]), 0.88, -7, -3),
        filled("M21-7Q39 2 34 20L30 14L27 30L22 20L14 26Q24 8 21-7Z", FIRE),
        filled("M22-5Q32 4 29 13L25 21Q25 6 22-5Z", FLAME),
    ]
)


@lru_cache(maxsize=8)
def hero(seat: int) -> Shape:
    """His shield is his seat's pawn."""
    return group([_KNIGHT, pawn(seat, -3, 10, 16)])


@lru_cache(maxsize=64)
def monster(kind: str, name: str) -> Shape:
    """A pack's own kind is a horned head, with the first letters of its name."""
    letters = text(0, 4, name[:2].title(), 28, fill=WHITE, font_weight="bold")
    return MONSTERS.get(kind) or group([_HORNED, letters])
