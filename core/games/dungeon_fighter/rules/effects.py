"""What an ability, power or item does at once: DF-7 to DF-9, DF-113 and DF-114."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.content import Effect
from dungeonlog.core.games.dungeon_fighter.facts.monsters import BurnChanged
from dungeonlog.core.games.dungeon_fighter.facts.turns import EffectNoted
from dungeonlog.core.games.dungeon_fighter.rules import burning, life, monsters, tosses, treasury
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay, player_of
from dungeonlog.core.games.dungeon_fighter.state import State

PICKPOCKET_GOLD = 2
_NEEDS_A_TARGET = ("divine", "heal_one", "beer")


def targets(state: State, effect: Effect) -> Sequence[int | None]:
    return state.conscious if effect.effect in _NEEDS_A_TARGET else [None]


def take_effect(play: FighterPlay, seat: int, effect: Effect, target: int | None = None) -> None:
    """Effects that alter a throw's damage are not here: `damage` reads those."""
    chosen = seat if target is None else target
    match effect.effect:
        case "fury":
            life.drain(play, "DF-7", seat, 1, "fury")
        case "heal_one":
            life.heal(play, "DF-7", [chosen], effect.n)
        case "heal_all":
            life.heal(play, "DF-7", play.state.conscious, effect.n)
        case "pickpocket":
            treasury.change(play, "DF-7", "gold", PICKPOCKET_GOLD)
        case "song":
            treasury.change(play, "DF-7", "gold", -1)
            play.emit(EffectNoted("DF-7", seat, "song"))
        case "track" | "toad" | "beer" | "charm" | "theft" | "reroll" | "burst" as lasting:
            play.emit(EffectNoted("DF-7", chosen, lasting))
        case "sacrifice":
            life.hurt(play, "DF-113", play.state.leader, 1, "sacrifice")
            burning.burn(play, None, effect.n)
        case "burn":
            burning.burn(play, None, effect.n)
        case "strike":
            life.hurt_monster(play, "DF-9", ("strike", effect.n))
        case "fireball":
            play.then(tosses.Toss(seat, "fireball"))
        case "douse":
            for alight in (s for s, hero in enumerate(play.state.heroes) if hero.burn):
                play.emit(BurnChanged("DF-9", alight, 0))
        case "peek_monster":
            monsters.peek(play, player_of(play.state, seat), monsters.next_level(play.state))
        case "peek_boss":
            monsters.peek(play, player_of(play.state, seat), None)
