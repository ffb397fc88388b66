"""Rerolls, and spending the dice: DN-10 to DN-17."""

from dungeonlog.core.engine.play import Play
from dungeonlog.core.games.dungeon_noob.actions import Die
from dungeonlog.core.games.dungeon_noob.facts.turns import (
    DieRerolled,
    HeartBought,
)
from dungeonlog.core.games.dungeon_noob.rules import bonuses
from dungeonlog.core.games.dungeon_noob.state import Guild, State, Turn

HEART_PRICES = (3, 4, 5, 6)
MAX_HEARTS = 12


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


def pay_for_steps(state: State, steps: int) -> tuple[int, int, int]:
    """Steps are paid from green first, then from Mov bonuses, then from black."""
    green = min(steps, state.turn.green_left)
    mov = min(steps - green, mov_left(state))
    return green, mov, steps - green - mov


def black_kept(turn: Turn) -> int:
    """Once a black pip has paid for a step, none is left for the fight."""
    return 0 if turn.black_walked else turn.black_left


def heart_price(guild: Guild) -> int:
    return HEART_PRICES[min(guild.hearts_bought, len(HEART_PRICES) - 1)]


def may_buy_heart(state: State) -> bool:
    return not state.turn.bought_heart and state.guild.hearts < MAX_HEARTS


def pips_for_heart(state: State) -> int:
    """What is left to pay once the AP bonuses are spent."""
    return max(0, heart_price(state.guild) - bonuses.total(state, "ap"))


def heart_payments(state: State) -> list[tuple[int, int]]:
    """Each split of green and black pips that buys a heart now."""
    if not may_buy_heart(state):
        return []
    turn, due = state.turn, pips_for_heart(state)
    greens = range(max(0, due - turn.black_left), min(due, turn.green_left) + 1)
    return [(green, due - green) for green in greens]


def buy_heart(play: Play[State], green: int, black: int) -> None:
    guild = play.state.guild
    ap = heart_price(guild) - green - black
    play.emit(HeartBought("DN-16", play.state.turn.seat, ap, green, black, guild.hearts + 1))
