"""How a throw fell, and what its damage was made of."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, ZONES, Observation
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name, style_failure
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import spoken

_RINGS = {str(zone): ZONE_VALUE[zone] for zone in ZONES if zone.startswith("ring")}
_PIECES = {str(zone): name for zone, name in terms.TILE_ZONES.items()} | {
    "fire_die": terms.DICE["fire"]
}
_EFFECTS = {str(effect): hooks for effect, hooks in EFFECTS.items()}


def is_fair(seen: Observation) -> bool:
    return seen.bounced and not seen.failed_styles


def missed_small_monster(seen: Observation, hit: bool) -> bool:
    """The monster may be gone by now, but nothing else makes a fair ring 1 miss (DF-118)."""
    return not hit and seen.zone == "ring1" and is_fair(seen)


def throw_sentences(pack: FighterPack, name: str, seen: Observation, hit: bool) -> Iterator[str]:
    yield _hit(name, seen) if hit else _miss(name, seen)
    if not seen.bounced:
        yield tr("The die did not bounce on the table first.")
    for style in seen.failed_styles:
        yield style_failure(pack, style)
    if missed_small_monster(seen, hit):
        yield tr("The monster is too small for ring 1.")
    if seen.tiles and seen.contact != "tile":
        yield tr("Being partly on {tiles} does not count.", tiles=terms.tile_zones(seen.tiles))
    if seen.face == "hero":
        yield tr("The hero symbol is up.")
    elif seen.face != "blank":
        yield tr("The die shows {face}.", face=terms.face_words(seen.face))


def _hit(name: str, seen: Observation) -> str:
    if seen.contact == "tile":
        return tr("{name} hits {tiles}.", name=name, tiles=terms.tile_zones(seen.tiles))
    if seen.zone == "bullseye":
        return tr("{name} hits the bullseye.", name=name)
    return tr("{name} hits ring {n}.", name=name, n=ZONE_VALUE[seen.zone])


def _miss(name: str, seen: Observation) -> str:
    if seen.contact == "tile":
        return tr(
            "{name} reaches {tiles}, but it is a miss.",
            name=name,
            tiles=terms.tile_zones(seen.tiles),
        )
    match seen.zone:
        case "off":
            return tr("{name} misses the target.", name=name)
        case "hole":
            return tr("{name} misses: the die falls in a hole.", name=name)
        case "bone":
            return tr("{name} misses: the die stops on a bone.", name=name)
        case "bullseye":
            return tr("{name} reaches the bullseye, but it is a miss.", name=name)
    return tr("{name} reaches ring {n}, but it is a miss.", name=name, n=ZONE_VALUE[seen.zone])


def damage_part(pack: FighterPack, source: str, n: int, *, first: bool) -> str:
    if first and source in _RINGS:
        return tr("ring {n}", n=_RINGS[source])
    if first and source == "bullseye":
        return tr("10 for the bullseye")
    amount = n if first else f"+{n}"
    if source in pack.any_card:
        cause = card_name(pack, source)
    elif source in _PIECES:
        cause = _PIECES[source]
    elif source in _EFFECTS and _EFFECTS[source].as_damage:
        return tr(_EFFECTS[source].as_damage)
    else:
        effect = tr(_EFFECTS[source].name) if source in _EFFECTS else spoken(source)
        return tr("{amount} from {effect}", amount=amount, effect=effect)
    return tr("{amount} from {cause:the}", amount=amount, cause=cause)
