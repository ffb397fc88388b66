"""The party: its heroes, leader, route and treasury."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.content import Colour, RoomName
from dungeonlog.core.games.dungeon_fighter.state import TOAD_RELIEF, State, Wealth
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    called,
    map_called,
)
from dungeonlog.rules import N_, Fact, GameEnded, plus, series, spoken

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
_AMOUNTS = {"gold": terms.gold, "white_dice": terms.white_dice, "xp": terms.xp}
_GAIN = N_("The party gains {amount}, and has {total}.")
_GAINS = {
    "DF-29": N_("The party finds {amount} in the room, and has {total}."),
    "DF-51": N_("The party earns {amount} for the dice that it did not throw, and has {total}."),
    "DF-56": N_("The party loots {amount}, and has {total}."),
    "DF-59": N_("The party buys {amount} for 2 gold, and has {total}."),
    "DF-71": N_("The party takes {amount} for the hero symbol, and has {total}."),
    "DF-108": N_("The party gains {amount} by training, and has {total}."),
}
_LOSS = N_("The party spends {amount}, and has {total} left.")
_LOSSES = {"DF-14": N_("The monster steals {amount}, and the party has {total} left.")}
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


class HeroChosen(Fact[State], frozen=True, tag="hero_chosen"):
    """A seat took a hero."""

    seat: int
    hero: str
    name: str

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, id=self.hero)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} plays {hero}.", name=names[self.seat], hero=self.name)


class MapsLaid(Fact[State], frozen=True, tag="maps_laid"):
    """The three levels of the dungeon."""

    minor: ClassVar[bool] = True

    maps: tuple[str, ...]

    def reduce(self, state: State) -> State:
        return replace(state, maps=self.maps)

    def tell(self, names: FighterNarrator) -> str:
        known = names.pack.map
        maps = series(
            map_called(known[side]) if side in known else spoken(side) for side in self.maps
        )
        return tr("The dungeon's levels are {maps}.", maps=maps)


class LeaderNamed(Fact[State], frozen=True, tag="leader_named"):
    """This seat makes the party's decisions."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, leader=self.seat)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} leads the party.", name=names[self.seat])


class StarterNamed(Fact[State], frozen=True, tag="starter_named"):
    """This seat has the first turn of the next fight."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, starter=self.seat)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} will start the next fight.", name=names[self.seat])


class RoomEntered(Fact[State], frozen=True, tag="room_entered"):
    """The party moved on."""

    level: int
    room: RoomName
    kind: str

    def reduce(self, state: State) -> State:
        return replace(state, path=(*state.path, self.room))

    def tell(self, names: FighterNarrator) -> str:
        return tr(_ENTRANCES.get(self.kind, _ENTRANCES["plain"]), room=self.room, level=self.level)


class TreasuryChanged(Fact[State], frozen=True, tag="treasury_changed"):
    """The party gained or spent gold, white dice or XP, and now has `total`."""

    what: Wealth
    change: int
    total: int

    def reduce(self, state: State) -> State:
        return replace(state, treasury=replace(state.treasury, **{self.what: self.total}))

    def tell(self, names: FighterNarrator) -> str:
        reasons, otherwise = (_GAINS, _GAIN) if self.change > 0 else (_LOSSES, _LOSS)
        if self.rule == "DF-59" and self.what == "gold" and not self.is_minor(names):
            message = N_("The party pays {amount} for healing, and has {total} left.")
        else:
            message = reasons.get(self.rule, otherwise)
        return tr(message, amount=_AMOUNTS[self.what](abs(self.change)), total=self.total)

    def is_minor(self, names: FighterNarrator) -> bool:
        """A price is told with what it buys, but healing has no one fact to tell it."""
        if self.rule == "DF-59" and self.what == "gold":
            return not any(type(fact) is HeroHealed for fact in names.later[:1])
        return self.rule in ("DF-73", "DF-78")


class HeroHurt(Fact[State], frozen=True, tag="hero_hurt"):
    """A hero lost life. `damage` counts in full, even beyond the life that he had."""

    seat: int
    damage: int
    life: int
    cause: str

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, life=self.life)

    def tell(self, names: FighterNarrator) -> str:
        name, damage = names[self.seat], terms.damage(self.damage)
        if self.cause != "miss":
            return tr(_HURTS.get(self.cause, _HURT), name=name, damage=damage, life=self.life)
        context = names.context
        card = names.pack.monster.get(context.monster or "")
        if card is None:
            return tr(_HURT, name=name, damage=damage, life=self.life)
        if card.damage == self.damage:
            return tr(
                "{monster:The} strikes back: {name} takes {damage}, and has {life} life left.",
                monster=called(card),
                name=name,
                damage=damage,
                life=self.life,
            )
        toad = TOAD_RELIEF * context.toad
        armour = card.damage - toad - self.damage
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
            life=self.life,
        )


class HeroHealed(Fact[State], frozen=True, tag="hero_healed"):
    """A hero regained life."""

    seat: int
    healed: int
    life: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, life=self.life)

    def tell(self, names: FighterNarrator) -> str:
        if self.rule == "DF-29":
            return tr(
                "{name} regains {n} life at the fountain, and has {life}.",
                name=names[self.seat],
                n=self.healed,
                life=self.life,
            )
        return tr(
            "{name} regains {n} life, and has {life}.",
            name=names[self.seat],
            n=self.healed,
            life=self.life,
        )


class HeroFainted(Fact[State], frozen=True, tag="hero_fainted"):
    """A hero fainted, and lost his burn tokens."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state.with_hero(self.seat, burn=0), anyone_fainted=True)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} faints, and is out of this fight.", name=names[self.seat])


