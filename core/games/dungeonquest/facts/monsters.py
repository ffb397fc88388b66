"""Monster tokens, and how a fight begins and ends."""

from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.board import Cell
from dungeonlog.core.games.dungeonquest.catalogue import tr
from dungeonlog.core.games.dungeonquest.content import HeroSheet, MonsterKind
from dungeonlog.core.games.dungeonquest.facts.combat import damage_taken
from dungeonlog.core.games.dungeonquest.facts.turns import Waited
from dungeonlog.core.games.dungeonquest.narrator import (
    QuestNarrator,
    fighter_of,
    just_after,
    just_before,
)
from dungeonlog.core.games.dungeonquest.state import Corner, Fight, Fighter, Lurker, State, Token
from dungeonlog.rules import N_, Fact, Pile, minus

_OUTCOMES = {
    "won": N_("{name} wins the fight against {foe:the}."),
    "lost": N_("{name} loses the fight against {foe:the}."),
    "escaped": N_("{name} escapes from {foe:the}."),
    "cancelled": N_("{name} sends {foe:the} away."),
    "broken_off": N_("The fight between {name} and {foe:the} is broken off, with no winner."),
}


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
    kind: str
    life: int
    origin: Cell | None

    def reduce(self, state: State) -> State:
        token, at = Token(self.kind, self.life), state.heroes[self.seat].at
        lurker = state.lurker(at) if self.origin == at else None
        foe = _fighter(self.keeper, state.pack.monster[self.kind])
        return _begin(_lift(state, token, self.origin), self.seat, foe, lurker or Lurker(at, token))

    def tell(self, names: QuestNarrator) -> str:
        monster = names.pack.monster_noun[self.kind]
        if self.keeper is None:
            return tr(
                "{name} faces {monster:the}, which has {life} life.",
                name=names[self.seat],
                monster=monster,
                life=self.life,
            )
        return tr(
            "{name} faces {monster:the}. {keeper} plays it, and alone knows that it has {life} "
            "life.",
            name=names[self.seat],
            monster=monster,
            keeper=names[self.keeper],
            life=self.life,
        )

    def tell_covered(self, names: QuestNarrator) -> str:
        keeper = names.of(() if self.keeper is None else [self.keeper])
        return tr(
            "{name} faces {monster:the}. {keeper} plays it.",
            name=names[self.seat],
            monster=names.pack.monster_noun[self.kind],
            keeper=keeper,
        )


class DuelBegan(Fact[State], frozen=True, tag="duel_began"):
    """A hero attacked another."""

    seat: int
    defender: int

    def reduce(self, state: State) -> State:
        return _begin(state, self.seat, _fighter(self.defender, state.sheet(self.defender)), None)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} attacks {defender} in a duel.",
            name=names[self.seat],
            defender=names[self.defender],
        )


class KeeperChanged(Fact[State], frozen=True, tag="keeper_changed"):
    """Another seat, or none, took over the monster, and saw its life and cards."""

    public: ClassVar[tuple[str, ...]] = ("keeper",)

    keeper: int | None
    life: int
    hand: Pile
    pick: str | None

    def reduce(self, state: State) -> State:
        return state.with_fighter("foe", seat=self.keeper)

    def tell(self, names: QuestNarrator) -> str:
        life = tr("It has {life} life when unhurt.", life=self.life)
        return f"{self.tell_covered(names)} {life}"

    def tell_covered(self, names: QuestNarrator) -> str:
        monster = fighter_of(names.context.foe, names)
        if self.keeper is None:
            return tr("Nobody is left to play {monster:the}.", monster=monster)
        return tr("{keeper} now plays {monster:the}.", keeper=names[self.keeper], monster=monster)


