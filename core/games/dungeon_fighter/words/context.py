"""What everyone knows, for a sentence whose fact does not say it."""

from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.state import Hero, State
from dungeonlog.core.games.dungeon_fighter.words.catalogue import noun
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name
from dungeonlog.rules import Narrator, Noun

_SOME_MONSTER = noun("monster|a")


class Context(Struct, frozen=True, gc=False):
    """`monster` is the one being fought. No part of a hero is hidden."""

    monster: str | None
    toad: bool
    fire_die_is_due: bool
    heroes: tuple[Hero, ...]


FighterNarrator: TypeAlias = Narrator[FighterPack, Context]


def public_context(state: State) -> Context:
    if fight := state.fight:
        try:
            fire_die_is_due = state.fire_die_is_due
        except LookupError:  # An edited file's map or monster may not be in the pack.
            fire_die_is_due = False
        return Context(fight.monster, fight.toad, fire_die_is_due, state.heroes)
    return Context(None, False, False, state.heroes)


def monster_fought(names: FighterNarrator) -> Noun:
    monster = names.context.monster
    return card_name(names.pack, monster) if monster else _SOME_MONSTER
