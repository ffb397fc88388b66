"""The thief steals: DN-36."""

from dungeonlog.core.games.dungeon_noob.facts.cards import CardStolen
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.rules import Play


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
