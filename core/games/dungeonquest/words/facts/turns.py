"""Sentences about the sun, turns and dice."""

from dungeonlog.core.games.dungeonquest.effects.amounts import amount, total_of
from dungeonlog.core.games.dungeonquest.effects.hooks import all_effects
from dungeonlog.core.games.dungeonquest.facts import turns as facts
from dungeonlog.core.games.dungeonquest.model.board import LAST_ROUND
from dungeonlog.core.games.dungeonquest.words.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    fighter_of,
    just_after,
    just_before,
    sentences,
)
from dungeonlog.rules import N_

_ROLL = N_("{name} rolls {roll}.")
_ROLLS = {
    "first_player": N_("{name} rolls {roll} to see who goes first."),
    "sun": N_("{name} rolls {roll} for the sun's head start."),
    "wounds": N_("{name} rolls {roll} for wounds."),
    "healing": N_("{name} rolls {roll} for healing."),
    "strike": N_("{name} rolls {roll} to strike the monster."),
    "card": N_("{name} rolls {roll} to see what the card does."),
    "darkness": N_("{name} gropes in the dark, and rolls {roll} for the way out."),
    "surfacing": N_("{name} rolls {roll} for how far aside the exit lies."),
    "gold": N_("{name} rolls {roll} for the worth of a loot card."),
    "spoils": N_("{name} rolls {roll}. Less than the monster's life wins a treasure card."),
    "price_of_life": N_("{name} rolls {roll}: living on costs up to that many loot cards."),
}
_BLOWS = (
    N_("{name} rolls {roll}: {monster:the} lands a blow."),
    N_("{name} rolls {roll}, and trades blows with {monster:the}."),
    N_("{name} rolls {roll}, and wins the round against {monster:the}."),
)


def _dice_for_wounds(narrator: QuestNarrator) -> str | None:
    """Those on the cards being resolved, if they leave no doubt."""
    cards = filter(None, map(narrator.pack.card.get, narrator.context.resolving))
    effects = (effect for card in cards for effect in all_effects(card.effects))
    dice = {written for effect in effects if (written := effect.wound_dice())}
    return dice.pop() if len(dice) == 1 else None


@sentences.tell
def dice_rolled(fact: facts.DiceRolled, narrator: QuestNarrator) -> str:
    name, roll, total = narrator[fact.seat], " + ".join(map(str, fact.faces)), sum(fact.faces)
    match fact.purpose:
        case "sun" if isinstance(moved := just_before(narrator), facts.SunMoved):
            number = narrator.pack.sun_track.number(moved.sun)
            if total > number:
                return tr(
                    "{name} rolls {roll}, above {number}: the doors stay open.",
                    name=name,
                    roll=roll,
                    number=number,
                )
            return tr(
                "{name} rolls {roll}, not above {number}: the sun sets.",
                name=name,
                roll=roll,
                number=number,
            )
        case "first_player" if (
            isinstance(then := just_after(narrator), facts.DiceRolled) and then.seat <= fact.seat
        ):
            return tr(
                "{name} rolls {roll} to see who goes first. The highest rolls are a tie, and "
                "are rolled again.",
                name=name,
                roll=roll,
            )
        case "solo_combat":
            blow = _BLOWS[(total > 2) + (total > 4)]
            return tr(
                blow, name=name, roll=roll, monster=fighter_of(narrator.context.foe, narrator)
            )
        case "wounds" if fact.rule == "DQ-31":
            return tr("{name} rolls {roll} for the fall from the bridge.", name=name, roll=roll)
        case "wounds" if fact.rule == "DQ-36" and (dice := _dice_for_wounds(narrator)):
            wounds = total_of(dice, total)
            return trn(
                "{name} rolls {roll} on {dice}, which makes {n} wound.",
                "{name} rolls {roll} on {dice}, which makes {n} wounds.",
                wounds,
                name=name,
                roll=roll,
                dice=amount(dice),
            )
    return tr(_ROLLS.get(fact.purpose, _ROLL), name=name, roll=roll)


@sentences.tell
def sun_moved(fact: facts.SunMoved, narrator: QuestNarrator) -> str:
    last = narrator.pack.sun_track.last
    if not fact.round:
        return tr("The sun starts on space {sun} of {last}.", sun=fact.sun, last=last)
    if fact.round >= LAST_ROUND:
        return tr("Game turn {round} would begin, but no day lasts so long.", round=fact.round)
    return tr(
        "Game turn {round} begins, with the sun on space {sun} of {last}.",
        round=fact.round,
        sun=fact.sun,
        last=last,
    )


@sentences.tell
def turn_began(fact: facts.TurnBegan, narrator: QuestNarrator) -> str:
    return tr("{name} has the turn.", name=narrator[fact.seat])


@sentences.tell
def turn_lost(fact: facts.TurnLost, narrator: QuestNarrator) -> str:
    return tr("{name} loses this turn.", name=narrator[fact.seat])


@sentences.tell
def waited(fact: facts.Waited, narrator: QuestNarrator) -> str:
    return tr("{name} waits.", name=narrator[fact.seat])
