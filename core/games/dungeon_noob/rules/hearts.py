"""Buying a heart: DN-16 and DN-17."""

from dungeonlog.core.games.dungeon_noob.facts.turns import HeartBought
from dungeonlog.core.games.dungeon_noob.model.state import Guild, State
from dungeonlog.core.games.dungeon_noob.rules import bonuses
from dungeonlog.rules import Play

HEART_PRICES = (3, 4, 5, 6)
MAX_HEARTS = 12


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
