"""Fights: DN-37 to DN-42."""

from dungeonlog.core.games.dungeon_noob.facts.fights import (
    FightBegan,
    FightSettled,
    HeartLost,
    Retreated,
)
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import PlacedMonster
from dungeonlog.core.games.dungeon_noob.rules import bonuses, chests, dice, dungeon, endings, reach
from dungeonlog.rules import GameEnded, Play, Result


def foe(state: State) -> PlacedMonster:
    return dungeon.monster_at(state, state.guild.at)


def _mark(state: State) -> str:
    return dungeon.square_at(state, state.guild.at).feature


def begin(play: Play[State]) -> None:
    state = play.state
    play.emit(FightBegan("DN-37", state.turn.seat, _mark(state), foe(state).name, play.roll("red")))


def atk(state: State) -> int:
    """The Atk bonuses. Against Noob, each heart adds one."""
    return bonuses.total(state, "atk") + (state.guild.hearts if foe(state).is_noob else 0)


def total(state: State) -> int:
    return state.turn.red + dice.black_kept(state.turn) + atk(state)


def settle(play: Play[State]) -> None:
    state, turn, monster = play.state, play.state.turn, foe(play.state)
    won = total(state) >= monster.needs
    play.emit(
        FightSettled(
            "DN-41" if monster.is_noob else "DN-38",
            turn.seat,
            _mark(state),
            monster.name,
            red=turn.red,
            black=dice.black_kept(turn),
            atk=atk(state),
            total=total(state),
            needs=monster.needs,
            won=won,
        )
    )
    if not won:
        _lose_to(play, monster)
    elif monster.is_noob:
        play.emit(GameEnded("DN-42", Result((turn.seat,), "noob_beaten")))


def _lose_to(play: Play[State], monster: PlacedMonster) -> None:
    seat = play.state.turn.seat
    play.emit(HeartLost("DN-39", seat, play.state.guild.hearts - 1))
    if play.state.guild.hearts == 0:
        endings.die(play)
    elif monster.is_noob:
        to = reach.retreat(play.state)
        play.emit(Retreated("DN-40", seat, to))
        chests.note_tile_left(play, (to,))
