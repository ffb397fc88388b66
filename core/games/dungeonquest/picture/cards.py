"""Combat cards, each drawn from its top left corner."""

from dungeonlog.core.games.dungeonquest.model.content import Attack, CombatCard
from dungeonlog.core.games.dungeonquest.picture import symbols
from dungeonlog.core.games.dungeonquest.picture.symbols import ATTACK_COLOURS, ATTACKS
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, tr
from dungeonlog.rules import GOLD, INK, N_, WHITE, Shape, group, path, rect, scaled, text

CARD_WIDTH, CARD_HEIGHT = 116, 90
CHIP_WIDTH, CHIP_HEIGHT = 58, 43

_POWERS = {"edge": N_("+2 vs"), "block": N_("blocks"), "pierce": N_("piercing")}


def back() -> Shape:
    return group(
        [
            rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=7, fill=symbols.NIGHT, stroke=INK),
            path("M58 12L84 34L58 56L32 34Z", fill="none", stroke=GOLD, stroke_width=2),
            text(58, 73, tr("face down"), 16, fill=WHITE),
        ]
    )


def face(card: CombatCard) -> Shape:
    colour = ATTACK_COLOURS[card.attack]
    band = [
        text(18, 19, str(card.value), 26 if card.value < 10 else 19, font_weight="bold"),
        text(34, 19, str(ATTACK_TYPES[card.attack]), 15, text_anchor="start"),
        scaled(ATTACKS[card.attack], 0.85, 102, 19),
    ]
    remarks: list[tuple[str, Attack | None]] = []
    if card.counters:
        remarks.append((tr("counters"), card.counters))
    if card.power:
        # An arrow marks a power that acts next round, as the card has no room for the words.
        remarks.append(("→" * bool(card.next_round) + tr(_POWERS[card.power]), card.against))
    shapes = [
        rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=7, fill=WHITE, stroke=colour, stroke_width=1.5),
        path("M0 38V7Q0 0 7 0H109Q116 0 116 7V38Z", fill=colour),
        group(band, fill=WHITE),
    ]
    for row, (words, against) in enumerate(remarks):
        y = 52 + 24 * row
        shapes.append(text(9, y, words, 16, text_anchor="start"))
        shapes += [symbols.attack(against, 99, y)] if against else []
    return group(shapes)


def chip(card: CombatCard) -> Shape:
    """A card added to a counterattack, where only its value, its type and a pierce count."""
    pierces = card.power == "pierce"
    y = 15 if pierces else CHIP_HEIGHT / 2
    return group(
        [
            rect(0, 0, CHIP_WIDTH, CHIP_HEIGHT, rx=6, fill=ATTACK_COLOURS[card.attack]),
            text(17, y, str(card.value), 20, font_weight="bold"),
            group([ATTACKS[card.attack]], 43, y),
            *([text(29, 34, tr("pierce"), 14)] if pierces else []),
        ],
        fill=WHITE,
    )
