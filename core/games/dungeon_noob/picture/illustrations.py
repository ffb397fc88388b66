"""What is shown over the board while a fact is told: cards, loot, stray dice and fights' ends."""

from math import cos, pi, sin

from dungeonlog.core.games.dungeon_noob.facts import cards, fights, treasure, turns
from dungeonlog.core.games.dungeon_noob.model.content import Card
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import NOOB
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import coloured_die
from dungeonlog.core.games.dungeon_noob.picture.monsters import portrait
from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CREAM,
    OUTLINE,
    SCARLET,
    VIOLET,
    YELLOW,
    bold,
)
from dungeonlog.core.games.dungeon_noob.picture.panels import face_of
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr
from dungeonlog.core.games.dungeon_noob.words.nouns import DICE, DOOR_OF, KEYS, THIEF, look_up
from dungeonlog.rules import (
    BLUE,
    GOLD,
    GREEN,
    Box,
    CardFace,
    Fact,
    Scene,
    Shape,
    die,
    group,
    keyed,
    path,
    rect,
    revealed,
    rolled,
    scaled,
)

_RAYS = " ".join(
    f"{reach * sin(n * pi / 12):.0f},{reach * cos(n * pi / 12):.0f}"
    for n, reach in enumerate((78, 58) * 12)
)


def illustration(fact: Fact[State], narrator: NoobNarrator) -> Scene | None:
    """An edited replay may speak of a card or an item that the pack lacks, which is not drawn."""
    pack = narrator.pack
    match fact:
        case cards.CardDrawn() | cards.PermanentDrawn() | cards.CardPlayed() | cards.CardStolen():
            return _card(pack.card[fact.card]) if fact.card in pack.card else None
        case treasure.ItemTaken() if item := pack.item.get(fact.item):
            return _shown(face_of(item, GOLD), symbols.item(item.id, item.effect))
        case treasure.KeyTaken(key=key):
            opens = tr("Opens {door:a}.", door=DOOR_OF[key])
            face = CardFace(f"{KEYS[key]:Bare}", opens, symbols.KEY_COLOURS[key][0])
            return _shown(face, symbols.key(key))
        case treasure.ThiefFreed():
            steals = tr("Steals a card from a hero next to yours.")
            return _shown(CardFace(f"{THIEF:Bare}", steals, VIOLET), symbols.THIEF)
        case treasure.ChestRefilled(chest=chest):
            return rolled([die(chest.counter)], tr("The die shows {n}.", n=chest.counter))
        case turns.DieRerolled():
            # The tray would not show a die that falls on the same face again.
            shows = tr("{die:The} shows {n}.", die=DICE[fact.die], n=fact.face)
            return rolled([coloured_die(fact.die, fact.face)], shows)
        case fights.FightSettled():
            return _outcome(fact, narrator)
    return None


def _card(card: Card) -> Scene:
    face = face_of(card, GREEN if card.permanent else BLUE)
    return _shown(face, symbols.card_emblem(card.effect))


def _shown(face: CardFace, symbol: Shape) -> Scene:
    return revealed(face, scaled(symbol, 3))


def _outcome(fight: fights.FightSettled, narrator: NoobNarrator) -> Scene:
    """A beaten monster is knocked over."""
    verdict = tr("Victory!") if fight.won else tr("Defeat!")
    score = tr("{total} against {needs}", total=fight.total, needs=fight.needs)
    foe = scaled(portrait(fight.name, is_noob=fight.monster == NOOB), 3.6)
    paint = YELLOW if fight.won else SCARLET
    shapes = [
        path(f"M{_RAYS}z", fill=paint, stroke=OUTLINE, stroke_width=3),
        group([foe], 0, -8, transform=f"rotate({-35 if fight.won else 0})"),
        rect(-70, 40, 140, 48, rx=10, fill=OUTLINE, stroke=paint, stroke_width=3),
        bold(0, 55, verdict, 20, CREAM),
        bold(0, 75, score, 13, CREAM),
    ]
    name = look_up(narrator.pack.monster, fight.monster, fight.name)
    description = f"{verdict} {name:Bare}, {score}."
    return Scene(Box(-84, -82, 168, 174), [keyed("outcome", shapes, motion="pulse")], description)
