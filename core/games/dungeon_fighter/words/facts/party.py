"""The sentences about the party, and who won."""

from dungeonlog.core.games.dungeon_fighter.facts import party as facts
from dungeonlog.core.games.dungeon_fighter.model.state import TOAD_RELIEF, next_player
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    called,
    map_called,
    style_called,
    style_text,
)
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, sentences, tr, trn
from dungeonlog.core.games.dungeon_fighter.words.players import hero_name, player_name
from dungeonlog.rules import N_, Result, series, spoken

_ENTRANCES = {
    "plain": N_("The party enters room {room} of level {level}."),
    "dangerous": N_(
        "The party enters room {room} of level {level}, a dangerous room that requires a style."
    ),
    "well": N_("The party enters room {room} of level {level}, where a monster guards a fountain."),
    "gold": N_("The party enters room {room} of level {level}, where a monster guards gold."),
    "die": N_("The party enters room {room} of level {level}, where a monster guards a white die."),
    "card": N_("The party enters room {room} of level {level}, where a monster guards equipment."),
    "shop": N_("The party enters room {room} of level {level}, where a monster guards the shop."),
    "altar": N_(
        "The party enters room {room} of level {level}, a Fire Altar, where the fire "
        "die is thrown first."
    ),
    "train": N_("The party enters room {room} of level {level}, a training room that gives XP."),
}
_GAIN = N_("The party gains {amount}, and now has {total}.")
_GAINS = {
    "DF-29": N_("The party finds {amount} in the room, and now has {total}."),
    "DF-51": N_(
        "The party earns {amount} for the dice that it did not throw, and now has {total}."
    ),
    "DF-56": N_("The party loots {amount}, and now has {total}."),
    "DF-59": N_("The party buys {amount} for 2 gold, and now has {total}."),
    "DF-71": N_("The party takes {amount} for the hero symbol, and now has {total}."),
    "DF-108": N_("The party gains {amount} by training, and now has {total}."),
}
_LOSS = N_("The party spends {amount}, and has {total} left.")
_LOSSES = {
    "DF-14": N_("The monster steals {amount}, and the party has {total} left."),
    "DF-137": N_("The party gives back {amount}, and has {total} left."),
}
_HURT = N_("{name} takes {damage}, and has {life} life left.")
_HURTS = {
    "critical": N_(
        "The monster strikes everyone: {name} takes {damage}, and has {life} life left."
    ),
    "recall": N_("{name} takes {damage} for the recall, and has {life} life left."),
    "burn": N_("{name} takes {damage} from a burn token, and has {life} life left."),
    "fury": N_("{name} takes {damage} as the price of Fury, and has {life} life left."),
    "sacrifice": N_(
        "{name}, as leader, takes {damage} for the Fire Sacrifice, and has {life} life left."
    ),
    "explosion": N_("{name} takes {damage} from the Explosion, and has {life} life left."),
    "stepping_down": N_(
        "The party steps down from this monster: {name} takes {damage}, and has {life} life left."
    ),
    "wall_of_fire": N_(
        "The die touched the Wall of Fire: {name} takes {damage}, and has {life} life left."
    ),
    "toss": N_("{name} takes {damage} for the failed toss, and has {life} life left."),
}


@sentences.tell
def hero_chosen(fact: facts.HeroChosen, narrator: FighterNarrator) -> str:
    return tr("{name} plays {hero}.", name=player_name(narrator, fact.seat), hero=fact.name)


@sentences.tell
def maps_laid(fact: facts.MapsLaid, narrator: FighterNarrator) -> str:
    known = narrator.pack.map
    maps = series(map_called(known[side]) if side in known else spoken(side) for side in fact.maps)
    return tr("The dungeon's levels are {maps}.", maps=maps)


@sentences.tell
def leader_named(fact: facts.LeaderNamed, narrator: FighterNarrator) -> str:
    return tr("{name} leads the party.", name=player_name(narrator, fact.seat))


@sentences.tell
def starter_named(fact: facts.StarterNamed, narrator: FighterNarrator) -> str:
    return tr("{name} will start the next fight.", name=hero_name(narrator, fact.seat))


@sentences.tell
def room_entered(fact: facts.RoomEntered, narrator: FighterNarrator) -> str:
    entered = tr(_ENTRANCES.get(fact.kind, _ENTRANCES["plain"]), room=fact.room, level=fact.level)
    if fact.kind != "dangerous":
        return entered
    pack = narrator.pack
    try:
        room = pack.rooms[narrator.context.maps[fact.level - 1]][fact.room]
        style = pack.style[room.style or ""]
    except LookupError:  # An edited file's map may not be in the pack.
        return entered
    required = tr(
        "Required ({style}): {sentence}", style=style_called(style), sentence=style_text(style)
    )
    return f"{entered} {required}"


@sentences.tell
def party_moved(fact: facts.PartyMoved, narrator: FighterNarrator) -> str:
    return tr("The party is moved to room {room}.", room=fact.room)


