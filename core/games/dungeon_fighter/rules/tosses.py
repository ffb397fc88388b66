"""Tossing a tile onto the target: DF-84 to DF-86, DF-120 and DF-123."""

from itertools import product
from typing import ClassVar

from dungeonlog.core.games.dungeon_fighter.facts.turns import TileTossed
from dungeonlog.core.games.dungeon_fighter.model.actions import ReportToss
from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.model.throws import Tile
from dungeonlog.core.games.dungeon_fighter.rules import life, turns
from dungeonlog.core.games.dungeon_fighter.rules.simulated import toss_touches_table, uniform
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task


class Toss(Task, frozen=True, tag="toss"):
    """A tile is tossed, by a player or by the simulation."""

    tile: Tile

    def run(self, play: FighterPlay) -> None:
        state = play.state
        seat = life.first_conscious(state, self.seat)
        if seat != self.seat and self.tile == "fireball":
            return
        if state.options.mode == "reported":
            play.then(TellToss(seat, self.tile))
        else:
            touches = toss_touches_table(uniform(play), state.options.skill_of(seat))
            _observe(play, seat, self.tile, ReportToss(flipped=True, touches_table=touches))


class TellToss(Choice[ReportToss], frozen=True, tag="report_toss"):
    """A player tosses a real tile, and reports how it fell."""

    rule: ClassVar[str] = "DF-84"
    allows_healing: ClassVar[bool] = False

    tile: Tile

    def offers(self, state: State) -> list[ReportToss]:
        return [ReportToss(*seen) for seen in product((True, False), (False, True))]

    def answer(self, play: FighterPlay, action: ReportToss) -> None:
        _observe(play, self.seat, self.tile, action)


def _observe(play: FighterPlay, seat: int, tile: Tile, seen: ReportToss) -> None:
    landed = seen.flipped and not seen.touches_table
    attested = play.state.options.mode == "reported"
    play.emit(TileTossed("DF-84", seat, tile, seen.flipped, seen.touches_table, landed, attested))
    if seen.touches_table:
        life.hurt(play, "DF-85", seat, 1, "toss")
    if not landed:
        play.then(turns.EndCheck(seat), Toss(seat, tile))
