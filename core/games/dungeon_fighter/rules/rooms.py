"""Moving, and the opening of a fight: DF-17, DF-27 to DF-31, and DF-33."""

from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.facts.monsters import MonsterPutBack
from dungeonlog.core.games.dungeon_fighter.facts.party import RoomEntered
from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseRoom, StepDown
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.rules import hits, life, monsters, tosses, turns
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay, PartyChoice, Task


class MoveOn(Task, frozen=True, tag="move_on"):
    """The party goes on to the next room, or to the boss."""

    def run(self, play: FighterPlay) -> None:
        if play.state.next_step[0] < len(play.state.maps):
            play.then(PickRoom(self.seat))
        else:
            monsters.reveal_boss(play)
            play.then(OpenFight(self.seat))


class PickRoom(PartyChoice[ChooseRoom], frozen=True, tag="choose_room"):
    """The party chooses the next room."""

    rule: ClassVar[str] = "DF-27"

    def offers(self, state: State) -> list[ChooseRoom]:
        level, entered = state.next_step
        corridors = state.pack.corridors[state.maps[level]]
        ahead = corridors[state.path[-1]] if entered else [next(iter(corridors))]
        return [ChooseRoom(room) for room in ahead]

    def answer(self, play: FighterPlay, action: ChooseRoom) -> None:
        state, level = play.state, play.state.next_step[0]
        room = state.pack.rooms[state.maps[level]][action.room]
        play.emit(RoomEntered("DF-27", level + 1, action.room, room.kind))
        monsters.reveal_next(play, "DF-28")
        play.then(FaceOrStepDown(self.seat), OpenFight(self.seat))


class FaceOrStepDown(PartyChoice[StepDown], frozen=True, tag="step_down"):
    """The party faces the monster, or steps down from it."""

    rule: ClassVar[str] = "DF-31"

    def offers(self, state: State) -> list[StepDown]:
        offered = (
            state.options.step_down
            and hits.required_styles(state, ())
            and monsters.next_level(state)
            and all(state.heroes[seat].life >= 2 for seat in state.conscious)
        )
        return [StepDown(False), StepDown(True)] if offered else []

    def answer(self, play: FighterPlay, action: StepDown) -> None:
        old = play.state.monster
        if action.accept and isinstance(old.level, int):
            for seat in play.state.conscious:
                life.drain(play, "DF-30", seat, 1, "stepping_down")
            monsters.reveal_next(play, "DF-31")
            play.emit(MonsterPutBack("DF-30", old.level, old.id))


class OpenFight(Task, frozen=True, tag="open_fight"):
    """The fight begins, with an explosive monster's toss if one is due."""

    def run(self, play: FighterPlay) -> None:
        starter = play.state.starter
        play.then(turns.NextTurn(starter))
        if play.state.specials.explosive:
            play.then(tosses.Toss(starter, "explosion"))
