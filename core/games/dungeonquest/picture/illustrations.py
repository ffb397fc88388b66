"""What is shown while a fact is told: dice, cards that are turned over, and a hero's fate."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.facts import cards as card_facts
from dungeonlog.core.games.dungeonquest.facts import (
    combat,
    dungeon,
    endings,
    heroes,
    monsters,
    setup,
    turns,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell, as_laid
from dungeonlog.core.games.dungeonquest.model.content import QuestPack, deck_of
from dungeonlog.core.games.dungeonquest.picture import cards, chambers, emblems, figures
from dungeonlog.core.games.dungeonquest.picture.emblems import emblem, framed
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    FLAME,
    ROCK,
    STONE,
    VIOLET,
    WOOD,
)
from dungeonlog.core.games.dungeonquest.words.card_text import card_text, combat_cards
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTRIBUTES, tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator, fighter_of, sheet_of
from dungeonlog.core.games.dungeonquest.words.wording import card_list
from dungeonlog.rules import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    RED,
    WHITE,
    Box,
    CardFace,
    Scene,
    Shape,
    capitalised,
    circle,
    die,
    keyed,
    rect,
    revealed,
    rolled,
    scaled,
    text,
)

_DECK_COLOURS = {
    "trap": RED,
    "dragon": RED,
    "treasure": GOLD,
    "rune": VIOLET,
    "door": WOOD,
    "catacomb": BLUE,
}
_DICE = {
    "wounds": (RED, WHITE),
    "healing": (GREEN, WHITE),
    "sun": (FLAME, INK),
    "gold": (FLAME, INK),
}
# Any cell that is not on the rim, where a side would be drawn as a wall.
_INLAND = Cell(1, 1)


def illustration(fact: object, narrator: QuestNarrator) -> Scene | None:
    return _dice(fact) or _turned_over(fact, narrator) or _fate(fact, narrator)


def _dice(fact: object) -> Scene | None:
    match fact:
        case turns.DiceRolled(faces=faces, purpose=purpose) if faces:
            return rolled([die(face, *_DICE.get(purpose, ())) for face in faces], _roll(faces))
        case heroes.Tested():
            return _test(fact)
    return None


def _roll(faces: Sequence[int]) -> str:
    return tr("Dice: {faces}.", faces=" + ".join(map(str, faces)))


def _test(fact: heroes.Tested) -> Scene:
    """The dice, above what they make and what that may not exceed."""
    total, limit = sum(fact.faces) + fact.load, fact.score + fact.determination
    verdict = f"{total} ≤ {limit} ✓" if fact.passed else f"{total} > {limit} ✗"
    attribute = f"{ATTRIBUTES[fact.attribute]:Bare}"
    dice = rolled([die(face) for face in fact.faces], _roll(fact.faces))
    plate = [
        rect(-56, -21, 112, 42, rx=8, fill=GREEN if fact.passed else RED, stroke=BONE),
        text(0, -10, attribute, 12, fill=WHITE),
        text(0, 8, verdict, 17, fill=WHITE, font_weight="bold"),
    ]
    width, height = dice.frame.width, dice.frame.height
    shapes = [*dice.shapes, keyed("verdict", plate, width / 2, height + 23)]
    return Scene(Box(0, 0, width, height + 46), shapes, f"{dice.description} {attribute} {verdict}")


def _turned_over(fact: object, narrator: QuestNarrator) -> Scene | None:
    pack = narrator.pack
    match fact:
        case card_facts.CardDrawn(card=card) | card_facts.CardReadOut(card=card):
            return _card(card, pack)
        case card_facts.ItemUsed() | card_facts.LootTaken() | card_facts.CardGiven():
            return _card(fact.kept.card, pack)
        case endings.LootScored(card=card, gold=gold):
            return _card(card, pack, tr("Worth {gold} gold.", gold=gold))
        case card_facts.LootShown(cards=shown):
            face = CardFace(tr("Loot"), capitalised(card_list(shown, pack)))
            return revealed(face, framed(emblems.HOARD))
        case card_facts.AbilityUsed(seat=seat):
            sheet = sheet_of(seat, narrator)
            face = CardFace(sheet.name, capitalised(item_text(sheet.ability, pack)), GREEN)
            return revealed(face, framed(figures.hero(seat)))
        case setup.HeroDealt(seat=seat, name=name):
            return revealed(CardFace(name, narrator[seat]), framed(figures.hero(seat)))
        case monsters.EscapeCardDrawn(corner=corner, escape=escape):
            fighter = fighter_of(narrator.context.side(corner), narrator)
            said = tr("Escape value {value}", value=escape)
            number = text(0, 0, str(escape), 48, fill=FLAME, font_weight="bold")
            colour = BLUE if corner == "hero" else RED
            return revealed(CardFace(f"{fighter:Bare}", said, colour), framed(number))
        case combat.CardsTurnedUp(cards=turned) if turned:
            return _combat_cards(turned, pack)
        case dungeon.TileDrawn(tile=tile):
            drawn = scaled(chambers.drawn(as_laid(tile, _INLAND, "north")), 1.5)
            return revealed(CardFace(f"{pack.tile_noun(tile):Bare}", colour=STONE), drawn)
    return None


def _card(card: str, pack: QuestPack, says: str = "") -> Scene:
    deck, printed = deck_of(card), pack.card[card]
    if not says and (printed.effects or printed.text):
        says = card_text(printed, pack)
    face = CardFace(f"{pack.card_noun[card]:Bare}", says, _DECK_COLOURS.get(deck, BRASS))
    return revealed(face, framed(emblem(deck, pack.built_in.get(card))))


def _combat_cards(turned: Sequence[str], pack: QuestPack) -> Scene:
    step = cards.CARD_WIDTH + 6
    shapes = [
        keyed(f"card-{n}", [cards.face(pack.combat_card[card])], (n + 0.5) * step, step / 2, "turn")
        for n, card in enumerate(turned)
    ]
    return Scene(Box(0, 0, step * len(turned), step), shapes, combat_cards(turned, pack))


def _fate(fact: object, narrator: QuestNarrator) -> Scene | None:
    match fact:
        case heroes.Wounded(wounds=n) if n:
            return _heart(f"\N{MINUS SIGN}{n}", trn("{n} life lost", "{n} life lost", n))
        case heroes.Healed(wounds=n) if n:
            return _heart(f"+{n}", trn("{n} life regained", "{n} life regained", n))
        case heroes.HeroKilled(seat=seat):
            return _medallion(figures.SKULL, BLOOD, tr("{name} dies.", name=narrator[seat]))
        case heroes.HeroLeft(seat=seat):
            said = tr("{name} gets out of the dungeon with the loot.", name=narrator[seat])
            return _medallion(emblems.CHEST, GOLD, said)
        case dungeon.DragonWoke():
            return _medallion(figures.RAGING_DRAGON, FIRE, tr("The dragon breathes fire."))
        case endings.NightFell():
            return _medallion(emblems.MOON, VIOLET, tr("The moon is up."))
    return None


def _heart(change: str, description: str) -> Scene:
    shapes = [scaled(emblems.HEART, 1.5), text(0, 0, change, 32, fill=WHITE, font_weight="bold")]
    return Scene(Box(-52, -52, 104, 104), [keyed("heart", shapes, motion="pulse")], description)


def _medallion(drawing: Shape, colour: str, description: str) -> Scene:
    shapes = [
        circle(0, 0, 84, fill=ROCK, stroke=colour, stroke_width=5),
        circle(0, 0, 66, fill=colour, opacity=0.18),
        scaled(drawing, 1.9),
    ]
    return Scene(Box(-88, -88, 176, 176), [keyed("fate", shapes, motion="drop")], description)
