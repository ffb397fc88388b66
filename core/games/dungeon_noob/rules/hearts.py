"""Buying a heart, and healing: DN-16, DN-17 and DN-51."""

from dungeonlog.core.games.dungeon_noob.facts.supply import Healed
from dungeonlog.core.games.dungeon_noob.facts.turns import HeartBought
from dungeonlog.core.games.dungeon_noob.model.state import Guild, State
from dungeonlog.core.games.dungeon_noob.rules import bonuses, supply
from dungeonlog.rules import Play

HEART_PRICES = (3, 4, 5, 6)
MAX_HEARTS = 12


def heart_price(guild: Guild) -> int:
    return HEART_PRICES[min(guild.hearts_bought, len(HEART_PRICES) - 1)]


def room_for_hearts(state: State) -> int:
    """How many more the guild may hold, and the supply can give."""
    return supply.hearts_given(state, MAX_HEARTS - state.guild.hearts)


def heal(play: Play[State], amount: int) -> None:
    state = play.state
    gained = min(amount, room_for_hearts(state))
    play.emit(Healed("DN-51", state.turn.seat, gained, state.guild.hearts + gained))


def may_buy_heart(state: State) -> bool:
    return not state.turn.bought_heart and room_for_hearts(state) > 0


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
