"""Rolling, rerolling and spending the dice: DN-7, DN-10 to DN-15, and DN-47."""

from dungeonlog.core.games.dungeon_noob.facts.turns import DiceRolled, DieRerolled
from dungeonlog.core.games.dungeon_noob.model.actions import Die
from dungeonlog.core.games.dungeon_noob.model.state import State, Turn
from dungeonlog.core.games.dungeon_noob.rules import bonuses
from dungeonlog.rules import Play


def roll(play: Play[State]) -> None:
    play.emit(DiceRolled("DN-7", play.state.turn.seat, play.roll("green"), play.roll("black")))


def rerolls_left(state: State) -> int:
    turn = state.turn
    return bonuses.total(state, "roll") - turn.throw_rerolls_used - turn.card_rerolls_used


def dice_in_throw(turn: Turn) -> tuple[Die, ...]:
    """The dice that a reroll can still change."""
    if turn.phase == "fighting":
        return ("red",)
    if turn.phase == "moving" and not turn.spent_a_pip:
        return ("green", "black")
    return ()


def reroll(play: Play[State], die: Die) -> None:
    """The throw's own rerolls go first, since a card's can wait for the fight."""
    turn = play.state.turn
    by_card = turn.throw_rerolls_used >= bonuses.lasting(play.state, "roll")
    play.emit(DieRerolled("DN-10", turn.seat, die, play.roll(die), by_card))


def mov_left(state: State) -> int:
    return bonuses.total(state, "mov") - state.turn.mov_used


def steps_left(state: State) -> int:
    return state.turn.green_left + mov_left(state) + state.turn.black_left


def steps_owed(state: State) -> int:
    """DN-47: the steps to take before the movement may stop."""
    turn = state.turn
    if state.options.exact_moves is not True or not turn.took_a_step:
        return 0
    if not turn.black_walked:
        return turn.green_left
    # Mov bonuses are optional, so black pips may stand for the steps that they paid.
    return max(0, turn.black_left - turn.mov_used)


def pay_for_steps(state: State, steps: int) -> tuple[int, int, int]:
    """Steps are paid from green first, then from Mov bonuses, then from black."""
    green = min(steps, state.turn.green_left)
    mov = min(steps - green, mov_left(state))
    return green, mov, steps - green - mov


def black_kept(turn: Turn) -> int:
    """Once a black pip has paid for a step, none is left for the fight."""
    return 0 if turn.black_walked else turn.black_left
