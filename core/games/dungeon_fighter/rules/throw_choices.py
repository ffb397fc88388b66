"""What a thrower may choose once his die has fallen: DF-39, DF-40, DF-44, DF-61 and DF-71."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.actions import ResolveThrow, Symbol
from dungeonlog.core.games.dungeon_fighter.content import COLOURS, Colour, Effect, EffectKind
from dungeonlog.core.games.dungeon_fighter.rules import effects, equipment, hits, resolving
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay
from dungeonlog.core.games.dungeon_fighter.state import State
from dungeonlog.rules import Pile, distinct, plus, selections

_NEEDS_A_HIT = ("extra", "focus", "fury", "divine", "burst")


def _may_reroll(state: State, seat: int) -> bool:
    """A throw that can kill outright is not rerolled (DF-40)."""
    return state.heroes[seat].conscious and not hits.kills_outright(hits.last_throw(state))


def _is_usable(state: State, seat: int, ability: Effect) -> bool:
    hit, hero = hits.last_throw(state).hit, state.heroes[seat]
    match ability.effect:
        case kind if kind in _NEEDS_A_HIT and not hit:
            return False
        case "no_damage":
            return not hit
        case "sworn":
            return ability.against == state.monster.type
        case "fury":
            return hero.life >= 2
        case "song":
            return state.treasury.gold >= 1
        case "sacrifice":
            return state.heroes[state.leader].conscious
        case "reroll":
            return _may_reroll(state, seat) and not state.combat.rerolled
        case "burst":
            return hero.conscious and not state.combat.burst
    return True


def _cards(state: State, seat: int) -> Pile:
    """Those that can be added to a throw that stands."""
    kinds: tuple[EffectKind, ...] = (
        ("extra",) if hits.last_throw(state).hit else ("no_damage", "burn")
    )
    cards, charmed = equipment.carried(state, seat, *kinds), state.heroes[seat].charmed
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
                if _is_usable(state, seat, ability):
                    addable = () if ability.effect == "reroll" else cards
                    for target in effects.targets(state, ability):
                        offers += _with_any_of(addable, "ability", colour, target)
        if (rerolls := equipment.carried(state, seat, "reroll")) and _may_reroll(state, seat):
            offers += [ResolveThrow(cards=(card,)) for card in distinct(rerolls)]
        return offers

    def answer(self, play: FighterPlay, action: ResolveThrow) -> None:
        resolving.resolve(play, self.seat, action)
