"""The game's messages and sentences, and what everyone knows where a fact does not say it."""

from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS, PACKAGE, FighterPack, Room
from dungeonlog.core.games.dungeon_fighter.model.state import Hero, LastThrow, State, Treasury
from dungeonlog.rules import Catalogue, Narrator, Sentences

_CATALOGUE = Catalogue(PACKAGE)
tr, trn, noun = _CATALOGUE.tr, _CATALOGUE.trn, _CATALOGUE.noun
sentences = Sentences()


class Context(Struct, frozen=True, gc=False):
    """`monster` is the one being fought. No part of a hero is hidden."""

    monster: str | None
    toad: bool
    fire_die_is_due: bool
    heroes: tuple[Hero, ...]
    resigned: tuple[int, ...]
    treasury: Treasury
    unused_dice: int
    maps: tuple[str, ...]
    room: Room | None
    last_throw: LastThrow | None


FighterNarrator: TypeAlias = Narrator[FighterPack, Context]


def public_context(state: State) -> Context:
    fight = state.fight
    try:
        fire_die_is_due = fight is not None and state.fire_die_is_due
        room = state.room if fight and state.path else None
    except LookupError:  # An edited file's map or monster may not be in the pack.
        fire_die_is_due, room = False, None
    return Context(
        monster=fight.monster if fight else None,
        toad=fight is not None and fight.toad,
        fire_die_is_due=fire_die_is_due,
        heroes=state.heroes,
        resigned=state.resigned,
        treasury=state.treasury,
        unused_dice=len(COLOURS) - len(fight.used) if fight and not fight.recalled else 0,
        maps=state.maps,
        room=room,
        last_throw=state.last_throw,
    )
