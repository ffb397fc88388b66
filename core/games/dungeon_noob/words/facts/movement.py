"""Walking, and finding new tiles."""

from dungeonlog.core.games.dungeon_noob.facts import movement
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up


@sentences.tell
def moved(fact: movement.Moved, narrator: NoobNarrator) -> str:
    name, steps, cell = narrator[fact.seat], len(fact.path), fact.path[-1]
    if not (fact.mov or fact.black):
        return trn(
            "{name} takes {n} step to {cell}.",
            "{name} takes {n} steps to {cell}.",
            steps,
            name=name,
            cell=cell,
        )
    paid = sums.payment(fact.green, fact.black, mov=fact.mov)
    return trn(
        "{name} takes {n} step to {cell}, paid with {payment}.",
        "{name} takes {n} steps to {cell}, paid with {payment}.",
        steps,
        name=name,
        cell=cell,
        payment=paid,
    )


@sentences.tell
def door_opened(fact: movement.DoorOpened, narrator: NoobNarrator) -> str:
    return tr(
        "{name} gives up {key:the} to open the door at {cell}.",
        name=narrator[fact.seat],
        key=KEYS[fact.key],
        cell=fact.at,
    )


@sentences.tell
def tile_revealed(fact: movement.TileRevealed, narrator: NoobNarrator) -> str:
    tile = look_up(narrator.pack.tile, fact.tile, fact.name)
    return tr("{name} explores, and finds {tile:the}.", name=narrator[fact.seat], tile=tile)


@sentences.tell
def tile_placed(fact: movement.TilePlaced, narrator: NoobNarrator) -> str:
    tile, degrees = look_up(narrator.pack.tile, fact.tile.id, fact.tile.name), fact.tile.rotation
    if fact.rule == "DN-48":
        return tr(
            "{tile:The} is laid face up, turned {degrees}° clockwise, and bars the step.",
            tile=tile,
            degrees=degrees,
        )
    if not degrees:
        return tr("{tile:The} is laid face up.", tile=tile)
    return tr(
        "{tile:The} is laid face up, turned {degrees}° clockwise.", tile=tile, degrees=degrees
    )


@sentences.is_minor
def tile_placed_is_minor(fact: movement.TilePlaced, narrator: NoobNarrator) -> bool:
    return not fact.tile.rotation and fact.rule != "DN-48"


@sentences.tell
def movement_ended(fact: movement.MovementEnded, narrator: NoobNarrator) -> str:
    if fact.rested:
        return tr(
            "{name} takes no step, and rests at {cell}.", name=narrator[fact.seat], cell=fact.at
        )
    return tr("{name} stops at {cell}.", name=narrator[fact.seat], cell=fact.at)


@sentences.is_minor
def movement_ended_is_minor(fact: movement.MovementEnded, narrator: NoobNarrator) -> bool:
    return not fact.rested
