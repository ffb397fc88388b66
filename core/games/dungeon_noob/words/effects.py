"""What a hero, item or card does, from its effect, so that any pack is explained."""

from dungeonlog.core.games.dungeon_noob.content import Bonus, Card, Power
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr, trn
from dungeonlog.rules import N_

_BONUSES: dict[Bonus, str] = {
    "ap": N_("AP +{n}"),
    "atk": N_("Atk +{n}"),
    "mov": N_("Mov +{n}"),
    "roll": N_("Roll +{n}"),
    "draw": N_("Draw +{n}"),
}


def bonus(thing: Power | Card) -> str:
    """As a card prints it. Empty for a card that gives none."""
    if thing.effect == "lottery" or thing.effect == "purple_key":
        return ""
    return tr(_BONUSES[thing.effect], n=thing.amount)


def gain(thing: Power | Card | None) -> str:
    """A few words, to stand after a colon or in brackets."""
    if thing is None:
        return tr("no known effect")
    n = thing.amount
    match thing.effect:
        case "ap":
            return trn("{n} action point toward a heart", "{n} action points toward a heart", n)
        case "atk":
            return tr("+{n} in a fight", n=n)
        case "mov":
            return trn("{n} more step", "{n} more steps", n)
        case "roll":
            return trn("{n} reroll", "{n} rerolls", n)
        case "draw":
            return trn("{n} more card from a chest", "{n} more cards from a chest", n)
        case "lottery":
            return tr("new cards in an empty chest")
        case "purple_key":
            return tr("a way into the jail")


def what_it_does(thing: Power | Card) -> str:
    n = thing.amount
    is_one_shot = isinstance(thing, Card) and not thing.permanent
    match thing.effect:
        case "ap":
            return trn(
                "Pays {n} action point of a heart's price.",
                "Pays {n} action points of a heart's price.",
                n,
            )
        case "atk":
            return tr("Adds {n} to your total in a fight.", n=n)
        case "mov":
            return trn("Gives {n} more step.", "Gives {n} more steps.", n)
        case "roll" if is_one_shot:
            return trn("Lets you reroll a die.", "Lets you reroll a die {n} times.", n)
        case "roll":
            return trn(
                "Lets you reroll a die after each throw.",
                "Lets you reroll a die {n} times after each throw.",
                n,
            )
        case "draw":
            return trn(
                "You draw {n} more card from a chest.", "You draw {n} more cards from a chest.", n
            )
        case "lottery":
            return tr(
                "When you stop on an empty chest, a die says how many cards it holds again, and "
                "you draw at once."
            )
        case "purple_key":
            return tr("Lets you into the jail, where the thief waits.")
