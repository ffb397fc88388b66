"""After a won fight, in the order of DF-57: also DF-29, DF-51 to DF-56, and DF-108."""

from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.facts import party
from dungeonlog.core.games.dungeon_fighter.facts.monsters import FightWon
from dungeonlog.core.games.dungeon_fighter.model.actions import PlaceScar
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS
from dungeonlog.core.games.dungeon_fighter.model.state import FULL_LIFE, LIFE_PER_SCAR, State
from dungeonlog.core.games.dungeon_fighter.rules import (
    arranging,
    endings,
    equipment,
    life,
    powers,
    rooms,
    shop,
    treasury,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.rules import clockwise

MOST_SCARS = 2


def win_fight(play: FighterPlay) -> None:
    """A banned die counts as unused (DF-52), and the tiles go with the fight (DF-87)."""
    state, fight = play.state, play.state.combat
    unused = 0 if fight.recalled else len(COLOURS) - len(fight.used)
    play.emit(FightWon("DF-46", fight.monster, None if state.boss_revealed else fight.charmer))
    if state.boss_revealed:
        endings.win(play)
        return
    treasury.change(play, "DF-56", "gold", state.monster.gold)
    equipment.draw(play, "DF-7", "equipment", fight.thefts, "pool")
    following = (
        state.starter if fight.last_thrower is None else (fight.last_thrower + 1) % state.seats
    )
    fainted = [Revive(seat) for seat in state.party if not state.heroes[seat].conscious]
    play.then(*fainted, TakeRewards(following, unused))


class Revive(Task, frozen=True, tag="revive"):
    """A fainted hero comes round with a scar, or is eliminated."""

    def run(self, play: FighterPlay) -> None:
        if len(play.state.heroes[self.seat].scars) < MOST_SCARS:
            play.then(ChooseScar(self.seat))
            return
        play.emit(party.HeroEliminated("DF-54", self.seat))
        if not play.state.party:
            endings.lose(play, "DF-55", "all_eliminated")
        elif self.seat == play.state.leader:
            play.emit(party.LeaderNamed("DF-26", _first_in_party(play.state, self.seat)))


def _first_in_party(state: State, seat: int) -> int:
    return next(other for other in clockwise(seat, state.seats) if other in state.party)


class ChooseScar(Choice[PlaceScar], frozen=True, tag="place_scar"):
    """A reviving hero chooses the ability that a scar covers."""

    rule: ClassVar[str] = "DF-55"

    def offers(self, state: State) -> list[PlaceScar]:
        return [PlaceScar(c) for c in COLOURS if c not in state.heroes[self.seat].scars]

    def answer(self, play: FighterPlay, action: PlaceScar) -> None:
        revived = play.state.heroes[self.seat].max_life - LIFE_PER_SCAR
        play.emit(party.HeroScarred("DF-54", self.seat, action.colour, revived))


class TakeRewards(Task, frozen=True, tag="take_rewards"):
    """Its seat is the one from which the next starting player is sought."""

    unused_dice: int

    def run(self, play: FighterPlay) -> None:
        leader, room = play.state.leader, play.state.room
        play.emit(party.StarterNamed("DF-57", _first_in_party(play.state, self.seat)))
        treasury.change(play, "DF-51", "white_dice", self.unused_dice)
        sells_powers = room.kind == "shop" and play.state.options.fire
        power_shop = [powers.OpenPowerShop(leader)] if sells_powers else []
        play.then(arranging.Arrange(leader), *power_shop, rooms.MoveOn(leader))
        match room.kind:
            case "well":
                life.heal(play, "DF-29", play.state.party, FULL_LIFE)
            case "gold":
                treasury.change(play, "DF-29", "gold", room.n)
            case "die":
                treasury.change(play, "DF-29", "white_dice", 1)
            case "card":
                equipment.draw(play, "DF-29", "equipment", 1, "pool")
            case "train":
                treasury.change(play, "DF-108", "xp", room.n)
            case "shop":
                shop.open_shop(play)
