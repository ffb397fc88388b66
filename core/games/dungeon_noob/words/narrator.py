"""The game's messages, which `locale/` translates, and what a sentence may draw on."""

from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.model.content import PACKAGE, NoobPack
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Catalogue, Narrator, Pile, Sentences

_CATALOGUE = Catalogue(PACKAGE)
tr, trn, noun = _CATALOGUE.tr, _CATALOGUE.trn, _CATALOGUE.noun
cached = _CATALOGUE.cached
sentences = Sentences()


class Context(Struct, frozen=True, gc=False):
    """What can add to a fight of the guild whose turn it is. `cards` are those face up."""

    hero: str | None
    items: Pile
    cards: Pile
    hearts: int


NoobNarrator: TypeAlias = Narrator[NoobPack, Context]


def public_context(state: State) -> Context:
    guild = state.guild
    return Context(guild.hero, guild.items, guild.in_play + state.turn.played, guild.hearts)
