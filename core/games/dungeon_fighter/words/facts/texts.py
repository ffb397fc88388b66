"""Cards and abilities that are only text."""

from dungeonlog.core.games.dungeon_fighter.facts.turns import TextRead
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr
from dungeonlog.core.games.dungeon_fighter.words.players import player_name


@sentences.tell
def text_read(fact: TextRead, narrator: FighterNarrator) -> str:
    return tr(
        "{name} reads out, for the table to apply: “{words}”.",
        name=player_name(narrator, fact.seat),
        words=fact.words.removesuffix("."),
    )
