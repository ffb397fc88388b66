"""One-shot cards: DN-8."""

from dungeonlog.core.games.dungeon_noob.content import Effect
from dungeonlog.core.games.dungeon_noob.facts.cards import CardPlayed
from dungeonlog.core.games.dungeon_noob.rules import chests, hearts
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.rules import Play, distinct

_BEFORE_MOVEMENT_ENDS = ("rolling", "moving", "placing")


def can_act(state: State, effect: Effect) -> bool:
    """Whether a one-shot card could still make a difference to this turn."""
    in_time = state.turn.phase in _BEFORE_MOVEMENT_ENDS
    match effect:
        case "mov" | "draw":
            return in_time
        case "ap":
            return in_time and hearts.may_buy_heart(state)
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
