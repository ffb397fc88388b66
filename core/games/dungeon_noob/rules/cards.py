"""One-shot cards and the thief: DN-8 and DN-36."""

from dungeonlog.core.engine.piles import distinct
from dungeonlog.core.engine.play import Play
from dungeonlog.core.games.dungeon_noob.content import Effect
from dungeonlog.core.games.dungeon_noob.facts.cards import CardPlayed, CardStolen
from dungeonlog.core.games.dungeon_noob.rules import chests, dice
from dungeonlog.core.games.dungeon_noob.state import State

_BEFORE_MOVEMENT_ENDS = ("rolling", "moving", "placing")


def can_act(state: State, effect: Effect) -> bool:
    """Whether a one-shot card could still make a difference to this turn."""
    in_time = state.turn.phase in _BEFORE_MOVEMENT_ENDS
    match effect:
        case "mov" | "draw":
            return in_time
        case "ap":
            return in_time and dice.may_buy_heart(state)
        case "atk" | "roll":
            return in_time or state.turn.phase == "fighting"
        case "lottery":
            return chests.ended_on_empty_chest(state)
        case "purple_key":
            return False


def playable(state: State) -> list[str]:
    cards = state.pack.card
    return [card for card in distinct(state.guild.hand) if can_act(state, cards[card].effect)]


def play_card(play: Play[State], card_id: str) -> None:
    card = play.state.pack.card[card_id]
    play.emit(CardPlayed("DN-8", play.state.turn.seat, card.id, card.name))
    if card.effect == "lottery":
        chests.lottery(play)


def victims(state: State) -> list[int]:
    """The seats that the thief can rob, now that the cell is resolved."""
    turn, at = state.turn, state.guild.at
    if state.thief != turn.seat or turn.stole or not turn.took_a_step:
        return []
    return [seat for seat, guild in enumerate(state.guilds) if guild.hand and guild.at.touches(at)]


def steal(play: Play[State], victim: int) -> None:
    state, seat = play.state, play.state.turn.seat
    card = state.pack.card[play.pick("thief", state.guilds[victim].hand)]
    play.emit(CardStolen("DN-36", seat, victim, card.id, card.name, seen_by=(seat, victim)))
