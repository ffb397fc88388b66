"""Monsters: their piles, and what happens to the one being fought."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.state import Fight, State
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator, monster_fought
from dungeonlog.core.games.dungeon_fighter.words.effects import specials
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    card_name,
)
from dungeonlog.core.games.dungeon_fighter.words.throws import damage_part
from dungeonlog.rules import (
    N_,
    Fact,
    Noun,
    distinct,
    minus,
    plus,
)


def _lift(state: State, level: int, monster: str) -> State:
    """Take the top card off a pile, wherever it is kept."""
    pile = state.piles[level - 1]
    if pile.top:
        return state.with_pile(level, top=None, peeked_by=())
    if pile.unknown:
        return state.with_pile(level, unseen=minus(pile.unseen, monster), unknown=pile.unknown - 1)
    return state.with_pile(level, bottom=pile.bottom[1:])


def _fought(names: FighterNarrator) -> Noun:
    """The last blow is followed by the monster's id, which saves asking for the context."""
    for fact in names.later:
        if type(fact) is FightWon:
            return card_name(names.pack, fact.monster)
    return monster_fought(names)


class MonsterRevealed(Fact[State], frozen=True, tag="monster_revealed"):
    """A fight began, with the top card of a level's pile or, with no level, the boss."""

    level: int | None
    monster: str
    name: str
    life: int

    def reduce(self, state: State) -> State:
        if self.level is None:
            state = replace(state, boss=self.monster, boss_revealed=True)
        else:
            state = _lift(state, self.level, self.monster)
        return replace(state, fight=Fight(monster=self.monster, life=self.life))

    def tell(self, names: FighterNarrator) -> str:
        monster, card = card_name(names.pack, self.monster), names.pack.monster.get(self.monster)
        damage = terms.damage(card.damage if card else 0)
        if self.level is None:
            met = tr(
                "The party meets the boss, {monster:the}, who has {life} life and deals {damage}.",
                monster=monster,
                life=self.life,
                damage=damage,
            )
        else:
            met = tr(
                "The party meets {monster:the}, who has {life} life and deals {damage}.",
                monster=monster,
                life=self.life,
                damage=damage,
            )
        return (
            " ".join([met, *(text for _, text in specials(names.pack, card.specials))])
            if card
            else met
        )


class MonsterPutBack(Fact[State], frozen=True, tag="monster_put_back"):
    """The monster that the party stepped down from went under its pile."""

    level: int
    monster: str

    def reduce(self, state: State) -> State:
        return state.with_pile(
            self.level, bottom=(*state.piles[self.level - 1].bottom, self.monster)
        )

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{monster:The} goes back under its pile.", monster=card_name(names.pack, self.monster)
        )


class Peeked(Fact[State], frozen=True, tag="peeked"):
    """A seat looked at the top card of a level's pile or, with no level, at the boss."""

    public: ClassVar[tuple[str, ...]] = ("seat", "level")

    seat: int
    level: int | None
    monster: str
    name: str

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

    def tell(self, names: FighterNarrator) -> str:
        name, monster = names[self.seat], card_name(names.pack, self.monster)
        if self.level:
            return tr(
                "{name} looks at the next monster: {monster:the}.", name=name, monster=monster
            )
        return tr("{name} looks at the boss: {monster:the}.", name=name, monster=monster)

    def tell_covered(self, names: FighterNarrator) -> str:
        if self.level:
            return tr("{name} looks at the next monster.", name=names[self.seat])
        return tr("{name} looks at the boss.", name=names[self.seat])


class DamagePart(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """So much damage from a zone, an effect or a card."""

    source: str
    damage: int


class MonsterHurt(Fact[State], frozen=True, tag="monster_hurt"):
    """The monster lost life. `parts` are what the damage was made of."""

    damage: int
    life: int
    parts: tuple[DamagePart, ...]

    def reduce(self, state: State) -> State:
        return state.with_fight(life=self.life)

    def tell(self, names: FighterNarrator) -> str:
        if self.rule == "DF-103":
            return tr(
                "{monster:The} takes {damage} from a burn token, and has {life} life left.",
                monster=_fought(names),
                damage=terms.damage(self.damage),
                life=self.life,
            )
        parts = [
            damage_part(names.pack, part.source, part.damage, first=not place)
            for place, part in enumerate(self.parts)
        ]
        return tr(
            N_("{monster:The} takes {damage}: {parts}. It has {life} life left.")
            if self.life
            else N_("{monster:The} takes {damage}: {parts}."),
            monster=_fought(names),
            damage=terms.damage(self.damage),
            parts=", ".join(parts),
            life=self.life,
        )


class KilledOutright(Fact[State], frozen=True, tag="killed_outright"):
    """A bullseye with the hero symbol killed the monster."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(life=0)

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "A bullseye with the hero symbol: {name} kills {monster:the} outright.",
            name=names[self.seat],
            monster=_fought(names),
        )


class MonsterHealed(Fact[State], frozen=True, tag="monster_healed"):
    """The monster regained life."""

    healed: int
    life: int

    def reduce(self, state: State) -> State:
        return state.with_fight(life=self.life)

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{monster:The} regenerates {n} life, and has {life}.",
            monster=_fought(names),
            n=self.healed,
            life=self.life,
        )


class BurnChanged(Fact[State], frozen=True, tag="burn_changed"):
    """A hero, or with no seat the monster, now has so many burn tokens."""

    seat: int | None
    tokens: int

    def reduce(self, state: State) -> State:
        if self.seat is None:
            return state.with_fight(burn=self.tokens)
        return state.with_hero(self.seat, burn=self.tokens)

    def tell(self, names: FighterNarrator) -> str:
        tokens, is_lit = terms.burn_tokens(self.tokens), self.rule == "DF-101"
        if self.seat is None and is_lit:
            return tr(
                "{monster:The} is on fire, with {tokens}.", monster=_fought(names), tokens=tokens
            )
        if self.seat is None:
            return tr("The monster has {tokens} left.", tokens=tokens)
        if is_lit:
            return tr(
                "{name} catches fire from the monster, and has {tokens}.",
                name=names[self.seat],
                tokens=tokens,
            )
        if self.tokens:
            return tr("{name} has {tokens} left.", name=names[self.seat], tokens=tokens)
        return tr("{name} has no burn token left.", name=names[self.seat])

    def is_minor(self, names: FighterNarrator) -> bool:
        """A token that burns away is told by its damage."""
        return self.rule in ("DF-102", "DF-103")


class FightWon(Fact[State], frozen=True, tag="fight_won"):
    """The monster is beaten, and the tiles and its tokens left. Its `charmer` keeps its card."""

    monster: str
    charmer: int | None

    def reduce(self, state: State) -> State:
        state = replace(state, fight=None)
        if self.charmer is None:
            return replace(state, beaten=plus(state.beaten, self.monster))
        return state.with_hero(
            self.charmer, charmed=plus(state.heroes[self.charmer].charmed, self.monster)
        )

    def tell(self, names: FighterNarrator) -> str:
        monster = card_name(names.pack, self.monster)
        if self.charmer is None:
            return tr("{monster:The} is beaten.", monster=monster)
        return tr(
            "{monster:The} is beaten, and follows {name}, charmed.",
            monster=monster,
            name=names[self.charmer],
        )
