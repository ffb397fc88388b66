"""The party: its heroes, leader, route and treasury."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.content import Colour, RoomName
from dungeonlog.core.games.dungeon_fighter.model.state import State, Wealth
from dungeonlog.rules import Fact, plus


class HeroChosen(Fact[State], frozen=True, tag="hero_chosen"):
    """A seat took a hero."""

    seat: int
    hero: str
    """The id of the hero's sheet."""
    name: str
    """The hero's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, id=self.hero)


class MapsLaid(Fact[State], frozen=True, tag="maps_laid"):
    """The three levels of the dungeon."""

    minor: ClassVar[bool] = True

    maps: tuple[str, ...]
    """Their ids, in the order in which the party crosses them."""

    def reduce(self, state: State) -> State:
        return replace(state, maps=self.maps)


class LeaderNamed(Fact[State], frozen=True, tag="leader_named"):
    """This seat makes the party's decisions."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, leader=self.seat)


class StarterNamed(Fact[State], frozen=True, tag="starter_named"):
    """This seat has the first turn of the next fight."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, starter=self.seat)


class RoomEntered(Fact[State], frozen=True, tag="room_entered"):
    """The party moved on."""

    level: int
    """Which of the three maps, from 1."""
    room: RoomName
    """Its name on that map."""
    kind: str
    """That of the room, such as `dangerous`, `well` or `shop`."""

    def reduce(self, state: State) -> State:
        return replace(state, path=(*state.path, self.room))


class PartyMoved(Fact[State], frozen=True, tag="party_moved"):
    """A correction put the party in another room, in place of the last that it entered."""

    room: RoomName
    """Its name on the same map."""

    def reduce(self, state: State) -> State:
        return replace(state, path=(*state.path[:-1], self.room))


class TreasuryChanged(Fact[State], frozen=True, tag="treasury_changed"):
    """The party gained or spent gold, white dice or XP, and now has `total`."""

    what: Wealth
    """The field of the state's `treasury` that changed."""
    change: int
    """Below zero if it was spent or lost."""
    total: int
    """How much of it the party has now."""

    def reduce(self, state: State) -> State:
        return replace(state, treasury=replace(state.treasury, **{self.what: self.total}))


class HeroHurt(Fact[State], frozen=True, tag="hero_hurt"):
    """A hero lost life. `damage` counts in full, even beyond the life that he had."""

    seat: int
    damage: int
    """In full, even beyond the life that he had."""
    life: int
    """What he has left. At 0 he faints."""
    cause: str
    """An id for what hurt him, such as `miss`, `critical`, `burn` or `explosion`."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, life=self.life)


class HeroHealed(Fact[State], frozen=True, tag="hero_healed"):
    """A hero regained life."""

    seat: int
    healed: int
    """How much life he regained."""
    life: int
    """What he has now."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, life=self.life)


class HeroFainted(Fact[State], frozen=True, tag="hero_fainted"):
    """A hero fainted, and lost his burn tokens."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state.with_hero(self.seat, burn=0), anyone_fainted=True)


class HeroScarred(Fact[State], frozen=True, tag="hero_scarred"):
    """A hero revived, with one ability covered for good."""

    seat: int
    colour: Colour
    """That of the ability which he can no longer use."""
    life: int
    """His new maximum, at which he revives."""

    def reduce(self, state: State) -> State:
        scars = (*state.heroes[self.seat].scars, self.colour)
        return state.with_hero(self.seat, scars=scars, life=self.life)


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


class SeatResigned(Fact[State], frozen=True, tag="seat_resigned"):
    """A seat gave up. Its hero stays, in the next seat's hands."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, resigned=(*state.resigned, self.seat))


class Scored(Fact[State], frozen=True, tag="scored"):
    """The parts of a winning party's score, and its rank from 1 to 10."""

    difficulty: int
    """The bonus in the pack's difficulty table (DF-23)."""
    players: int
    """1 for each seat."""
    white_dice: int
    """2 for each one in the treasury."""
    gold: int
    """1 for each full 2 gold."""
    never_fainted: int
    """5 if no hero ever fainted, and otherwise 0."""
    scars: int
    """-1 for each scar of a hero who is still in the party."""
    eliminated: int
    """-5 for each eliminated hero."""
    total: int
    """The sum of the parts, which is each winner's score."""
    rank: int
    """From 1, for a total of 0 or less, to 10, for 40 or more."""
