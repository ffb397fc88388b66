"""Sentences about passive abilities, readied powers, and what some cards do."""

from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.facts import cards, combat, dungeon, heroes
from dungeonlog.core.games.dungeonquest.words.card_text import card_text, power_of
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTRIBUTES, tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    fighter_of,
    sentences,
    sheet_of,
)
from dungeonlog.rules import spoken


@sentences.tell
def wounds_lessened(fact: heroes.WoundsLessened, narrator: QuestNarrator) -> str:
    return trn(
        "{name} takes off {score} for {attribute}, which leaves {n} wound.",
        "{name} takes off {score} for {attribute}, which leaves {n} wounds.",
        fact.wounds,
        name=narrator[fact.seat],
        score=fact.score,
        attribute=ATTRIBUTES[fact.attribute],
    )


@sentences.tell
def passive_applied(fact: heroes.PassiveApplied, narrator: QuestNarrator) -> str:
    passive = sheet_of(fact.seat, narrator).passive
    ability = item_text(passive, narrator.pack) if passive else tr("nothing happens")
    return tr("{name} has a passive ability, {ability}.", name=narrator[fact.seat], ability=ability)


@sentences.tell
def card_read_out(fact: cards.CardReadOut, narrator: QuestNarrator) -> str:
    card = narrator.pack.card.get(fact.card)
    text = card_text(card, narrator.pack) if card else spoken(fact.card)
    return tr("{name} reads the card out: “{text}”", name=narrator[fact.seat], text=text)


@sentences.tell
def chamber_turned(fact: dungeon.ChamberTurned, narrator: QuestNarrator) -> str:
    return tr(
        "The chamber turns {degrees}° clockwise, with {name} in it.",
        name=narrator[fact.seat],
        degrees=90 * fact.quarters,
    )


@sentences.tell
def extra_move_gained(fact: dungeon.ExtraMoveGained, narrator: QuestNarrator) -> str:
    return tr("{name} gains one more move this turn.", name=narrator[fact.seat])


@sentences.tell
def power_readied(fact: combat.PowerReadied, narrator: QuestNarrator) -> str:
    card = narrator.pack.combat_card.get(fact.card)
    return tr(
        "{fighter:The} readies a power: {power}.",
        fighter=fighter_of(narrator.context.side(fact.corner), narrator),
        power=power_of(card) if card else spoken(fact.card),
    )
