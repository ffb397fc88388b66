"""Meeting a monster, and how the meeting ends: DQ-44, DQ-45, DQ-49, DQ-58 and DQ-90."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts import monsters as facts
from dungeonlog.core.games.dungeonquest.model.actions import TakeToken
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import State, Token
from dungeonlog.core.games.dungeonquest.rules import cards, dice, escapes, fights, items, wounds
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Avoidable,
    Choice,
    InFight,
    QuestPlay,
    Task,
)
from dungeonlog.rules import clockwise


def keeper_for(state: State, seat: int) -> int | None:
    """The player on the hero's left, passing over those who resigned."""
    others = clockwise(seat, state.seats)[1:]
    return next((s for s in others if state.heroes[s].whereabouts != "resigned"), None)


def draw_token(play: QuestPlay, kind: str) -> Token | None:
    tokens = [token for token in play.state.pool if token.kind == kind]
    return play.pick("token", tokens) if tokens else None


def tokens_on_board(state: State, kind: str) -> list[TakeToken]:
    return [TakeToken(lurker.cell) for lurker in state.lurkers if lurker.token.kind == kind]


def token_at(state: State, cell: Cell) -> Token:
    return next(lurker.token for lurker in state.lurkers if lurker.cell == cell)


def summon(play: QuestPlay, seat: int, kind: str) -> None:
    if token := draw_token(play, kind):
        meet(play, seat, token, None)
    else:
        play.then(FetchMonster(seat, kind))


class FetchMonster(Choice[TakeToken], frozen=True, tag="fetch_monster"):
    """The token for the hero's monster is taken from the board."""

    rule: ClassVar[str] = "DQ-45"

    kind: str

    def decider(self, state: State) -> int:
        keeper = keeper_for(state, self.seat)
        return self.seat if keeper is None else keeper

    def offers(self, state: State) -> list[TakeToken]:
        return tokens_on_board(state, self.kind)

    def answer(self, play: QuestPlay, action: TakeToken) -> None:
        meet(play, self.seat, token_at(play.state, action.cell), action.cell)


def meet(
    play: QuestPlay, seat: int, token: Token, origin: Cell | None, servant: int | None = None
) -> None:
    keeper = keeper_for(play.state, seat) if servant is None else servant
    seen_by = None if keeper is None else (keeper,)
    play.emit(
        facts.MonsterMet("DQ-45", seat, keeper, token.kind, token.life, origin, seen_by=seen_by)
    )
    play.then(*items.at_moment(play.state, seat, "monster"), Confront(seat))


class Confront(Avoidable, InFight, frozen=True, tag="confront"):
    """The hero faces a monster, unless the encounter is cancelled."""

    def run(self, play: QuestPlay) -> None:
        play.then(escapes.AttackOrEscape(self.seat))

    def cancelled(self, play: QuestPlay) -> None:
        fights.close(play, "DQ-39", "cancelled")


def strike(play: QuestPlay, damage: int) -> None:
    if play.state.fight:
        hurt(play, "DQ-38", damage)


def hurt(play: QuestPlay, rule: str, damage: int) -> None:
    play.emit(facts.MonsterHurt(rule, damage))
    if fights.monster_is_dead(play.state.combat):
        slay(play)


def slay(play: QuestPlay) -> None:
    seat, token = play.state.combat.seat, fights.token_of(play.state.combat)
    play.emit(facts.MonsterKilled("DQ-57", seat, token.kind, token.life))
    if play.state.options.monsters_treasure:
        play.then(Spoils(seat, token.life))
    finish(play, "DQ-58", "won")


class Spoils(Task, frozen=True, tag="spoils"):
    """A roll below a slain monster's life wins a treasure card."""

    life: int

    def run(self, play: QuestPlay) -> None:
        if dice.roll(play, "DQ-90", self.seat, "spoils") < self.life:
            cards.draw(play, "DQ-90", self.seat, "treasure")


def finish(play: QuestPlay, rule: str, outcome: facts.Outcome) -> None:
    """End the meeting. The hero's damage stack becomes wounds."""
    fight = play.state.combat
    fights.close(play, rule, outcome)
    wounds.take(play, "DQ-58", fight.seat, len(fight.hero.damage), fights.token_of(fight).kind)