@sentences.tell
def treasury_changed(fact: facts.TreasuryChanged, narrator: FighterNarrator) -> str:
    reasons, otherwise = (_GAINS, _GAIN) if fact.change > 0 else (_LOSSES, _LOSS)
    if (
        fact.rule == "DF-59"
        and fact.what == "gold"
        and not treasury_changed_is_minor(fact, narrator)
    ):
        message = N_("The party pays {amount} for healing, and has {total} left.")
    else:
        message = reasons.get(fact.rule, otherwise)
    amount = terms.AMOUNTS[fact.what]
    return tr(message, amount=amount(abs(fact.change)), total=amount(fact.total))


@sentences.is_minor
def treasury_changed_is_minor(fact: facts.TreasuryChanged, narrator: FighterNarrator) -> bool:
    """A price is told with what it buys, but healing has no one fact to tell it."""
    if fact.rule == "DF-59" and fact.what == "gold":
        return not any(type(f) is facts.HeroHealed for f in narrator.later[:1])
    return fact.rule in ("DF-73", "DF-78")


@sentences.tell
def hero_hurt(fact: facts.HeroHurt, narrator: FighterNarrator) -> str:
    name, damage = hero_name(narrator, fact.seat), terms.damage(fact.damage)
    if fact.cause != "miss":
        return tr(_HURTS.get(fact.cause, _HURT), name=name, damage=damage, life=fact.life)
    context = narrator.context
    card = narrator.pack.monster.get(context.monster or "")
    if card is None:
        return tr(_HURT, name=name, damage=damage, life=fact.life)
    if card.damage == fact.damage:
        return tr(
            "{monster:The} strikes back: {name} takes {damage}, and has {life} life left.",
            monster=called(card),
            name=name,
            damage=damage,
            life=fact.life,
        )
    toad = TOAD_RELIEF * context.toad
    armour = card.damage - toad - fact.damage
    reliefs = [
        *([tr("{n} for Toad", n=toad)] if toad else []),
        *([tr("{n} for armour", n=armour)] if armour else []),
    ]
    return tr(
        "{monster:The} strikes back for {full}, less {reliefs}: {name} takes {damage}, "
        "and has {life} life left.",
        monster=called(card),
        full=card.damage,
        reliefs=series(reliefs),
        name=name,
        damage=damage,
        life=fact.life,
    )


@sentences.tell
def hero_healed(fact: facts.HeroHealed, narrator: FighterNarrator) -> str:
    if fact.rule == "DF-29":
        message = N_("{name} regains {n} life at the fountain, and has {life} life.")
    else:
        message = N_("{name} regains {n} life, and has {life} life.")
    return tr(message, name=hero_name(narrator, fact.seat), n=fact.healed, life=fact.life)


@sentences.tell
def hero_fainted(fact: facts.HeroFainted, narrator: FighterNarrator) -> str:
    return tr("{name} faints, and is out of this fight.", name=hero_name(narrator, fact.seat))


@sentences.tell
def hero_scarred(fact: facts.HeroScarred, narrator: FighterNarrator) -> str:
    return tr(
        "{name} revives with {life} life, and loses {ability:the} to a scar.",
        name=hero_name(narrator, fact.seat),
        life=fact.life,
        ability=terms.ABILITIES[fact.colour],
    )


@sentences.tell
def hero_eliminated(fact: facts.HeroEliminated, narrator: FighterNarrator) -> str:
    return tr("A third scar eliminates {name}.", name=hero_name(narrator, fact.seat))


@sentences.tell
def seat_resigned(fact: facts.SeatResigned, narrator: FighterNarrator) -> str:
    heir = next_player(fact.seat, len(narrator), (*narrator.context.resigned, fact.seat))
    if heir is None:
        return tr("{name} leaves the game.", name=narrator[fact.seat])
    return tr(
        "{name} leaves the game. {other} takes over that hero.",
        name=narrator[fact.seat],
        other=narrator[heir],
    )


@sentences.tell
def scored(fact: facts.Scored, narrator: FighterNarrator) -> str:
    parts = (
        (N_("{points} for the difficulty"), fact.difficulty),
        (N_("{points} for the number of heroes"), fact.players),
        (N_("{points} for white dice"), fact.white_dice),
        (N_("{points} for gold"), fact.gold),
        (N_("{points} as nobody fainted"), fact.never_fainted),
        (N_("{points} for scars"), fact.scars),
        (N_("{points} for eliminated heroes"), fact.eliminated),
    )
    signed = ((part, f"{points:+}") for part, points in parts if points)
    counted = series(tr(part, points=points) for part, points in signed)
    return tr(
        "The party scores {total}: {parts}. That is rank {rank}, where 10 is the best.",
        total=fact.total,
        parts=counted,
        rank=fact.rank,
    )


_DEFEATS = {
    "all_fainted": N_("Every hero has fainted: the party loses."),
    "all_eliminated": N_("Every hero is eliminated: the party loses."),
    "out_of_dice": N_("No die is left to throw at the boss: the party loses."),
    "all_resigned": N_("Every player has left: the party loses."),
}


def ending(result: Result, narrator: FighterNarrator) -> str:
    if not result.winners:
        return tr(_DEFEATS.get(result.reason, N_("The party loses.")))
    return trn(
        "The boss is beaten: {names} wins, with a score of {score}.",
        "The boss is beaten: {names} win together, with a score of {score}.",
        len(result.winners),
        names=narrator.of(result.winners),
        score=next(filter(None, result.scores or ()), 0),
    )
