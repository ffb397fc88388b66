"""Playing a one-shot card, and stealing one: DN-8 and DN-36."""

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.facts.cards import CardPlayed, CardStolen
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.rules import Play, distinct


def playable(state: State) -> list[str]:
    cards = state.pack.card
    return [
        card for card in distinct(state.guild.hand) if EFFECTS[cards[card].effect].can_act(state)
    ]


def play_card(play: Play[State], card_id: str) -> None:
    card = play.state.pack.card[card_id]
    play.emit(CardPlayed("DN-8", play.state.turn.seat, card.id, card.name))
    EFFECTS[card.effect].on_play(play, card)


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
