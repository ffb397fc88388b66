"""The sentences about monsters."""

from dungeonlog.core.games.dungeon_fighter.facts.monsters import (
    BurnChanged,
    FightWon,
    KilledOutright,
    MonsterHealed,
    MonsterHurt,
    MonsterPutBack,
    MonsterRevealed,
    Peeked,
)
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.effects import specials
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import (
    FighterNarrator,
    noun,
    sentences,
    tr,
)
from dungeonlog.core.games.dungeon_fighter.words.throws import damage_part
from dungeonlog.rules import N_, Noun

_SOME_MONSTER = noun("monster|a")


def _fought(narrator: FighterNarrator) -> Noun:
    """The last blow is followed by the monster's id, which saves asking for the context."""
    for fact in narrator.later:
        if type(fact) is FightWon:
            return card_name(narrator.pack, fact.monster)
    monster = narrator.context.monster
    return card_name(narrator.pack, monster) if monster else _SOME_MONSTER


@sentences.tell
def monster_revealed(fact: MonsterRevealed, narrator: FighterNarrator) -> str:
    monster, card = card_name(narrator.pack, fact.monster), narrator.pack.monster.get(fact.monster)
    damage = terms.damage(card.damage if card else 0)
    if fact.level is None:
        met = tr(
            "The party meets the boss, {monster:the}, who has {life} life and deals {damage}.",
            monster=monster,
            life=fact.life,
            damage=damage,
        )
    else:
        met = tr(
            "The party meets {monster:the}, who has {life} life and deals {damage}.",
            monster=monster,
            life=fact.life,
            damage=damage,
        )
    return (
        " ".join([met, *(text for _, text in specials(narrator.pack, card.specials))])
        if card
        else met
    )


@sentences.tell
def monster_put_back(fact: MonsterPutBack, narrator: FighterNarrator) -> str:
    return tr(
        "{monster:The} goes back under its pile.", monster=card_name(narrator.pack, fact.monster)
    )


@sentences.tell
def peeked(fact: Peeked, narrator: FighterNarrator) -> str:
    name, monster = narrator[fact.seat], card_name(narrator.pack, fact.monster)
    if fact.level:
        return tr("{name} looks at the next monster: {monster:the}.", name=name, monster=monster)
    return tr("{name} looks at the boss: {monster:the}.", name=name, monster=monster)


@sentences.tell_covered
def peeked_covered(fact: Peeked, narrator: FighterNarrator) -> str:
    if fact.level:
        return tr("{name} looks at the next monster.", name=narrator[fact.seat])
    return tr("{name} looks at the boss.", name=narrator[fact.seat])


@sentences.tell
def monster_hurt(fact: MonsterHurt, narrator: FighterNarrator) -> str:
    if fact.rule == "DF-103":
        return tr(
            "{monster:The} takes {damage} from a burn token, and has {life} life left.",
            monster=_fought(narrator),
            damage=terms.damage(fact.damage),
            life=fact.life,
        )
    parts = [
        damage_part(narrator.pack, part.source, part.damage, first=not place)
        for place, part in enumerate(fact.parts)
    ]
    return tr(
        N_("{monster:The} takes {damage}: {parts}. It has {life} life left.")
        if fact.life
        else N_("{monster:The} takes {damage}: {parts}."),
        monster=_fought(narrator),
        damage=terms.damage(fact.damage),
        parts=", ".join(parts),
        life=fact.life,
    )


@sentences.tell
def killed_outright(fact: KilledOutright, narrator: FighterNarrator) -> str:
    return tr(
        "A bullseye with the hero symbol: {name} kills {monster:the} outright.",
        name=narrator[fact.seat],
        monster=_fought(narrator),
    )


@sentences.tell
def monster_healed(fact: MonsterHealed, narrator: FighterNarrator) -> str:
    return tr(
        "{monster:The} regenerates {n} life, and has {life}.",
        monster=_fought(narrator),
        n=fact.healed,
        life=fact.life,
    )


@sentences.tell
def burn_changed(fact: BurnChanged, narrator: FighterNarrator) -> str:
    tokens, is_lit = terms.burn_tokens(fact.tokens), fact.rule == "DF-101"
    if fact.seat is None and is_lit:
        return tr(
            "{monster:The} is on fire, with {tokens}.", monster=_fought(narrator), tokens=tokens
        )
    if fact.seat is None:
        return tr("The monster has {tokens} left.", tokens=tokens)
    if is_lit:
        return tr(
            "{name} catches fire from the monster, and has {tokens}.",
            name=narrator[fact.seat],
            tokens=tokens,
        )
    if fact.tokens:
        return tr("{name} has {tokens} left.", name=narrator[fact.seat], tokens=tokens)
    return tr("{name} has no burn token left.", name=narrator[fact.seat])


@sentences.is_minor
def burn_changed_is_minor(fact: BurnChanged, narrator: FighterNarrator) -> bool:
    """A token that burns away is told by its damage."""
    return fact.rule in ("DF-102", "DF-103")


@sentences.tell
def fight_won(fact: FightWon, narrator: FighterNarrator) -> str:
    monster = card_name(narrator.pack, fact.monster)
    if fact.charmer is None:
        return tr("{monster:The} is beaten.", monster=monster)
    return tr(
        "{monster:The} is beaten, and follows {name}, charmed.",
        monster=monster,
        name=narrator[fact.charmer],
    )
