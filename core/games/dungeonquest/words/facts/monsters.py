"""Sentences about monsters and duels."""

from dungeonlog.core.games.dungeonquest.facts import monsters as facts
from dungeonlog.core.games.dungeonquest.facts.turns import Waited
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.facts.combat import damage_taken
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    fighter_of,
    just_after,
    just_before,
    sentences,
)
from dungeonlog.rules import N_

_OUTCOMES = {
    "won": N_("{name} wins the fight against {foe:the}."),
    "lost": N_("{name} loses the fight against {foe:the}."),
    "escaped": N_("{name} escapes from {foe:the}."),
    "cancelled": N_("{name} sends {foe:the} away."),
    "broken_off": N_("The fight between {name} and {foe:the} is broken off, with no winner."),
}


@sentences.tell
def monster_met(fact: facts.MonsterMet, narrator: QuestNarrator) -> str:
    monster = narrator.pack.monster_noun[fact.kind]
    if fact.keeper is None:
        return tr(
            "{name} faces {monster:the}, which has {life} life.",
            name=narrator[fact.seat],
            monster=monster,
            life=fact.life,
        )
    return tr(
        "{name} faces {monster:the}. {keeper} plays it, and alone knows that it has {life} life.",
        name=narrator[fact.seat],
        monster=monster,
        keeper=narrator[fact.keeper],
        life=fact.life,
    )


@sentences.tell_covered
def monster_met_covered(fact: facts.MonsterMet, narrator: QuestNarrator) -> str:
    keeper = narrator.of(() if fact.keeper is None else [fact.keeper])
    return tr(
        "{name} faces {monster:the}. {keeper} plays it.",
        name=narrator[fact.seat],
        monster=narrator.pack.monster_noun[fact.kind],
        keeper=keeper,
    )


@sentences.tell
def duel_began(fact: facts.DuelBegan, narrator: QuestNarrator) -> str:
    return tr(
        "{name} attacks {defender} in a duel.",
        name=narrator[fact.seat],
        defender=narrator[fact.defender],
    )


@sentences.tell
def keeper_changed(fact: facts.KeeperChanged, narrator: QuestNarrator) -> str:
    life = tr("It has {life} life when unhurt.", life=fact.life)
    return f"{keeper_changed_covered(fact, narrator)} {life}"


@sentences.tell_covered
def keeper_changed_covered(fact: facts.KeeperChanged, narrator: QuestNarrator) -> str:
    monster = fighter_of(narrator.context.foe, narrator)
    if fact.keeper is None:
        return tr("Nobody is left to play {monster:the}.", monster=monster)
    return tr("{keeper} now plays {monster:the}.", keeper=narrator[fact.keeper], monster=monster)


@sentences.tell
def escape_card_drawn(fact: facts.EscapeCardDrawn, narrator: QuestNarrator) -> str:
    fighter = fighter_of(narrator.context.side(fact.corner), narrator)
    if fact.corner == "hero":
        return tr(
            "{fighter:The} tries to escape, and draws a power card with escape value {value}.",
            fighter=fighter,
            value=fact.escape,
        )
    if not isinstance(own := just_before(narrator), facts.EscapeCardDrawn):
        return tr("The escape fails, and {fighter:the} strikes with a power card.", fighter=fighter)
    if fact.escape > own.escape:
        return tr(
            "{fighter:The} draws escape value {value}, above {own}: the escape fails.",
            fighter=fighter,
            value=fact.escape,
            own=own.escape,
        )
    return tr(
        "{fighter:The} draws escape value {value}, not above {own}: the escape succeeds.",
        fighter=fighter,
        value=fact.escape,
        own=own.escape,
    )


@sentences.tell
def monster_hurt(fact: facts.MonsterHurt, narrator: QuestNarrator) -> str:
    return damage_taken(narrator.context.foe, fact.damage, narrator)


@sentences.tell
def monster_killed(fact: facts.MonsterKilled, narrator: QuestNarrator) -> str:
    return tr(
        "{name} kills {monster:the}, which had {life} life.",
        name=narrator[fact.seat],
        monster=narrator.pack.monster_noun[fact.kind],
        life=fact.life,
    )


@sentences.tell
def fight_ended(fact: facts.FightEnded, narrator: QuestNarrator) -> str:
    side = narrator.context.foe
    message, foe = _OUTCOMES[fact.outcome], fighter_of(side, narrator)
    if fact.rule == "DQ-88":
        message = N_("{name} wins this round too, and escapes from {foe:the}.")
    said = [tr(message, name=narrator[fact.seat], foe=foe)]
    if fact.stays:
        said.append(tr("{foe:The} stays in the chamber.", foe=foe))
    return " ".join(said)


@sentences.is_minor
def fight_ended_is_minor(fact: facts.FightEnded, narrator: QuestNarrator) -> bool:
    return isinstance(just_before(narrator), facts.MonsterKilled)


@sentences.tell
def servant_acted(fact: facts.ServantActed, narrator: QuestNarrator) -> str:
    return tr("{name}, whose hero is dead, serves the dragon.", name=narrator[fact.seat])


@sentences.is_minor
def servant_acted_is_minor(fact: facts.ServantActed, narrator: QuestNarrator) -> bool:
    return isinstance(just_after(narrator), Waited)


@sentences.tell
def token_placed(fact: facts.TokenPlaced, narrator: QuestNarrator) -> str:
    life = tr("It has {life} life when unhurt.", life=fact.life)
    return f"{token_placed_covered(fact, narrator)} {life}"


@sentences.tell_covered
def token_placed_covered(fact: facts.TokenPlaced, narrator: QuestNarrator) -> str:
    monster = narrator.pack.monster_noun[fact.kind]
    if fact.origin is None:
        return tr("{monster:A} appears at {cell}.", monster=monster, cell=fact.cell)
    return tr(
        "{monster:The} moves from {origin} to {cell}.",
        monster=monster,
        origin=fact.origin,
        cell=fact.cell,
    )
