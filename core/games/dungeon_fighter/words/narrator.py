"""The game's messages and sentences, and what everyone knows where a fact does not say it."""

from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model.content import PACKAGE, FighterPack
from dungeonlog.core.games.dungeon_fighter.model.state import Hero, State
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


FighterNarrator: TypeAlias = Narrator[FighterPack, Context]


def public_context(state: State) -> Context:
    if fight := state.fight:
        try:
            fire_die_is_due = state.fire_die_is_due
        except LookupError:  # An edited file's map or monster may not be in the pack.
            fire_die_is_due = False
        return Context(fight.monster, fight.toad, fire_die_is_due, state.heroes, state.resigned)
    return Context(None, False, False, state.heroes, state.resigned)
