"""Who won, and why."""

from dungeonlog.core.games.dungeon_noob.tiles import NOOB
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up
from dungeonlog.rules import Result


def ending(result: Result, names: NoobNarrator) -> str:
    name = names.of(result.winners)
    match result.reason:
        case "noob_beaten":
            noob = look_up(names.pack.monster, NOOB)
            return tr(
                "{name} wins the game, as the first to beat {monster:the}.", name=name, monster=noob
            )
        case "last_guild":
            return tr("{name} wins the game, as every other guild has left.", name=name)
        case "max_rounds":
            return tr("The last round is over, so the game ends with no winner.")
        case _:
            return tr("The game is over.")