class EscapeCardDrawn(Fact[State], frozen=True, tag="escape_card_drawn"):
    """A side showed a power card for an escape, and cannot use it in the combat."""

    corner: Corner
    card: str
    escape: int

    def reduce(self, state: State) -> State:
        powers = minus(state.combat.corner(self.corner).powers, self.card)
        return state.with_fighter(self.corner, powers=powers)

    def tell(self, names: QuestNarrator) -> str:
        fighter = fighter_of(names.context.side(self.corner), names)
        if self.corner == "hero":
            return tr(
                "{fighter:The} tries to escape, and draws a power card with escape value {value}.",
                fighter=fighter,
                value=self.escape,
            )
        if not isinstance(own := just_before(names), EscapeCardDrawn):
            return tr(
                "The escape fails, and {fighter:the} strikes with a power card.", fighter=fighter
            )
        if self.escape > own.escape:
            return tr(
                "{fighter:The} draws {value}, above {own}: the escape fails.",
                fighter=fighter,
                value=self.escape,
                own=own.escape,
            )
        return tr(
            "{fighter:The} draws {value}, not above {own}: the escape succeeds.",
            fighter=fighter,
            value=self.escape,
            own=own.escape,
        )


class MonsterHurt(Fact[State], frozen=True, tag="monster_hurt"):
    """A strike or a die took life from the monster, for this meeting."""

    damage: int

    def reduce(self, state: State) -> State:
        return state.with_fight(hurt=state.combat.hurt + self.damage)

    def tell(self, names: QuestNarrator) -> str:
        return damage_taken(names.context.foe, self.damage, names)


class MonsterKilled(Fact[State], frozen=True, tag="monster_killed"):
    """The monster died, and everyone read its life."""

    seat: int
    kind: str
    life: int

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{name} kills {monster:the}, which had {life} life.",
            name=names[self.seat],
            monster=names.pack.monster_noun[self.kind],
            life=self.life,
        )


Outcome: TypeAlias = Literal["won", "lost", "escaped", "cancelled", "broken_off"]


class FightEnded(Fact[State], frozen=True, tag="fight_ended"):
    """All combat cards went back. The token `stays` in the chamber, or returned to the pool."""

    seat: int
    outcome: Outcome
    stays: bool

    def reduce(self, state: State) -> State:
        monster, state = state.combat.monster, replace(state, fight=None)
        if monster is None:
            return state
        if self.stays:
            return replace(state, lurkers=(*state.lurkers, monster))
        return replace(state, pool=tuple(sorted((*state.pool, monster.token))))

    def tell(self, names: QuestNarrator) -> str:
        side = names.context.foe
        message, foe = _OUTCOMES[self.outcome], fighter_of(side, names)
        if self.rule == "DQ-88":
            message = N_("{name} wins this round too, and escapes from {foe:the}.")
        said = [tr(message, name=names[self.seat], foe=foe)]
        if self.stays:
            said.append(tr("{foe:The} stays in the chamber.", foe=foe))
        return " ".join(said)

    def is_minor(self, names: QuestNarrator) -> bool:
        return isinstance(just_before(names), MonsterKilled)


class ServantActed(Fact[State], frozen=True, tag="servant_acted"):
    """A dead hero's player took a turn, which freed the token that was moved last."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, lurkers=tuple(Lurker(one.cell, one.token) for one in state.lurkers))

    def tell(self, names: QuestNarrator) -> str:
        return tr("{name}, whose hero is dead, serves the dragon.", name=names[self.seat])

    def is_minor(self, names: QuestNarrator) -> bool:
        return isinstance(just_after(names), Waited)


class TokenPlaced(Fact[State], frozen=True, tag="token_placed"):
    """A servant put a token on a cell, from `origin` or the pool, without reading its life."""

    public: ClassVar[tuple[str, ...]] = ("kind", "origin", "cell", "moved")

    kind: str
    life: int
    origin: Cell | None
    cell: Cell
    moved: bool

    def reduce(self, state: State) -> State:
        token = Token(self.kind, self.life)
        state = _lift(state, token, self.origin)
        return replace(state, lurkers=(*state.lurkers, Lurker(self.cell, token, self.moved)))

    def tell(self, names: QuestNarrator) -> str:
        life = tr("It has {life} life when unhurt.", life=self.life)
        return f"{self.tell_covered(names)} {life}"

    def tell_covered(self, names: QuestNarrator) -> str:
        monster = names.pack.monster_noun[self.kind]
        if self.origin is None:
            return tr("{monster:A} appears at {cell}.", monster=monster, cell=self.cell)
        return tr(
            "{monster:The} moves from {origin} to {cell}.",
            monster=monster,
            origin=self.origin,
            cell=self.cell,
        )
