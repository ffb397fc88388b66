"""Resolving a throw in the order of DF-41: DF-36 to DF-38, DF-42, DF-43, and DF-93 to DF-99."""

from collections.abc import Container, Sequence
from typing import ClassVar

from dungeonlog.core.engine.piles import distinct
from dungeonlog.core.games.dungeon_fighter.actions import DiscardEquipment, ResolveThrow
from dungeonlog.core.games.dungeon_fighter.content import Effect, EffectKind
from dungeonlog.core.games.dungeon_fighter.facts.cards import CharmedReleased
from dungeonlog.core.games.dungeon_fighter.facts.monsters import KilledOutright, MonsterHealed
from dungeonlog.core.games.dungeon_fighter.facts.turns import AbilityUsed
from dungeonlog.core.games.dungeon_fighter.rules import (
    choices,
    effects,
    equipment,
    life,
    throwing,
    treasury,
    turns,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.core.games.dungeon_fighter.state import LastThrow, State
from dungeonlog.core.games.dungeon_fighter.throws import ZONE_VALUE, Observation

XP_FOR_A_SYMBOL = 2
FOCUSED_DAMAGE = 5
SWORN_DAMAGE = 4
TOAD_RELIEF = 2
EXPLOSION_DAMAGE = 2
_FIREBALL = {"fireball_outer": 6, "fireball_inner": 10}
_FIRE_FACE = {"plus1": 1, "plus2": 2, "plus3": 3}


def resolve(play: FighterPlay, seat: int, choice: ResolveThrow) -> None:
    throw = choices.last_throw(play.state)
    used = _spend(play, seat, choice)
    kinds = {effect.effect for _, effect in used}
    if "reroll" in kinds:
        play.then(throwing.Fly(seat))
        return
    play.then(turns.EndCheck(seat), *([throwing.Fly(seat)] if "burst" in kinds else []))
    parts = _damage(play.state, throw, used, kinds, choice.cards)
    dealt = life.hurt_monster(play, "DF-42", *parts)
    if choices.kills_outright(throw):
        play.emit(KilledOutright("DF-37", seat))
    if "divine" in kinds and choice.target is not None:
        life.heal(play, "DF-7", [choice.target], dealt)
    if throw.hit:
        _after_a_hit(play, throw)
    else:
        _after_a_miss(play, seat, [effect for _, effect in used])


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


def _base(seen: Observation) -> tuple[str, int]:
    for touched in seen.tiles if seen.contact == "tile" else ():
        if touched in _FIREBALL:
            return touched, _FIREBALL[touched]
    return seen.zone, ZONE_VALUE[seen.zone]


def _damage(
    state: State,
    throw: LastThrow,
    used: Sequence[tuple[str, Effect]],
    kinds: Container[EffectKind],
    cards: Sequence[str],
) -> list[tuple[str, int]]:
    parts: list[tuple[str, int]] = []
    if throw.hit:
        source, base = ("focus", FOCUSED_DAMAGE) if "focus" in kinds else _base(throw.observation)
        parts.append((source, base))
        if "fury" in kinds:
            parts.append(("fury", base))
        for weapon in throwing.declared(state).weapons:
            parts.append((weapon, state.pack.card[weapon].bonus))
        for source, effect in used:
            if effect.effect == "extra":
                parts.append((source, effect.n))
        if state.combat.track:
            parts.append(("track", 1))
    if "sworn" in kinds:
        parts.append(("sworn", SWORN_DAMAGE))
    if throw.observation.face in _FIRE_FACE:
        parts.append(("fire_die", _FIRE_FACE[throw.observation.face]))
    for card in cards:
        if card in state.pack.monster:
            parts.append((card, state.pack.monster[card].damage))
    return parts


def _after_a_hit(play: FighterPlay, throw: LastThrow) -> None:
    if throw.observation.contact == "tile" and "explosion" in throw.observation.tiles:
        for seat in play.state.conscious:
            life.hurt(play, "DF-94", seat, EXPLOSION_DAMAGE, "explosion")
    life.burn(play, throw.seat, play.state.specials.burning)


def _after_a_miss(play: FighterPlay, thrower: int, used: Sequence[Effect]) -> None:
    state, specials = play.state, play.state.specials
    blow = state.monster.damage - TOAD_RELIEF * state.combat.toad
    armour = 0
    for card in equipment.carried(state, thrower, "reduce"):
        armour += equipment.effect_of(state, card).n
    spared = "no_damage" in [effect.effect for effect in used]
    taken = {thrower: life.hurt(play, "DF-43", thrower, 0 if spared else blow - armour, "miss")}
    for seat in state.conscious if specials.critical else ():
        if seat != thrower:
            taken[seat] = life.hurt(play, "DF-43", seat, blow, "critical")
    for seat, damage in taken.items():
        if equipment.carried(state, seat, "riposte"):
            life.hurt_monster(play, "DF-8", ("riposte", damage))
    life.burn(play, None, sum(effect.n for effect in used if effect.effect == "burn"))
    play.then(*([LoseEquipment(thrower)] if specials.breaks else []), StealAndRegenerate(thrower))


class LoseEquipment(Choice[DiscardEquipment], frozen=True, tag="discard_equipment"):
    """A monster makes a hero discard an equipment card."""

    rule: ClassVar[str] = "DF-14"
    prompt: ClassVar[str] = "discard an equipment card"
    allows_healing: ClassVar[bool] = False

    def offers(self, state: State) -> list[DiscardEquipment]:
        return [DiscardEquipment(card) for card in distinct(state.heroes[self.seat].equipment)]

    def answer(self, play: FighterPlay, action: DiscardEquipment) -> None:
        equipment.discard(play, "DF-14", self.seat, action.card)


class StealAndRegenerate(Task, frozen=True, tag="steal_and_regenerate"):
    """The monster steals gold and regains life, if it has those powers."""

    def run(self, play: FighterPlay) -> None:
        state, left = play.state, play.state.combat.life
        if state.specials.steal:
            treasury.change(play, "DF-14", "gold", -1)
        if left and (healed := min(state.specials.regen, state.monster.life - left)):
            play.emit(MonsterHealed("DF-14", healed, left + healed))
