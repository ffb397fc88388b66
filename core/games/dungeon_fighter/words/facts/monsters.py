"""The sentences about monsters."""

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts import monsters as facts
from dungeonlog.core.games.dungeon_fighter.facts.turns import PowerUsed
from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_THERE_IS
from dungeonlog.core.games.dungeon_fighter.model.throws import ZONE_VALUE, ZONES
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.effects import specials
from dungeonlog.core.games.dungeon_fighter.words.entries import card_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr
from dungeonlog.core.games.dungeon_fighter.words.players import hero_name, player_name
from dungeonlog.rules import N_, Noun, series, spoken

_RINGS = {str(zone): ZONE_VALUE[zone] for zone in ZONES if zone.startswith("ring")}
_PIECES = {str(zone): name for zone, name in terms.TILE_ZONES.items()} | {
    "fire_die": terms.DICE["fire"]
}
_EFFECTS = {str(effect): hooks for effect, hooks in EFFECTS.items()}


def _fought(narrator: FighterNarrator) -> Noun:
    """The last blow is followed by the monster's id, which saves asking for the context."""
    for fact in narrator.later:
        if type(fact) is facts.FightWon:
            return card_name(narrator.pack, fact.monster)
    monster = narrator.context.monster
    return card_name(narrator.pack, monster) if monster else terms.SOME_MONSTER


@sentences.tell
def monster_revealed(fact: facts.MonsterRevealed, narrator: FighterNarrator) -> str:
    monster, card = card_name(narrator.pack, fact.monster), narrator.pack.monster.get(fact.monster)
    met = tr(
        N_("The party meets the boss, {monster:the}, who has {life} life and deals {damage}.")
        if fact.level is None
        else N_("The party meets {monster:the}, who has {life} life and deals {damage}."),
        monster=monster,
        life=fact.life,
        damage=terms.damage(card.damage if card else 0),
    )
    told = specials(narrator.pack, card.specials) if card else ()
    return " ".join([met, *(text for _, text in told)])


@sentences.tell
def monster_put_back(fact: facts.MonsterPutBack, narrator: FighterNarrator) -> str:
    return tr(
        "{monster:The} goes back under its pile.", monster=card_name(narrator.pack, fact.monster)
    )


@sentences.tell
def peeked(fact: facts.Peeked, narrator: FighterNarrator) -> str:
    name, monster = narrator[fact.seat], card_name(narrator.pack, fact.monster)
    if fact.level:
        return tr("{name} looks at the next monster: {monster:the}.", name=name, monster=monster)
    return tr("{name} looks at the boss: {monster:the}.", name=name, monster=monster)


@sentences.tell_covered
def peeked_covered(fact: facts.Peeked, narrator: FighterNarrator) -> str:
    if fact.level:
        return tr("{name} looks at the next monster.", name=narrator[fact.seat])
    return tr("{name} looks at the boss.", name=narrator[fact.seat])


@sentences.tell
def monster_hurt(fact: facts.MonsterHurt, narrator: FighterNarrator) -> str:
    if fact.rule == "DF-103":
        return tr(
            "{monster:The} takes {damage} from a burn token, and has {life} life left.",
            monster=_fought(narrator),
            damage=terms.damage(fact.damage),
            life=fact.life,
        )
    cast = {str(f.effect): f.card for f in narrator.earlier if type(f) is PowerUsed}
    parts = [
        _damage_part(
            narrator.pack, cast.get(part.source, part.source), part.damage, first=not place
        )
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
def killed_outright(fact: facts.KilledOutright, narrator: FighterNarrator) -> str:
    return tr(
        "A bullseye with the hero symbol: {name} kills {monster:the} outright.",
        name=player_name(narrator, fact.seat),
        monster=_fought(narrator),
    )


@sentences.tell
def monster_healed(fact: facts.MonsterHealed, narrator: FighterNarrator) -> str:
    return tr(
        "{monster:The} regenerates {n} life, and has {life} life.",
        monster=_fought(narrator),
        n=fact.healed,
        life=fact.life,
    )


@sentences.tell
def burn_changed(fact: facts.BurnChanged, narrator: FighterNarrator) -> str:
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
            name=hero_name(narrator, fact.seat),
            tokens=tokens,
        )
    if fact.tokens:
        return tr("{name} has {tokens} left.", name=hero_name(narrator, fact.seat), tokens=tokens)
    return tr("{name} has no burn token left.", name=hero_name(narrator, fact.seat))


@sentences.is_minor
def burn_changed_is_minor(fact: facts.BurnChanged, narrator: FighterNarrator) -> bool:
    """A token that burns away is told by its damage."""
    return fact.rule in ("DF-102", "DF-103")


@sentences.tell
def fight_won(fact: facts.FightWon, narrator: FighterNarrator) -> str:
    monster = card_name(narrator.pack, fact.monster)
    if fact.charmer is None:
        beaten = tr("{monster:The} is beaten.", monster=monster)
    else:
        beaten = tr(
            "{monster:The} is beaten, and follows {name}, charmed.",
            monster=monster,
            name=hero_name(narrator, fact.charmer),
        )
    if lost := _lost_rewards(narrator, fact.monster):
        short = tr(
            "The supply runs short, so the party misses out on {rewards}.", rewards=series(lost)
        )
        return f"{beaten} {short}"
    return beaten


def _lost_rewards(narrator: FighterNarrator, monster: str) -> list[str]:
    """What the supply cannot cover (DF-2) leaves no fact of its own."""
    card, context = narrator.pack.monster.get(monster), narrator.context
    room, held = context.room, context.treasury
    if card is None or card.level == "boss" or room is None:
        return []
    due = {
        "gold": held.gold + card.gold + room.n * (room.kind == "gold"),
        "white_dice": held.white_dice + context.unused_dice + (room.kind == "die"),
        "xp": held.xp + room.n * (room.kind == "train"),
    }
    return [
        terms.AMOUNTS[what](due[what] - most)
        for what, most in ALL_THERE_IS.items()
        if due[what] > most
    ]


def _damage_part(pack: FighterPack, source: str, n: int, *, first: bool) -> str:
    if first and source in _RINGS:
        return tr("ring {n}", n=_RINGS[source])
    if first and source == "bullseye":
        return tr("10 for the bullseye")
    amount = n if first else f"+{n}"
    if source in pack.any_card:
        cause = card_name(pack, source)
    elif source in _PIECES:
        cause = _PIECES[source]
    elif source in _EFFECTS and _EFFECTS[source].as_damage:
        return tr(_EFFECTS[source].as_damage)
    else:
        effect = tr(_EFFECTS[source].name) if source in _EFFECTS else spoken(source)
        return tr("{amount} from {effect}", amount=amount, effect=effect)
    return tr("{amount} from {cause:the}", amount=amount, cause=cause)
