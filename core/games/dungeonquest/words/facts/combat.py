"""Sentences about card combat."""

from dungeonlog.core.games.dungeonquest.facts import combat as facts
from dungeonlog.core.games.dungeonquest.model.state import other
from dungeonlog.core.games.dungeonquest.words.card_text import combat_cards, power_of
from dungeonlog.core.games.dungeonquest.words.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import (
    QuestNarrator,
    Side,
    fighter_of,
    just_after,
    player_of,
    sentences,
)


def damage_taken(side: Side, damage: int, narrator: QuestNarrator) -> str:
    fighter = fighter_of(side, narrator)
    if not side.damage:
        return trn(
            "{fighter:The} takes {n} damage.",
            "{fighter:The} takes {n} damage.",
            damage,
            fighter=fighter,
        )
    return trn(
        "{fighter:The} takes {n} damage, {total} in all.",
        "{fighter:The} takes {n} damage, {total} in all.",
        damage,
        fighter=fighter,
        total=side.damage + damage,
    )


def _after_declining(said: str, narrator: QuestNarrator) -> str:
    """Declining a counterattack leaves no fact, so the round's outcome tells of it."""
    if narrator.earlier or (seat := narrator.context.decider) is None:
        return said
    declined = tr("{name} chooses to add no card.", name=narrator[seat])
    return f"{declined} {said}"


@sentences.tell
def combat_round_began(fact: facts.CombatRoundBegan, narrator: QuestNarrator) -> str:
    return tr("Round {round} of the combat begins.", round=fact.round)


@sentences.tell
def hand_drawn(fact: facts.HandDrawn, narrator: QuestNarrator) -> str:
    cards = tr("Drawn: {cards}.", cards=combat_cards(fact.cards, narrator.pack))
    return f"{hand_drawn_covered(fact, narrator)} {cards}"


