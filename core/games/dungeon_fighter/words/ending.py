"""Who won, and why."""

from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.rules import N_, Result

_DEFEATS = {
    "all_fainted": N_("Every hero has fainted: the party loses."),
    "all_eliminated": N_("Every hero is eliminated: the party loses."),
    "out_of_dice": N_("No die is left to throw at the boss: the party loses."),
    "all_resigned": N_("Every player has left: the party loses."),
}


def ending(result: Result, names: FighterNarrator) -> str:
    if not result.winners:
        return tr(_DEFEATS.get(result.reason, N_("The party loses.")))
    return trn(
        "The boss is beaten: {names} wins, with a score of {score}.",
        "The boss is beaten: {names} win together, with a score of {score}.",
        len(result.winners),
        names=names.of(result.winners),
        score=next(filter(None, result.scores or ()), 0),
    )
