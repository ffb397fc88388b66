"""The turn: DN-6, DN-7 and DN-46."""

from dungeonlog.core.games.dungeon_noob.facts.turns import TurnBegan
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import GameEnded, Play, Result, clockwise


def to_act(state: State) -> tuple[int, ...]:
    return (state.turn.seat,)


def seats_in_order(state: State) -> list[int]:
    """The guilds still in the game, in the order of a round."""
    order = clockwise(state.first_seat, len(state.guilds))
    return [seat for seat in order if not state.guilds[seat].resigned]


def _place_in_round(state: State, seat: int) -> int:
    return (seat - state.first_seat) % len(state.guilds)


def begin_turn(play: Play[State], seat: int, round_number: int) -> None:
    """The chosen hero plays the first round. After that the guild's next hero takes over."""
    hero = play.state.guilds[seat].hero
    if hero and round_number == 1:
        play.emit(TurnBegan("DN-4", seat, round_number, hero))
    else:
        play.emit(TurnBegan("DN-6", seat, round_number, play.state.pack.next_hero[hero]))


def end_turn(play: Play[State]) -> None:
    state = play.state
    order, place = seats_in_order(state), _place_in_round(state, state.turn.seat)
    waiting = [seat for seat in order if _place_in_round(state, seat) > place]
    if waiting:
        begin_turn(play, waiting[0], state.round)
    elif state.round < state.options.max_rounds:
        begin_turn(play, order[0], state.round + 1)
    else:
        play.emit(GameEnded("DN-46", Result((), "max_rounds")))
