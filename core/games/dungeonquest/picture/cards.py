"""Combat cards, each drawn round its middle."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.content import Attack, CombatCard
from dungeonlog.core.games.dungeonquest.picture import emblems, symbols
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLACK,
    BONE,
    DARK_BLOOD,
    FLAME,
    PARCHMENT,
    STONE,
    filled,
)
from dungeonlog.core.games.dungeonquest.picture.symbols import ATTACK_COLOURS, ATTACKS
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, tr
from dungeonlog.rules import (
    GOLD,
    N_,
    WHITE,
    Shape,
    group,
    rect,
    scaled,
    text,
)

CARD_WIDTH, CARD_HEIGHT, CHIP_HEIGHT = 92, 92, 23

_POWERS = {"edge": N_("+2 vs"), "block": N_("blocks"), "pierce": N_("piercing")}


def _blank(**look: str | float) -> Shape:
    return rect(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT, rx=8, **look)


SLOT = _blank(fill=BLACK, fill_opacity=0.35, stroke=STONE, stroke_dasharray="5 4")
VEIL = _blank(fill=BLACK, opacity=0.6)


def back() -> Shape:
    return group(
        [
            _blank(fill=DARK_BLOOD, stroke=GOLD, stroke_width=2),
            scaled(emblems.SWORDS, 0.8, 0, -11),
            text(0, 30, tr("face down"), 14, fill=BONE),
        ]
    )


def face(card: CombatCard) -> Shape:
    remarks: list[tuple[str, Attack | None]] = []
    if card.counters:
        remarks.append((tr("counters"), card.counters))
    if card.power:
        # An arrow marks a power that acts next round, as the card has no room for the words.
        remarks.append(("→" * bool(card.next_round) + tr(_POWERS[card.power]), card.against))
    return _face(card, str(ATTACK_TYPES[card.attack]), tuple(remarks))


@lru_cache(maxsize=256)
def _face(card: CombatCard, kind: str, remarks: tuple[tuple[str, Attack | None], ...]) -> Shape:
    colour, icon = ATTACK_COLOURS[card.attack], ATTACKS[card.attack]
    # The colour comes down as far as the remarks leave it room.
    low = 42 - 19 * len(remarks)
    y = (low - 42) / 2 - 8
    shapes = [
        _blank(fill=PARCHMENT, stroke=BLACK),
        rect(-42, -42, 84, low + 42, rx=5, fill=colour),
        text(-19, y, str(card.value), 27, font_weight="bold", fill=WHITE),
        scaled(filled(icon, FLAME), 1.15 if len(remarks) > 1 else 1.5, 19, y),
        text(0, low - 10, kind, 14, fill=WHITE),
    ]
    for row, (words, against) in enumerate(remarks):
        y = low + 10 + 18 * row
        shapes.append(text(-40, y, words, 13, text_anchor="start"))
        shapes += [scaled(symbols.attack(against), 0.85, 32, y)] if against else []
    return group(shapes)


@lru_cache(maxsize=128)
def chip(card: CombatCard) -> Shape:
    """A card added to a counterattack. One that pierces has a golden edge."""
    edge = FLAME if card.power == "pierce" else BLACK
    return group(
        [
            rect(
                -19,
                -10.5,
                38,
                21,
                rx=5,
                fill=ATTACK_COLOURS[card.attack],
                stroke=edge,
                stroke_width=2,
            ),
            text(-8, 0, str(card.value), 16, font_weight="bold", fill=WHITE),
            scaled(filled(ATTACKS[card.attack], WHITE), 0.65, 9, 0),
        ]
    )
