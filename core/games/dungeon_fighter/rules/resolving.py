"""Resolving a throw in the order of DF-41: also DF-37, DF-89, DF-92, DF-94 and DF-116."""

from dungeonlog.core.games.dungeon_fighter.actions import ResolveThrow
from dungeonlog.core.games.dungeon_fighter.content import Effect
from dungeonlog.core.games.dungeon_fighter.facts.cards import CharmedReleased
from dungeonlog.core.games.dungeon_fighter.facts.monsters import KilledOutright
from dungeonlog.core.games.dungeon_fighter.facts.turns import AbilityUsed
from dungeonlog.core.games.dungeon_fighter.rules import (
    burning,
    damage,
    effects,
    equipment,
    hits,
    life,
    misses,
    throwing,
    treasury,
    turns,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.core.games.dungeon_fighter.state import LastThrow

XP_FOR_A_SYMBOL = 2
EXPLOSION_DAMAGE = 2


def resolve(play: FighterPlay, seat: int, choice: ResolveThrow) -> None:
    throw = hits.last_throw(play.state)
    used = _spend(play, seat, choice)
    kinds = {effect.effect for _, effect in used}
    if "reroll" in kinds:
        play.then(throwing.Fly(seat))
        return
    play.then(turns.EndCheck(seat), *([throwing.Fly(seat)] if "burst" in kinds else []))
    parts = damage.parts_of(play.state, throw, used, kinds, choice.cards)
    dealt = life.hurt_monster(play, "DF-42", *parts)
    if hits.kills_outright(throw) and choice.symbol != "xp":
        play.emit(KilledOutright("DF-37", seat))
    if "divine" in kinds and choice.target is not None:
        life.heal(play, "DF-7", [choice.target], dealt)
    if throw.hit:
        _after_a_hit(play, throw)
    else:
        misses.strike_back(play, seat, [effect for _, effect in used])


def _spend(play: FighterPlay, seat: int, choice: ResolveThrow) -> list[tuple[str, Effect]]:
    """Step (d), and the cards. It gives each effect that was chosen, with where it comes from."""
    used, pack = [], play.state.pack
    if choice.symbol == "xp":
        treasury.change(play, "DF-71", "xp", XP_FOR_A_SYMBOL)
    elif choice.colour:
        ability = play.state.sheet(seat).ability(choice.colour)
        play.emit(AbilityUsed("DF-39", seat, choice.colour, ability.effect))
        effects.take_effect(play, seat, ability, choice.target)
        used.append((str(ability.effect), ability))
    for card in choice.cards:
        if card in pack.monster:
            play.emit(CharmedReleased("DF-7", seat, card))
        elif does := pack.card[card].does:
            used.append((card, does))
            if pack.card[card].once:
                equipment.discard(play, "DF-61", seat, card)
    return used


def _after_a_hit(play: FighterPlay, throw: LastThrow) -> None:
    if throw.observation.contact == "tile" and "explosion" in throw.observation.tiles:
        for seat in play.state.conscious:
            life.hurt(play, "DF-94", seat, EXPLOSION_DAMAGE, "explosion")
    burning.burn(play, throw.seat, play.state.specials.burning)
