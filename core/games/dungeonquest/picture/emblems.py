"""The drawings on cards, each within 36 units of its origin and made for a dark ground."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName
from dungeonlog.core.games.dungeonquest.picture.figures import (
    MONSTERS,
    RAGING_DRAGON,
    SKULL,
    SLEEPING_DRAGON,
)
from dungeonlog.core.games.dungeonquest.picture.paint import (
    AZURE,
    BLACK,
    BLOOD,
    BONE,
    BRASS,
    DARK_WOOD,
    FIRE,
    FLAME,
    MORTAR,
    PALE_STONE,
    ROCK,
    SAND,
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
from dungeonlog.core.games.dungeonquest.words.catalogue import COINS
from dungeonlog.rules import (
    GOLD,
    WHITE,
    Shape,
    circle,
    group,
    rect,
    scaled,
)

_ARCH = filled("M-23 28V-8Q-23-30 0-30T23-8V28Z", PALE_STONE)
_DOORWAY = "M-16 28V-7Q-16-23 0-23T16-7V28Z"

HOARD = inked(
    filled("M-31 22Q-24 4-14 2Q-8-14 1-14T15 0Q26 4 31 22Z", GOLD),
    filled(
        discs((-17, 14, 5), (-3, -2, 5), (6, 16, 5), (18, 11, 5), (-7, 22, 5)), FLAME, stroke=BRASS
    ),
    filled("M8-2L13 3L8 9L3 3Z", BLOOD),
    filled(
        "M-17-24l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM18-20l1 4 4 1-4 1-1 4-1-4-4-1 4-1z",
        WHITE,
        stroke="none",
    ),
)
CHEST = inked(
    filled("M-25 21V-6Q-25-20-12-20H12Q25-20 25-6V21Z", WOOD),
    filled("M-19-18L-13-20V21H-19ZM19-18L13-20V21H19ZM-25-4H25V1H-25Z", GOLD),
    filled("M-5-7H5V7L0 10L-5 7Z", FLAME),
    stroked("M0-1V3", BLACK, 3),
)
ROCKS = inked(
    filled(
        "M-29 20L-25 2L-9-2L-2 14L-10 25ZM-8-10L-2-27L14-25L20-10L5-2ZM-25-14L-17-22L-11-14L-18-7Z",
        PALE_STONE,
    ),
    filled("M0 12L11 1L27 4L28 19L9 26ZM-8 20L2 19L4 29L-7 29Z", STONE),
)
COBWEB = stroked(
    "M-25-25L25 25M25-25L-25 25M0-31V31M-31 0H31M0-26Q7-17 18-18Q17-7 26 0Q17 7 18 18Q7 17 0 26"
    "Q-7 17-18 18Q-17 7-26 0Q-17-7-18-18Q-7-17 0-26M0-14L10-10L14 0L10 10L0 14L-10 10"
    "L-14 0L-10-10Z",
    BONE,
    1.3,
)
TURNING = group(
    [
        stroked("M-21 0A21 21 0 0 1 13-16M21 0A21 21 0 0 1-13 16", FLAME, 5),
        filled("M23-5L6-10L19-23ZM-23 5L-6 10L-19 23Z", FLAME),
    ]
)
SPIKES = inked(
    filled("M-27 18L-21-12L-14 18L-7-25L0 18L7-25L14 18L21-12L27 18Z", STEEL),
    filled("M-7-25L-4-8L-7-11L-10-5ZM7-25L9-12H5Z", BLOOD),
    filled("M-28 17H28V24H-28Z", STONE),
)
TORCH = inked(
    filled("M-5 2H5L2 31H-2Z", WOOD),
    filled("M-7 1Q-19-10-7-22Q-6-16-3-16Q-4-26 4-32Q3-22 10-16Q16-6 7 1Z", FIRE, stroke="none"),
    filled("M-3 1Q-9-6 1-16Q9-4 3 1Z", FLAME, stroke="none"),
    filled("M-9 0H9L7 7H-7Z", STONE),
)
HEART = inked(filled("M0 29Q-32 6-29-11Q-24-35 0-15Q24-35 29-11Q32 6 0 29Z", BLOOD))
MOON = group(
    [
        filled("M4-26A26 26 0 1 0 25 10A22 22 0 0 1 4-26Z", BONE),
        filled("M16-18l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", FLAME),
    ]
)
SWORDS = inked(
    filled("M-27-27L-17-25L16 10L10 16L-25-17ZM27-27L17-25L-16 10L-10 16L25-17Z", STEEL),
    stroked("M6 21L21 6M14 14L25 25M-6 21L-21 6M-14 14L-25 25", GOLD, 5),
)
DOOR = inked(
    _ARCH,
    filled(_DOORWAY, WOOD),
    stroked("M-6-21V28M6-21V28M-16-6H16M-16 18H16", DARK_WOOD, 2),
    circle(10, 6, 3, fill=GOLD),
)
RUNE = inked(
    filled("M-17-24L6-30L21-18L23 18L8 30L-20 24L-24-4Z", STONE),
    stroked("M-7 19V-19L9-9L-7 1L10 18", AZURE, 4),
)
_OPEN_DOOR = inked(_ARCH, filled(_DOORWAY, FLAME), filled("M-16 28V-7Q-15-20-4-27V33Z", WOOD))
_STAIRS = inked(
    _ARCH,
    filled(_DOORWAY, BLACK),
    filled("M-16 28V21H16V28ZM-13 19V13H13V19ZM-10 11V6H10V11ZM-7 4V0H7V4Z", SAND),
)
_COFFIN = inked(
    filled("M-9-31H9L19-14L11 31H-11L-19-14Z", PALE_STONE),
    scaled(SKULL, 0.36, 0, -12),
    stroked("M0 3V23M-6 9H6", MORTAR, 2.5),
)
_BONES = inked(stroked("M-24 8L24 25M24 8L-24 25", BONE, 5), scaled(SKULL, 0.8, 0, -6))
_SNAKE = inked(
    stroked("M-24 23H10Q24 22 22 13T0 7T-14-6T2-19", VENOM, 8),
    filled("M-2-25Q14-30 19-18Q10-10-1-14Z", VENOM),
    stroked("M19-18L26-16M8-22H9", BLOOD, 2.5),
)
_BY_CARD = (
    MONSTERS
    | dict.fromkeys(COINS, HOARD)
    | {
        "empty": COBWEB,
        "chest": CHEST,
        "crypt": _COFFIN,
        "corpse": _BONES,
        "old_bones": _BONES,
        "hidden_trap": SPIKES,
        "trapdoor": SPIKES,
        "rockfall": ROCKS,
        "torch_out": TORCH,
        "turning_floor": TURNING,
        "shuffle": TURNING,
        "naga": _SNAKE,
        "snakes": _SNAKE,
        "secret_door": DOOR,
        "rage": RAGING_DRAGON,
        **dict.fromkeys(("open", "exit", "shortcut"), _OPEN_DOOR),
        **dict.fromkeys(("passage_down", "shaft", "chute"), _STAIRS),
        "potion": inked(
            filled("M-6-22H6V-10A20 20 0 1 1-6-10Z", STEEL),
            filled("M-16 4H16A17 17 0 1 1-16 4Z", BLOOD),
            filled("M-7-30H7L5-21H-5Z", WOOD),
        ),
        "scorpion": inked(
            stroked(
                "M-10 12Q-30 4-22-14T2-20M-8 16L-15 26M0 17L-3 28M7 16L9 27M12 10L20 0", FIRE, 4
            ),
            filled(
                "M-14 12Q0-2 16 12Q0 24-14 12ZM0-25Q10-22 8-10L0-16ZM17 2Q12-10 22-14L22-5"
                "L30-9Q31 3 17 2Z",
                FIRE,
            ),
        ),
        "razorwing": inked(
            filled("M0-4L-18-20L-34 4L-24 0L-20 12L-12 5L0 22L12 5L20 12L24 0L34 4L18-20Z", VIOLET),
            filled("M-7-17L-2-10H2L7-17L8 0L0 8L-8 0Z", PALE_STONE),
            stroked("M-4-4L-3-3M4-4L3-3", BLOOD, 2.5),
        ),
        "shade": inked(
            filled(
                "M-18-8Q-18-29 0-29T18-8L28 6L18 5L20 26L9 18L1 29L-7 18L-20 26L-18 5L-28 6Z",
                "#9fb4d6",
            ),
            filled(discs((-7, -12, 4), (7, -12, 4), (0, 2, 4.5)), BLACK),
        ),
        "spider": inked(
            stroked(
                "M0-34V0M-27-6L-18-20L0 4L18-20L27-6M-30 10L-22-4L0 6L22-4L30 10M-22 25"
                "L-18 9H18L22 25M-10 30L-11 16H11L10 30",
                PALE_STONE,
                2.4,
            ),
            filled(discs((0, -6, 12), (0, 11, 8)), VIOLET),
            stroked("M-3 12V13M3 12V13", FLAME, 3),
        ),
        "crossfire": inked(
            stroked("M-26-12H18M26 12H-18M-28-17L-22-12L-28-7M28 17L22 12L28 7", WOOD, 3.5),
            filled("M31-12L15-20V-4ZM-31 12L-15 20V4Z", STEEL),
        ),
        "gas": group(
            [
                filled(discs((-16, 6, 14), (0, -10, 18), (16, 6, 15), (0, 14, 13)), VENOM),
                scaled(SKULL, 0.5),
            ]
        ),
        "explosion": group(
            [
                filled(
                    "M0-33L7-14L25-23L17-5L33 3L15 9L20 28L3 17L-9 32L-11 13L-31 14L-17-1"
                    "L-27-19L-8-14Z",
                    FIRE,
                ),
                filled("M0-17L4-6L15-7L8 2L12 14L0 8L-10 14L-8 2L-15-8L-4-6Z", FLAME),
            ]
        ),
        "blade": inked(
            stroked("M0-33V8", WOOD, 5),
            filled("M-30 0Q-14 12-5 2H5Q14 12 30 0Q24 28 0 28T-30 0Z", STEEL),
        ),
        "fountain": inked(
            stroked("M0 4V-14Q-2-28-12-24T-20-2M0-14Q2-28 12-24T20-2", AZURE, 3),
            filled("M-27 3H27Q22 17 6 18L13 29H-13L-6 18Q-22 17-27 3Z", PALE_STONE),
        ),
    }
)
_BY_DECK: dict[DeckName, Shape] = {
    "dungeon": TORCH,
    "search": TORCH,
    "door": DOOR,
    "trap": SPIKES,
    "crypt": _COFFIN,
    "corpse": _BONES,
    "catacomb": _STAIRS,
    "treasure": HOARD,
    "dragon": SLEEPING_DRAGON,
    "rune": RUNE,
}


@lru_cache(maxsize=128)
def framed(drawing: Shape) -> Shape:
    """On a dark ground of its own, as a card is pale."""
    ground = rect(-36, -36, 72, 72, rx=12, fill=ROCK, stroke=BRASS, stroke_width=2)
    return group([ground, circle(0, 0, 31, fill=FIRE, opacity=0.16), scaled(drawing, 0.92)])


def emblem(deck: DeckName, built_in: str | None) -> Shape:
    """A card with no drawing of its own, such as a pack's, has its deck's."""
    return _BY_CARD.get(built_in or "", _BY_DECK[deck])
