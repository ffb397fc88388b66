"""The turn: DQ-8 to DQ-11, and DQ-92."""

from typing import ClassVar, TypeAlias

from dungeonlog.core.games.dungeonquest.facts.heroes import HeroLeft
from dungeonlog.core.games.dungeonquest.facts.turns import SunMoved, TurnBegan, TurnLost, Waited
from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import LAST_ROUND
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    catacombs,
    chambers,
    crossings,
    dice,
    dragon,
    endings,
    holds,
    items,
    moving,
    objections,
    passages,
    searching,
    servants,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, OutlivesHero, QuestPlay, Task
from dungeonlog.rules import Action, Refusal


class NextTurn(Task, OutlivesHero, frozen=True, tag="next_turn"):
    """Ends one turn and begins this seat's. It is always last on the agenda."""

    def run(self, play: QuestPlay) -> None:
        dragon.remake_deck(play)
        if endings.end_if_empty(play):
            return
        if self.seat == play.state.first_seat and night_falls(play):
            endings.nightfall(play)
            return
        play.then(NextTurn((self.seat + 1) % play.state.seats))
        hero = play.state.heroes[self.seat]
        if hero.in_dungeon:
            play.emit(TurnBegan("DQ-8", self.seat))
            _begin(play, self.seat)
        elif hero.whereabouts == "dead" and play.state.options.servants:
            play.emit(TurnBegan("DQ-79", self.seat))
            play.then(servants.Serve(self.seat))


def _begin(play: QuestPlay, seat: int) -> None:
    hero = play.state.heroes[seat]
    if hero.turns_to_lose:
        play.emit(TurnLost("DQ-8", seat, hero.turns_to_lose - 1))
    elif hero.held_by:
        play.then(Begin(seat), holds.Struggle(seat, hero.held_by), PlayTurn(seat, opened=True))
    else:
        play.then(PlayTurn(seat))


class PlayTurn(Task, frozen=True, tag="play_turn"):
    """Cases (d) to (g). The turn is `opened` once its seat has sent an action in it."""

    opened: bool = False

    def run(self, play: QuestPlay) -> None:
        state, seat, hero = play.state, self.seat, play.state.heroes[self.seat]
        begin = () if self.opened else (Begin(seat),)
        if hero.whereabouts == "below":
            play.then(catacombs.BeforeDrawing(seat, self.opened), catacombs.Travel(seat))
        elif hero.owes_encounter:
            play.then(*begin, chambers.Encounter(seat))
        elif state.chamber_of(seat).kind == "darkness" and passages.of_hero(state, seat):
            play.then(*begin, chambers.Grope(seat))
        elif searching.walled_in(state, seat):
            play.then(*begin, searching.CheckWalls(seat))
        else:
            play.then(ChooseDeed(seat, self.opened))


class Begin(Choice[do.Proceed], frozen=True, tag="begin"):
    """Asked so that a player's dice fall in his own event."""

    rule: ClassVar[str] = "DQ-92"

    def offers(self, state: State) -> list[do.Proceed]:
        return [do.Proceed()]

    def always_asked(self, state: State) -> bool:
        return True

    def answer(self, play: QuestPlay, action: do.Proceed) -> None:
        pass


TurnAction: TypeAlias = (
    do.Move | do.Search | do.Descend | do.Plunder | do.Leave | do.Wait | do.Use | do.Drop
)


class ChooseDeed(Choice[TurnAction], frozen=True, tag="choose_deed"):
    """The hero chooses what to do with the turn."""

    rule: ClassVar[str] = "DQ-9"

    opened: bool = False

    def offers(self, state: State) -> list[TurnAction]:
        seat = self.seat
        moves = passages.moves(state, seat)
        if not moves and passages.is_blocked(state, seat):
            return [do.Wait()]
        offers: list[TurnAction] = [*moves, *searching.actions_in_place(state, seat)]
        offers += items.usable(state, seat, "turn")
        offers += crossings.drops(state, seat, moves)
        return offers or [do.Wait()]

    def always_asked(self, state: State) -> bool:
        return not self.opened or items.may_hide_one(state, self.seat, "turn")

    def objection(self, state: State, action: Action) -> Refusal | None:
        return objections.to_turn_action(state, self.seat, action) or super().objection(
            state, action
        )

    def answer(self, play: QuestPlay, action: TurnAction) -> None:
        seat = self.seat
        match action:
            case do.Move(to):
                moving.move(play, seat, to)
            case do.Search():
                searching.search(play, seat)
            case do.Descend(direction):
                catacombs.descend(play, seat, direction)
            case do.Plunder():
                cards.draw(play, "DQ-67", seat, "dragon")
            case do.Leave():
                play.emit(HeroLeft("DQ-71", seat))
            case do.Wait():
                play.emit(Waited("DQ-10", seat))
            case do.Use(item):
                play.then(ChooseDeed(seat, opened=True))
                items.use(play, seat, item)
            case do.Drop(card):
                play.then(ChooseDeed(seat, opened=True))
                cards.discard_loot(play, "DQ-31", seat, card)


def night_falls(play: QuestPlay) -> bool:
    """DQ-6 and DQ-7."""
    state, track = play.state, play.state.pack.sun_track
    sun = min(state.sun + 1, track.last) if state.round else state.sun
    play.emit(SunMoved("DQ-6", state.round + 1, sun))
    if play.state.round >= LAST_ROUND:
        return True
    number = track.number(sun)
    return number > 0 and dice.roll(play, "DQ-7", state.first_seat, "sun") <= number