class HeroScarred(Fact[State], frozen=True, tag="hero_scarred"):
    """A hero revived, with one ability covered for good."""

    seat: int
    colour: Colour
    life: int

    def reduce(self, state: State) -> State:
        scars = (*state.heroes[self.seat].scars, self.colour)
        return state.with_hero(self.seat, scars=scars, life=self.life)

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{name} revives with {life} life, and loses {ability:the} to a scar.",
            name=names[self.seat],
            life=self.life,
            ability=terms.ABILITIES[self.colour],
        )


class HeroEliminated(Fact[State], frozen=True, tag="hero_eliminated"):
    """A hero is out. His equipment went to the pool, and his other cards were discarded."""

    seat: int

    def reduce(self, state: State) -> State:
        hero = state.heroes[self.seat]
        return replace(
            state.with_hero(self.seat, eliminated=True, equipment=(), powers=(), charmed=()),
            pool=plus(state.pool, *hero.equipment),
            power=state.power.discarding(*hero.powers),
            beaten=plus(state.beaten, *hero.charmed),
        )

    def tell(self, names: FighterNarrator) -> str:
        return tr("A third scar eliminates {name}.", name=names[self.seat])


class SeatResigned(Fact[State], frozen=True, tag="seat_resigned"):
    """A seat gave up. Its hero stays, in the next seat's hands."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, resigned=(*state.resigned, self.seat))

    def tell(self, names: FighterNarrator) -> str:
        if any(isinstance(fact, GameEnded) for fact in names.later[:1]):
            return tr("{name} leaves the game.", name=names[self.seat])
        return tr(
            "{name} leaves the game. The next player takes over that hero.", name=names[self.seat]
        )


class Scored(Fact[State], frozen=True, tag="scored"):
    """The parts of a winning party's score, and its rank from 1 to 10."""

    difficulty: int
    players: int
    white_dice: int
    gold: int
    never_fainted: int
    scars: int
    eliminated: int
    total: int
    rank: int

    def tell(self, names: FighterNarrator) -> str:
        parts = (
            (N_("{points} for the difficulty"), self.difficulty),
            (N_("{points} for the number of heroes"), self.players),
            (N_("{points} for white dice"), self.white_dice),
            (N_("{points} for gold"), self.gold),
            (N_("{points} as nobody fainted"), self.never_fainted),
            (N_("{points} for scars"), self.scars),
            (N_("{points} for eliminated heroes"), self.eliminated),
        )
        signed = ((part, f"{points:+}") for part, points in parts if points)
        counted = series(tr(part, points=points) for part, points in signed)
        return tr(
            "The party scores {total}: {parts}. That is rank {rank}, where 10 is the best.",
            total=self.total,
            parts=counted,
            rank=self.rank,
        )
