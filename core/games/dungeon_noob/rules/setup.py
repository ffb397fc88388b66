"""Setup: DN-1 to DN-5."""

from functools import partial

from dungeonlog.core.games.dungeon_noob.facts.setup import (
    DungeonLaidOut,
    FirstSeatNamed,
    GuildArrived,
    HeroAwaited,
    HeroChosen,
)
from dungeonlog.core.games.dungeon_noob.model.options import grow_layout
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import STONE
from dungeonlog.core.games.dungeon_noob.rules import dungeon, supply, turns
from dungeonlog.rules import Play

STARTING_HEARTS = 3


def set_up(play: Play[State]) -> None:
    options, pack, seats = play.state.options, play.state.pack, range(len(play.state.guilds))
    layout = options.layout or grow_layout(len(pack.tiles), partial(play.pick, "layout"))
    play.emit(DungeonLaidOut("DN-2", layout))
    dungeon.lay(play, "DN-1", dungeon.as_placed(play.state, pack.tiles[0].id, layout[0], 0))
    for seat in seats:
        arrive(play, "DN-3", seat)
    first = play.pick("first_seat", seats) if options.first_seat is None else options.first_seat
    play.emit(FirstSeatNamed("DN-4", first))
    await_next_hero(play)


def arrive(play: Play[State], rule: str, seat: int) -> None:
    [stone] = play.state.tiles[0].cells_with(STONE)
    play.emit(GuildArrived(rule, seat, stone, supply.hearts_given(play.state, STARTING_HEARTS)))


def choose_hero(play: Play[State], hero: str) -> None:
    play.emit(HeroChosen("DN-3", play.state.turn.seat, hero))
    await_next_hero(play)


def await_next_hero(play: Play[State]) -> None:
    """Guilds choose in turn order, and the first round begins when all have."""
    order = turns.seats_in_order(play.state)
    undecided = [seat for seat in order if play.state.guilds[seat].hero is None]
    if undecided:
        play.emit(HeroAwaited("DN-4", undecided[0]))
    else:
        turns.begin_turn(play, order[0], 1)
