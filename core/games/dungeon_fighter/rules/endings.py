"""Victory, defeat, the score and resigning: DF-64 to DF-66, and DF-132."""

from dungeonlog.core.games.dungeon_fighter.facts.party import Scored, SeatResigned
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.rules import GameEnded, Result

# The lowest score of each rank after the first.
_RANKS = (1, 6, 11, 16, 21, 26, 31, 36, 40)


def win(play: FighterPlay) -> None:
    state = play.state
    parts = {
        "difficulty": state.pack.deal[state.options.difficulty].bonus,
        "players": state.seats,
        "white_dice": 2 * state.treasury.white_dice,
        "gold": state.treasury.gold // 2,
        "never_fainted": 0 if state.anyone_fainted else 5,
        "scars": -sum(len(state.heroes[seat].scars) for seat in state.party),
        "eliminated": -5 * (state.seats - len(state.party)),
    }
    total = sum(parts.values())
    rank = 1 + sum(total >= lowest for lowest in _RANKS)
    play.emit(Scored("DF-65", **parts, total=total, rank=rank, seen_by=None))
    winners = tuple(seat for seat in range(state.seats) if seat not in state.resigned)
    scores = tuple(total * (seat in winners) for seat in range(state.seats))
    play.emit(GameEnded("DF-64", Result(winners, "boss_beaten", scores)))


def lose(play: FighterPlay, rule: str, reason: str) -> None:
    play.emit(GameEnded(rule, Result((), reason)))


def resign(play: FighterPlay, seat: int) -> None:
    play.emit(SeatResigned("DF-132", seat))
    if len(play.state.resigned) == play.state.seats:
        lose(play, "DF-132", "all_resigned")
