"""Wounds and death: DQ-43, DQ-83 and DQ-84."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.heroes import DeathPutOff, HeroKilled, Wounded
from dungeonlog.core.games.dungeonquest.model.actions import Drop, Go
from dungeonlog.core.games.dungeonquest.model.board import neighbours
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import cards, catacombs, dice, fights, holds, moving
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Choice,
    OutlivesHero,
    OutlivesTurn,
    QuestPlay,
    cut_short,
)
from dungeonlog.rules import distinct


def take(play: QuestPlay, rule: str, seat: int, count: int, cause: str) -> None:
    """It may kill, so whatever is to follow must be on the agenda first."""
    before, life = play.state.heroes[seat].wounds, play.state.sheet(seat).life
    if total := count and min(before + count, life):
        play.emit(Wounded(rule, seat, total - before, total))
    if total == life:
        kill(play, "DQ-43", seat, cause)


def kill(play: QuestPlay, rule: str, seat: int, cause: str) -> None:
    fight = play.state.fight
    if fight and fight.monster and fight.seat == seat:
        fights.close(play, "DQ-58", "lost")
    if play.state.options.death_can_wait:
        _put_off_death(play, seat, cause, walled_in=rule == "DQ-11")
    else:
        remove(play, rule, seat)
        play.emit(HeroKilled(rule, seat, cause))


def remove(play: QuestPlay, rule: str, seat: int) -> None:
    """A hero's figure goes, with all that was still due for him, and his cards are discarded."""
    moving.leave_chamber(play, seat)
    play.agenda[:] = [s for s in play.agenda if s.seat != seat or isinstance(s, OutlivesHero)]
    catacombs.discard_trail(play, seat)
    cards.discard(play, rule, seat, play.state.heroes[seat].kept)


def _put_off_death(play: QuestPlay, seat: int, cause: str, *, walled_in: bool) -> None:
    cut_short(play, seat)
    holds.release(play, seat)
    play.emit(DeathPutOff("DQ-83", seat, cause, play.state.heroes[seat].wounds // 2))
    if walled_in:
        play.then(BreakOut(seat))
    price = dice.roll(play, "DQ-83", seat, "price_of_life")
    loot = [kept for kept in play.state.heroes[seat].kept if kept.loot]
    if price >= len(loot):
        cards.discard(play, "DQ-83", seat, loot)
    else:
        play.then(*[PayWithLoot(seat)] * price)


class PayWithLoot(Choice[Drop], OutlivesTurn, frozen=True, tag="pay_with_loot"):
    """The hero pays by discarding a loot card."""

    rule: ClassVar[str] = "DQ-83"

    def offers(self, state: State) -> list[Drop]:
        return [Drop(card) for card in distinct(state.heroes[self.seat].loot)]

    def always_asked(self, state: State) -> bool:
        """Or others would learn that all his face-down cards are alike."""
        return state.options.camouflage

    def answer(self, play: QuestPlay, action: Drop) -> None:
        cards.discard_loot(play, "DQ-83", self.seat, action.card)


class BreakOut(Choice[Go], frozen=True, tag="break_out"):
    """The hero chooses a neighbouring cell to break out to."""

    rule: ClassVar[str] = "DQ-84"

    def offers(self, state: State) -> list[Go]:
        return [Go(to) for to in neighbours(state.heroes[self.seat].at)]

    def answer(self, play: QuestPlay, action: Go) -> None:
        moving.appear(play, "DQ-84", self.seat, action.to)
