"""Sentences about tiles and moves."""

from dungeonlog.core.games.dungeonquest.facts import dungeon as facts
from dungeonlog.core.games.dungeonquest.facts.turns import DiceRolled
from dungeonlog.core.games.dungeonquest.model.board import TOWERS, TREASURE, opposite
from dungeonlog.core.games.dungeonquest.words.catalogue import CHAMBERS, WAYS, tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    just_after,
    just_before,
    sentences,
)
from dungeonlog.rules import N_

_ARRIVAL = N_("{name} goes to {cell}.")
_ARRIVALS = {
    "DQ-35": N_("{name} steps through a secret door to {cell}."),
    "DQ-48": N_("{name} runs back to {cell}."),
    "DQ-65": N_("{name} comes up from the catacombs at {cell}."),
    "DQ-69": N_("{name} retreats to {cell}."),
    "DQ-78": N_("{name} gives way, to {cell}."),
    "DQ-84": N_("{name} breaks out to {cell}."),
    "DQ-85": N_("The tower's power carries {name} to the tower room at {cell}."),
    "DQ-88": N_("{name} runs back to {cell}."),
}
_STOP = N_("{name} gets no further.")
_STOPS = {
    "door": N_("The door stays shut, and {name} gets no further."),
    "portcullis": N_("The portcullis stays down, and {name} gets no further."),
    "cave_in": N_("{name} does not get over the cave-in."),
    "web": N_("The web holds {name} fast."),
    "darkness": N_("That way is blocked, and {name} stays in the dark."),
}


@sentences.tell
def tile_drawn(fact: facts.TileDrawn, narrator: QuestNarrator) -> str:
    return tr(
        "{name} draws a tile: {chamber:a}.",
        name=narrator[fact.seat],
        chamber=narrator.pack.tile_noun(fact.tile),
    )


@sentences.tell
def tile_placed(fact: facts.TilePlaced, narrator: QuestNarrator) -> str:
    chamber = narrator.pack.tile_noun(fact.tile or fact.chamber.kind)
    return tr("The tile for {cell} is {chamber:a}.", cell=fact.chamber.cell, chamber=chamber)


@sentences.tell
def chamber_rotated(fact: facts.ChamberRotated, narrator: QuestNarrator) -> str:
    return tr("The room turns half round, and {name} cannot go back.", name=narrator[fact.seat])


@sentences.tell
def entered(fact: facts.Entered, narrator: QuestNarrator) -> str:
    name, cell = narrator[fact.seat], str(fact.cell)
    laid = just_before(narrator)
    new = (
        narrator.pack.tile_noun(laid.tile or laid.chamber.kind)
        if isinstance(laid, facts.TilePlaced)
        else None
    )
    if fact.rule == "DQ-18" and fact.side:
        way = WAYS[opposite(fact.side)]
        if new:
            return tr(
                "{name} moves {way} to {cell}, and discovers {chamber:a}.",
                name=name,
                way=way,
                cell=cell,
                chamber=new,
            )
        if fact.cell in TREASURE or fact.cell in TOWERS:
            chamber = CHAMBERS["treasure" if fact.cell in TREASURE else "tower"]
            return tr(
                "{name} moves {way} into {chamber:the} at {cell}.",
                name=name,
                way=way,
                cell=cell,
                chamber=chamber,
            )
        return tr("{name} moves {way} to {cell}.", name=name, way=way, cell=cell)
    said = [tr(_ARRIVALS.get(fact.rule, _ARRIVAL), name=name, cell=cell)]
    if new:
        said.append(tr("It is {chamber:a}.", chamber=new))
    return " ".join(said)


@sentences.tell
def encounter_faced(fact: facts.EncounterFaced, narrator: QuestNarrator) -> str:
    return tr("{name} now faces whatever the chamber holds.", name=narrator[fact.seat])


@sentences.tell
def side_taken(fact: facts.SideTaken, narrator: QuestNarrator) -> str:
    return tr(
        "{name} is now on the chamber's {way} side.", name=narrator[fact.seat], way=WAYS[fact.side]
    )


@sentences.is_minor
def side_taken_is_minor(fact: facts.SideTaken, narrator: QuestNarrator) -> bool:
    return isinstance(just_after(narrator), facts.TilePlaced | facts.Entered)


@sentences.tell
def stopped(fact: facts.Stopped, narrator: QuestNarrator) -> str:
    return tr(_STOPS.get(fact.by, _STOP), name=narrator[fact.seat])


@sentences.tell
def door_opened(fact: facts.DoorOpened, narrator: QuestNarrator) -> str:
    return tr("The door opens for {name}.", name=narrator[fact.seat])


@sentences.tell
def searched(fact: facts.Searched, narrator: QuestNarrator) -> str:
    if fact.searches > 1:
        return tr("{name} searches the chamber a second time.", name=narrator[fact.seat])
    return tr("{name} searches the chamber.", name=narrator[fact.seat])


@sentences.tell
def way_down_found(fact: facts.WayDownFound, narrator: QuestNarrator) -> str:
    if fact.marker:
        return tr("{name} marks an entrance to the catacombs here.", name=narrator[fact.seat])
    return tr(
        "{name} may go down into the catacombs from here, next turn only.", name=narrator[fact.seat]
    )


@sentences.tell
def descended(fact: facts.Descended, narrator: QuestNarrator) -> str:
    if narrator.context.falling:
        return tr(
            "{name} falls into the catacombs, and heads {way}.",
            name=narrator[fact.seat],
            way=WAYS[fact.heading],
        )
    return tr(
        "{name} goes down into the catacombs, heading {way}.",
        name=narrator[fact.seat],
        way=WAYS[fact.heading],
    )


@sentences.tell
def travelled(fact: facts.Travelled, narrator: QuestNarrator) -> str:
    return trn(
        "{name} has now gone {n} cell through the catacombs.",
        "{name} has now gone {n} cells through the catacombs.",
        fact.depth,
        name=narrator[fact.seat],
    )


@sentences.is_minor
def marker_moved_is_minor(fact: facts.MarkerMoved, narrator: QuestNarrator) -> bool:
    return isinstance(just_after(narrator), facts.Entered)


@sentences.tell
def marker_moved(fact: facts.MarkerMoved, narrator: QuestNarrator) -> str:
    if isinstance(just_before(narrator), DiceRolled):
        return tr(
            "{name} finds that the exit leads to {cell}.", name=narrator[fact.seat], cell=fact.cell
        )
    return tr(
        "{name} takes the way out, from below {cell}.", name=narrator[fact.seat], cell=fact.cell
    )


@sentences.tell
def dragon_woke(fact: facts.DragonWoke, narrator: QuestNarrator) -> str:
    return tr("The dragon wakes, and turns on {names}.", names=narrator.of(fact.seats))
