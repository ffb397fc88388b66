"""Monsters: their piles, and what happens to the one being fought."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.state import Fight, State
from dungeonlog.rules import Fact, distinct, minus, plus


def _lift(state: State, level: int, monster: str) -> State:
    """Take the top card off a pile, wherever it is kept."""
    pile = state.piles[level - 1]
    if pile.top:
        return state.with_pile(level, top=None, peeked_by=())
    if pile.unknown:
        return state.with_pile(level, unseen=minus(pile.unseen, monster), unknown=pile.unknown - 1)
    return state.with_pile(level, bottom=pile.bottom[1:])


class MonsterRevealed(Fact[State], frozen=True, tag="monster_revealed"):
    """A fight began, with the top card of a level's pile or, with no level, the boss."""

    level: int | None
    """That of the pile, from 1 to 4. Null for the boss."""
    monster: str
    """Its id in the pack."""
    name: str
    """The monster's name, as the pack writes it."""
    life: int
    """What it starts with, and can never heal beyond."""

    def reduce(self, state: State) -> State:
        if self.level is None:
            state = replace(state, boss=self.monster, boss_revealed=True)
        else:
            state = _lift(state, self.level, self.monster)
        return replace(state, fight=Fight(monster=self.monster, life=self.life))


class MonsterPutBack(Fact[State], frozen=True, tag="monster_put_back"):
    """The monster that the party stepped down from went under its pile."""

    level: int
    """That of the pile, from 1 to 4."""
    monster: str
    """Its id in the pack."""

    def reduce(self, state: State) -> State:
        return state.with_pile(
            self.level, bottom=(*state.piles[self.level - 1].bottom, self.monster)
        )


class Peeked(Fact[State], frozen=True, tag="peeked"):
    """A seat looked at the top card of a level's pile or, with no level, at the boss."""

    public: ClassVar[tuple[str, ...]] = ("seat", "level")

    seat: int
    level: int | None
    """That of the pile, from 1 to 4. Null for the boss."""
    monster: str
    """Its id in the pack."""
    name: str
    """The monster's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        if self.level is None:
            peekers = distinct((*state.boss_peeked_by, self.seat))
            return replace(state, boss=self.monster, boss_peeked_by=peekers)
        pile = state.piles[self.level - 1]
        return _lift(state, self.level, self.monster).with_pile(
            self.level,
            top=self.monster,
            peeked_by=distinct((*pile.peeked_by, self.seat)),
            top_was_put_back=pile.top_was_put_back if pile.top else not pile.unknown,
        )


class DamagePart(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """So much damage from a zone, an effect or a card."""

    source: str
    """What dealt it, such as a zone, an effect or a card's id."""
    damage: int
    """Its share of the whole."""


class MonsterHurt(Fact[State], frozen=True, tag="monster_hurt"):
    """The monster lost life. `parts` are what the damage was made of."""

    damage: int
    """In full, even beyond the life that it had."""
    life: int
    """What it has left. At 0 it is beaten."""
    parts: tuple[DamagePart, ...]
    """Where the damage came from."""

    def reduce(self, state: State) -> State:
        return state.with_fight(life=self.life)


class KilledOutright(Fact[State], frozen=True, tag="killed_outright"):
    """A bullseye with the hero symbol killed the monster."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(life=0)


class MonsterHealed(Fact[State], frozen=True, tag="monster_healed"):
    """The monster regained life."""

    healed: int
    """How much life it regained."""
    life: int
    """What it has now."""

    def reduce(self, state: State) -> State:
        return state.with_fight(life=self.life)


class BurnChanged(Fact[State], frozen=True, tag="burn_changed"):
    """A hero, or with no seat the monster, now has so many burn tokens."""

    seat: int | None
    """The burning hero. Null for the monster."""
    tokens: int
    """How many there are now. Each turn one is removed, and deals 1 damage."""

    def reduce(self, state: State) -> State:
        if self.seat is None:
            return state.with_fight(burn=self.tokens)
        return state.with_hero(self.seat, burn=self.tokens)


class FightWon(Fact[State], frozen=True, tag="fight_won"):
    """The monster is beaten, and the tiles and its tokens left. Its `charmer` keeps its card."""

    monster: str
    """Its id in the pack."""
    charmer: int | None
    """The seat of the hero who keeps the monster's card, or null."""

    def reduce(self, state: State) -> State:
        state = replace(state, fight=None)
        if self.charmer is None:
            return replace(state, beaten=plus(state.beaten, self.monster))
        return state.with_hero(
            self.charmer, charmed=plus(state.heroes[self.charmer].charmed, self.monster)
        )
