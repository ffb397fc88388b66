"""Setup: DQ-1 to DQ-5, DQ-87 and DQ-91."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts import setup as facts
from dungeonlog.core.games.dungeonquest.facts.cards import CardKept
from dungeonlog.core.games.dungeonquest.facts.turns import SunMoved
from dungeonlog.core.games.dungeonquest.model.actions import ChooseTower
from dungeonlog.core.games.dungeonquest.model.board import TOWERS
from dungeonlog.core.games.dungeonquest.model.state import Kept, State
from dungeonlog.core.games.dungeonquest.rules import cards, dice, passages, turns
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay
from dungeonlog.rules import clockwise


def set_up(play: QuestPlay) -> None:
    options, seats = play.state.options, play.state.seats
    for seat in range(seats):
        free = sorted(set(play.state.pack.hero) - {hero.id for hero in play.state.heroes})
        sheet = play.state.pack.hero[
            options.heroes[seat] if options.heroes else play.pick("hero", free, seat)
        ]
        play.emit(facts.HeroDealt("DQ-2", seat, sheet.id, sheet.name, sheet.uses))
    first = _roll_for_first(play) if options.first_seat is None else options.first_seat
    play.emit(facts.FirstSeatNamed("DQ-3", first))
    order = clockwise(first, play.state.seats)
    for seat in order:
        for _ in range(options.magic_power):
            if rune := cards.take(play, "DQ-4", seat, "rune"):
                play.emit(CardKept("DQ-4", seat, Kept(rune, loot=False, item=True)))
    play.emit(facts.RunesPutAway("DQ-4"))
    if options.time_is_short:
        play.emit(SunMoved("DQ-91", 0, play.state.sun + dice.roll(play, "DQ-91", first, "sun")))
    play.then(*map(TakeTower, order), turns.NextTurn(first))


def _roll_for_first(play: QuestPlay) -> int:
    tied = list(range(play.state.seats))
    while len(tied) > 1:
        rolls = {seat: dice.roll(play, "DQ-3", seat, "first_player") for seat in tied}
        tied = [seat for seat in tied if rolls[seat] == max(rolls.values())]
    return tied[0]


class TakeTower(Choice[ChooseTower], frozen=True, tag="take_tower"):
    """The hero chooses the tower room to start in."""

    rule: ClassVar[str] = "DQ-5"

    def offers(self, state: State) -> list[ChooseTower]:
        return [ChooseTower(cell) for cell in TOWERS if not passages.occupants(state, cell)]

    def answer(self, play: QuestPlay, action: ChooseTower) -> None:
        play.emit(facts.TowerChosen("DQ-5", self.seat, action.cell))
