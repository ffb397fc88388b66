"""What is shown for a moment over the table: a card that is drawn or played, or a failed toss."""

from dungeonlog.core.games.dungeon_fighter.facts.cards import (
    CardDrawn,
    CharmedReleased,
    EquipmentMoved,
)
from dungeonlog.core.games.dungeon_fighter.facts.monsters import Peeked
from dungeonlog.core.games.dungeon_fighter.facts.turns import (
    AbilityUsed,
    PowerUsed,
    ThrowObserved,
    TileTossed,
)
from dungeonlog.core.games.dungeon_fighter.model.content import (
    Equipment,
    FighterPack,
    Monster,
    Power,
)
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow, State
from dungeonlog.core.games.dungeon_fighter.picture import emblems, symbols
from dungeonlog.core.games.dungeon_fighter.picture.monsters import figure
from dungeonlog.core.games.dungeon_fighter.picture.palette import DICE
from dungeonlog.core.games.dungeon_fighter.picture.panels import equipment_face, power_face
from dungeonlog.core.games.dungeon_fighter.words import effects, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.facts.turns import throw_observed, tile_tossed
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator
from dungeonlog.rules import CardFace, Fact, Scene, capitalised, group, revealed, rolled, scaled

# Those by which a hero plays a card, rather than loses it.
_PLAYED = ("DF-61", "DF-82", "DF-107")


def illustration(fact: Fact[State], narrator: FighterNarrator) -> Scene | None:
    pack = narrator.pack
    match fact:
        case CardDrawn(card=card, to="pool") | PowerUsed(card=card):
            return _card(pack, card)
        case EquipmentMoved(cards=(card,), to="discards") if fact.rule in _PLAYED:
            return _card(pack, card)
        case Peeked(monster=card) | CharmedReleased(monster=card):
            return _card(pack, card)
        case AbilityUsed():
            return _ability(fact, narrator)
        case TileTossed(landed=False):
            tile = group(
                [scaled(symbols.TILES[fact.tile], 1.9), scaled(symbols.MISS, 0.9, 14, -14)]
            )
            return rolled([tile], tile_tossed(fact, narrator))
        # A throw just like the one before it changes nothing on the target.
        case ThrowObserved(seat=seat, die=die, observation=seen, hit=hit) if (
            narrator.context.last_throw == LastThrow(seat, die, seen, hit)
        ):
            return rolled(
                [scaled(symbols.die(die, seen.face), 2.2)], throw_observed(fact, narrator)
            )
    return None


def _card(pack: FighterPack, name: str) -> Scene | None:
    """An edited file may speak of a card that the pack lacks."""
    match card := pack.any_card.get(name):
        case Equipment():
            return revealed(equipment_face(pack, card), scaled(emblems.of_equipment(card), 1.8))
        case Power():
            return revealed(power_face(card), scaled(emblems.SPELL, 1.8))
        case Monster():
            face = CardFace(str(called(card)), wording.monster_card(pack, card, card.life))
            return revealed(face, scaled(figure(card), 0.62))
    return None


def _ability(fact: AbilityUsed, narrator: FighterNarrator) -> Scene | None:
    hero = dict(enumerate(narrator.context.heroes)).get(fact.seat)
    if hero is None or (sheet := narrator.pack.hero.get(hero.id or "")) is None:
        return None
    does = sheet.ability(fact.colour)
    name = capitalised(effects.effect_name(does.effect))
    face = CardFace(name, effects.effect_text(does), DICE[fact.colour])
    return revealed(face, scaled(emblems.of_effect(does), 1.8))
