"""What a thrower may choose once his die has fallen, and how the throw is then resolved.

DF-37, DF-39, DF-40, DF-41, DF-44, DF-61, DF-71, DF-89, DF-92, DF-94 and DF-116.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.cards import CharmedReleased
from dungeonlog.core.games.dungeon_fighter.facts.monsters import KilledOutright
from dungeonlog.core.games.dungeon_fighter.facts.turns import AbilityUsed
from dungeonlog.core.games.dungeon_fighter.model.actions import ResolveThrow, Symbol
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS, Colour, Effect
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow, State
from dungeonlog.core.games.dungeon_fighter.rules import (
    effects,
    equipment,
    hits,
    life,
    misses,
    throwing,
    treasury,
    turns,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay
from dungeonlog.rules import Pile, distinct, plus, selections

XP_FOR_A_SYMBOL = 2
EXPLOSION_DAMAGE = 2
_FIRE_FACE = {"plus1": 1, "plus2": 2, "plus3": 3}


def _cards(state: State, seat: int) -> Pile:
    """Those that can be added to a throw that stands."""
    cards = effects.playable(state, seat, "hit" if hits.last_throw(state).hit else "miss")
    charmed = state.heroes[seat].charmed
    return plus(cards, *charmed) if charmed else cards


@lru_cache(maxsize=1_024)
def _with_any_of(
    cards: Pile, symbol: Symbol = "none", colour: Colour | None = None, target: int | None = None
) -> Sequence[ResolveThrow]:
    """One use of the symbol, with each selection of the cards."""
    return tuple(ResolveThrow(symbol, colour, target, some) for some in selections(cards))


class ChooseResolution(Choice[ResolveThrow], frozen=True, tag="resolve_throw"):
    """The thrower chooses the ability and the cards that go with a throw."""

    rule: ClassVar[str] = "DF-41"

    def offers(self, state: State) -> list[ResolveThrow]:
        seat, throw = self.seat, hits.last_throw(state)
        cards = _cards(state, seat)
        offers = [*_with_any_of(cards)]
        if throw.observation.face == "hero":
            if state.options.fire:
                offers += _with_any_of(cards, "xp")
            for colour in COLOURS:
                if throw.die not in (colour, "white", "fire") or colour in state.heroes[seat].scars:
                    continue
                ability = state.sheet(seat).ability(colour)
                if effects.is_usable(state, seat, ability):
                    addable = () if EFFECTS[ability.effect].throws_again == "instead" else cards
                    for target in effects.targets(state, ability):
                        offers += _with_any_of(addable, "ability", colour, target)
        if (rerolls := effects.playable(state, seat, "reroll")) and hits.may_reroll(state, seat):
            offers += [ResolveThrow(cards=(card,)) for card in distinct(rerolls)]
        return offers

    def answer(self, play: FighterPlay, action: ResolveThrow) -> None:
        _resolve(play, self.seat, action)


def _resolve(play: FighterPlay, seat: int, choice: ResolveThrow) -> None:
    throw = hits.last_throw(play.state)
    used = _spend(play, seat, choice)
    hooks = [EFFECTS[does.effect] for _, does in used]
    again = [one.throws_again for one in hooks]
    if "instead" in again:
        play.then(throwing.Fly(seat))
        return
    further = {"afterwards": throwing.Fly(seat), "fire_die": throwing.ThrowFireDie(seat)}
    play.then(turns.EndCheck(seat), *(further[how] for how in again if how))
    pack, weapons = play.state.pack, hits.declared(play.state).weapons if throw.hit else ()
    bonuses = [(weapon, pack.card[weapon].bonus) for weapon in weapons]
    bonuses += effects.lasting_bonuses(pack.card[c] for c in play.state.heroes[seat].equipment)
    parts = [
        *effects.damage_parts(play.state.combat, throw, bonuses, used),
        ("fire_die", _FIRE_FACE.get(throw.observation.face, 0)),
        *((card, pack.monster[card].damage) for card in choice.cards if card in pack.monster),
    ]
    dealt = life.hurt_monster(play, "DF-42", *parts)
    if hits.kills_outright(throw) and choice.symbol != "xp":
        play.emit(KilledOutright("DF-37", seat))
    for one in hooks:
        one.after_damage(play, seat if choice.target is None else choice.target, dealt)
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
    life.burn(play, throw.seat, play.state.specials.burning)
