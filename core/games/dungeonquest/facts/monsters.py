"""Monster tokens, and how a fight begins and ends."""

from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.content import HeroSheet, MonsterKind
from dungeonlog.core.games.dungeonquest.model.state import (
    Corner,
    Fight,
    Fighter,
    Lurker,
    State,
    Token,
)
from dungeonlog.rules import Fact, Pile, minus


def _lift(state: State, token: Token, origin: Cell | None) -> State:
    """Take a token from a cell, or else from the pool."""
    if origin is None:
        return replace(state, pool=minus(state.pool, token))
    return replace(state, lurkers=tuple(one for one in state.lurkers if one.cell != origin))


def _fighter(seat: int | None, owner: HeroSheet | MonsterKind) -> Fighter:
    return Fighter(seat=seat, powers=tuple(sorted([card.id for card in owner.powers])))


def _begin(state: State, seat: int, foe: Fighter, monster: Lurker | None) -> State:
    deck = state.pack.full_combat_deck
    hero = _fighter(seat, state.sheet(seat))
    return replace(state, fight=Fight(seat=seat, monster=monster, hero=hero, foe=foe, deck=deck))


class MonsterMet(Fact[State], frozen=True, tag="monster_met"):
    """A hero met a token, from `origin` or the pool. Only its `keeper` reads its life."""

    public: ClassVar[tuple[str, ...]] = ("seat", "keeper", "kind", "origin")

    seat: int
    keeper: int | None
    """The seat that plays the monster. Null if nobody does."""
    kind: str
    """The id of its kind among the pack's `monsters`."""
    life: int
    """The number on the token: the damage that kills the monster."""
    origin: Cell | None
    """The cell that the token was taken from. Null for the pool."""

    def reduce(self, state: State) -> State:
        token, at = Token(self.kind, self.life), state.heroes[self.seat].at
        lurker = state.lurker(at) if self.origin == at else None
        foe = _fighter(self.keeper, state.pack.monster[self.kind])
        return _begin(_lift(state, token, self.origin), self.seat, foe, lurker or Lurker(at, token))


class DuelBegan(Fact[State], frozen=True, tag="duel_began"):
    """A hero attacked another."""

    seat: int
    """The attacker, who is the fight's `hero`."""
    defender: int
    """The seat that is the fight's `foe`."""

    def reduce(self, state: State) -> State:
        return _begin(state, self.seat, _fighter(self.defender, state.sheet(self.defender)), None)


class KeeperChanged(Fact[State], frozen=True, tag="keeper_changed"):
    """Another seat, or none, took over the monster, and saw its life and cards."""

    public: ClassVar[tuple[str, ...]] = ("keeper",)

    keeper: int | None
    """The seat that plays the monster from now on. Null if nobody does."""
    life: int
    """The number on the token: the damage that kills the monster."""
    hand: Pile
    """The ids of the monster's cards."""
    pick: str | None
    """The id of the card that it has laid face down, or null."""

    def reduce(self, state: State) -> State:
        return state.with_fighter("foe", seat=self.keeper)


class EscapeCardDrawn(Fact[State], frozen=True, tag="escape_card_drawn"):
    """A side showed a power card for an escape, and cannot use it in the combat."""

    corner: Corner
    """Which side of the state's `fight` drew it."""
    card: str
    """The power card's id."""
    escape: int
    """Its escape value. The hero gets away unless his is the lower."""

    def reduce(self, state: State) -> State:
        powers = minus(state.combat.corner(self.corner).powers, self.card)
        return state.with_fighter(self.corner, powers=powers)


class MonsterHurt(Fact[State], frozen=True, tag="monster_hurt"):
    """A strike or a die took life from the monster, for this meeting."""

    damage: int
    """What is added to the fight's `hurt`."""

    def reduce(self, state: State) -> State:
        return state.with_fight(hurt=state.combat.hurt + self.damage)


class MonsterKilled(Fact[State], frozen=True, tag="monster_killed"):
    """The monster died, and everyone read its life."""

    seat: int
    kind: str
    """The id of its kind among the pack's `monsters`."""
    life: int
    """The number on the token: the damage that kills the monster."""


Outcome: TypeAlias = Literal["won", "lost", "escaped", "cancelled", "broken_off"]


class FightEnded(Fact[State], frozen=True, tag="fight_ended"):
    """All combat cards went back. The token `stays` in the chamber, or returned to the pool."""

    seat: int
    outcome: Outcome
    """How it went for the fight's `hero`."""
    stays: bool
    """The monster's token remains in the chamber, with its full life."""

    def reduce(self, state: State) -> State:
        monster, state = state.combat.monster, replace(state, fight=None)
        if monster is None:
            return state
        if self.stays:
            return replace(state, lurkers=(*state.lurkers, monster))
        return replace(state, pool=tuple(sorted((*state.pool, monster.token))))


class ServantActed(Fact[State], frozen=True, tag="servant_acted"):
    """A dead hero's player took a turn, which freed the token that was moved last."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, lurkers=tuple(Lurker(one.cell, one.token) for one in state.lurkers))


class TokenPlaced(Fact[State], frozen=True, tag="token_placed"):
    """A servant put a token on a cell, from `origin` or the pool, without reading its life."""

    public: ClassVar[tuple[str, ...]] = ("kind", "origin", "cell", "moved")

    kind: str
    """The id of its kind among the pack's `monsters`."""
    life: int
    """The number on the token: the damage that kills the monster."""
    origin: Cell | None
    """The cell that the token was taken from. Null for the pool."""
    cell: Cell
    """Where the token now stands."""
    moved: bool
    """It is marked as the token that was moved last (DQ-79)."""

    def reduce(self, state: State) -> State:
        token = Token(self.kind, self.life)
        state = _lift(state, token, self.origin)
        return replace(state, lurkers=(*state.lurkers, Lurker(self.cell, token, self.moved)))
