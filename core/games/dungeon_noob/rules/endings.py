"""Death and resignation: DN-43 to DN-45."""

from dungeonlog.core.games.dungeon_noob.facts.endings import (
    BelongingsLost,
    GuildDied,
    GuildResigned,
)
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.rules import dungeon, setup, turns
from dungeonlog.rules import GameEnded, Play, Result, plus


def die(play: Play[State]) -> None:
    seat = play.state.turn.seat
    play.emit(GuildDied("DN-43", seat))
    _lose_belongings(play, "DN-43", seat)
    setup.arrive(play, "DN-44", seat)
    turns.end_turn(play)


def resign(play: Play[State], seat: int) -> None:
    turn = play.state.turn
    play.emit(GuildResigned("DN-45", seat))
    _lose_belongings(play, "DN-45", seat)
    if seat == turn.seat and (found := turn.discovery):
        # Everybody has seen the tile, so it cannot go back among the face-down ones.
        unturned = dungeon.as_placed(play.state, found.tile, found.entrance.plot, 0)
        dungeon.lay(play, "DN-45", unturned)
    left = turns.seats_in_order(play.state)
    if len(left) == 1:
        play.emit(GameEnded("DN-45", Result((left[0],), "last_guild")))
    elif seat == turn.seat and turn.phase == "choosing":
        setup.await_next_hero(play)
    elif seat == turn.seat:
        turns.end_turn(play)


def _lose_belongings(play: Play[State], rule: str, seat: int) -> None:
    guild, had_thief = play.state.guilds[seat], play.state.thief == seat
    cards = plus(guild.hand, *guild.in_play)
    play.emit(BelongingsLost(rule, seat, cards, guild.keys, guild.items, had_thief))