@sentences.tell_covered
def hand_drawn_covered(fact: facts.HandDrawn, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    name = player_of(side, narrator)
    if not side.monster:
        if fact.source == "power":
            return tr("{name} draws a power card.", name=name)
        return trn(
            "{name} draws {n} combat card.", "{name} draws {n} combat cards.", fact.count, name=name
        )
    monster = fighter_of(side, narrator)
    if fact.source == "power":
        return tr("{name} draws a power card for {monster:the}.", name=name, monster=monster)
    return trn(
        "{name} draws {n} combat card for {monster:the}.",
        "{name} draws {n} combat cards for {monster:the}.",
        fact.count,
        name=name,
        monster=monster,
    )


@sentences.tell
def combat_deck_remade(fact: facts.CombatDeckRemade, narrator: QuestNarrator) -> str:
    return tr("The spent combat cards are shuffled into a new deck.")


@sentences.tell
def card_picked(fact: facts.CardPicked, narrator: QuestNarrator) -> str:
    card = tr("It is {card}.", card=combat_cards([fact.card], narrator.pack))
    return f"{card_picked_covered(fact, narrator)} {card}"


@sentences.tell_covered
def card_picked_covered(fact: facts.CardPicked, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    name = player_of(side, narrator)
    if side.monster:
        return tr(
            "{name} picks a card for {monster:the}.", name=name, monster=fighter_of(side, narrator)
        )
    return tr("{name} picks a card.", name=name)


@sentences.tell
def pick_shown(fact: facts.PickShown, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    fighter, card = fighter_of(side, narrator), combat_cards([fact.card], narrator.pack)
    if (own := narrator.pack.power_card.get(fact.card)) is None:
        return tr("{fighter:The} plays {card}.", fighter=fighter, card=card)
    card = ", ".join(filter(None, (card, power_of(own))))
    if side.monster:
        return tr("{fighter:The} plays its power card: {card}.", fighter=fighter, card=card)
    return tr("{fighter:The} plays a power card: {card}.", fighter=fighter, card=card)


@sentences.tell
def edge_gained(fact: facts.EdgeGained, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    return tr(
        "{fighter:The} has the edge: {value} + {edge} makes {total}.",
        fighter=fighter_of(side, narrator),
        value=side.total,
        edge=fact.total - side.total,
        total=fact.total,
    )


@sentences.tell
def card_blocked(fact: facts.CardBlocked, narrator: QuestNarrator) -> str:
    return tr(
        "{fighter:The} blocks the opposing card, which now counts 0.",
        fighter=fighter_of(narrator.context.side(other(fact.corner)), narrator),
    )


@sentences.tell
def countered(fact: facts.Countered, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    name, card = player_of(side, narrator), combat_cards([fact.card], narrator.pack)
    if side.seat is None:
        return tr(
            "{monster:The} counterattacks with {card}, for a total of {total}.",
            monster=fighter_of(side, narrator),
            card=card,
            total=fact.total,
        )
    if side.monster:
        return tr(
            "{name} counterattacks for {monster:the} with {card}, for a total of {total}.",
            name=name,
            monster=fighter_of(side, narrator),
            card=card,
            total=fact.total,
        )
    return tr(
        "{name} counterattacks with {card}, for a total of {total}.",
        name=name,
        card=card,
        total=fact.total,
    )


@sentences.tell
def top_card_played(fact: facts.TopCardPlayed, narrator: QuestNarrator) -> str:
    return tr(
        "{monster:The} plays the top card of the combat deck: {card}.",
        monster=fighter_of(narrator.context.foe, narrator),
        card=combat_cards([fact.card], narrator.pack),
    )


@sentences.tell
def cards_turned_up(fact: facts.CardsTurnedUp, narrator: QuestNarrator) -> str:
    return tr(
        "{monster:The} may counterattack, and turns up the deck's top cards: {cards}.",
        monster=fighter_of(narrator.context.foe, narrator),
        cards=combat_cards(fact.cards, narrator.pack),
    )


@sentences.tell
def hand_discarded(fact: facts.HandDiscarded, narrator: QuestNarrator) -> str:
    return tr(
        "{monster:The} discards its other cards: {cards}.",
        monster=fighter_of(narrator.context.foe, narrator),
        cards=combat_cards(fact.cards, narrator.pack),
    )


@sentences.tell
def damage_dealt(fact: facts.DamageDealt, narrator: QuestNarrator) -> str:
    context = narrator.context
    loser, winner = context.side(fact.corner), context.side(other(fact.corner))
    fighter = fighter_of(winner, narrator)
    if fact.source == "played":
        why = tr(
            "{fighter:The} wins the round, {won} to {lost}.",
            fighter=fighter,
            won=winner.total,
            lost=loser.total,
        )
    elif fact.source == "deathblow":
        why = tr(
            "{fighter:The} lands a deathblow, with the combat stack's cards of the same type: "
            "{cards}.",
            fighter=fighter,
            cards=combat_cards(fact.cards, narrator.pack),
        )
    else:
        why = tr("The blow pierces.")
    return _after_declining(f"{why} {damage_taken(loser, len(fact.cards), narrator)}", narrator)


@sentences.tell
def cards_set_aside(fact: facts.CardsSetAside, narrator: QuestNarrator) -> str:
    side = narrator.context.side(fact.corner)
    if not cards_set_aside_is_minor(fact, narrator):
        tie = tr(
            "{name} and {foe:the} tie at {total}, and the cards go to the combat stack.",
            name=player_of(narrator.context.hero, narrator),
            foe=fighter_of(narrator.context.foe, narrator),
            total=side.total,
        )
        return _after_declining(tie, narrator)
    if fact.to == "stack":
        return tr(
            "What {fighter:the} played goes to the combat stack.",
            fighter=fighter_of(side, narrator),
        )
    return tr("What {fighter:the} played is discarded.", fighter=fighter_of(side, narrator))


@sentences.is_minor
def cards_set_aside_is_minor(fact: facts.CardsSetAside, narrator: QuestNarrator) -> bool:
    """Only a tie sends both sides' cards to the stack, and the first of the two tells of it."""
    return fact.to != "stack" or not isinstance(just_after(narrator), facts.CardsSetAside)


@sentences.tell
def fleeing_changed(fact: facts.FleeingChanged, narrator: QuestNarrator) -> str:
    name = player_of(narrator.context.hero, narrator)
    if fact.fleeing:
        return tr(
            "{name} wins the round but deals no damage, and will escape by winning the next.",
            name=name,
        )
    return tr("{name} does not win this round, and so does not escape.", name=name)


@sentences.tell
def cards_put_away(fact: facts.CardsPutAway, narrator: QuestNarrator) -> str:
    return tr("The cards are put away, and the fight goes on with a die.")
