"""Chests: DN-30 to DN-34."""

from dungeonlog.core.games.dungeon_noob.facts.cards import CardDrawn, DeckRemade, PermanentDrawn
from dungeonlog.core.games.dungeon_noob.facts.treasure import ChestSearched, ChestTileLeft
from dungeonlog.core.games.dungeon_noob.model.geometry import Path
from dungeonlog.core.games.dungeon_noob.model.state import Chest, State
from dungeonlog.core.games.dungeon_noob.rules import bonuses
from dungeonlog.rules import Play


def cards_due(state: State) -> int:
    return 1 + bonuses.total(state, "draw")


def search(play: Play[State]) -> None:
    """Draw from the chest under the hero. A permanent Draw card counts as soon as it is drawn."""
    at = play.state.guild.at
    counter = next(chest.counter for chest in play.state.chests if chest.at == at)
    drawn = 0
    while drawn < min(counter, cards_due(play.state)) and (play.state.deck or play.state.discards):
        _draw(play)
        drawn += 1
    if drawn:
        play.emit(ChestSearched("DN-30", play.state.turn.seat, Chest(at, counter - drawn)))


def _draw(play: Play[State]) -> None:
    if not play.state.deck:
        play.emit(DeckRemade("DN-33"))
    seat, card = play.state.turn.seat, play.state.pack.card[play.pick("chest", play.state.deck)]
    if card.permanent:
        play.emit(PermanentDrawn("DN-32", seat, card.id, card.name))
    else:
        play.emit(CardDrawn("DN-32", seat, card.id, card.name, seen_by=(seat,)))


def note_tile_left(play: Play[State], path: Path) -> None:
    """A guild may draw from a chest again once its pawn has left that tile."""
    searched = play.state.guild.searched_chests
    if searched and any(cell.plot != searched[0].plot for cell in path):
        play.emit(ChestTileLeft("DN-31", play.state.turn.seat))
