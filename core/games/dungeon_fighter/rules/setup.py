"""Setup: DF-19, DF-20, DF-21, DF-24 and DF-68."""

from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.facts import party
from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseHero
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import rooms
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay


def set_up(play: FighterPlay) -> None:
    state = play.state
    play.emit(party.MapsLaid("DF-20", _draw_maps(play)))
    leader = state.options.leader
    if leader is None:
        leader = play.pick("leader", range(state.seats))
    play.emit(party.LeaderNamed("DF-24", leader))
    play.emit(party.StarterNamed("DF-24", leader))
    play.then(*map(PickHero, range(state.seats)), rooms.MoveOn(leader))


def _draw_maps(play: FighterPlay) -> tuple[str, ...]:
    """A board is drawn by the id of its first side."""
    state = play.state
    boards = {b.sides[0].id: b.sides for b in state.pack.boards if state.options.fire or not b.fire}
    with_boss = sorted(name for name, sides in boards.items() if any(side.boss for side in sides))
    last = next(side.id for side in boards.pop(play.pick("board", with_boss)) if side.boss)
    levels = []
    for _ in range(2):
        ordinary = [
            side.id for side in boards.pop(play.pick("board", sorted(boards))) if not side.boss
        ]
        levels.append(play.pick("side", ordinary) if len(ordinary) > 1 else ordinary[0])
    return (*levels, last)


class PickHero(Choice[ChooseHero], frozen=True, tag="choose_hero"):
    """A player chooses a hero."""

    rule: ClassVar[str] = "DF-19"

    def offers(self, state: State) -> list[ChooseHero]:
        taken = {hero.id for hero in state.heroes}
        in_game = state.pack.box[state.options.fire].heroes
        return [ChooseHero(hero) for hero in in_game if hero not in taken]

    def answer(self, play: FighterPlay, action: ChooseHero) -> None:
        name = play.state.pack.hero[action.hero].name
        play.emit(party.HeroChosen("DF-19", self.seat, action.hero, name))
