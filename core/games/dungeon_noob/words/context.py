"""What a sentence may draw on, besides its own fact."""

from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.content import NoobPack
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.rules import Narrator, Pile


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
