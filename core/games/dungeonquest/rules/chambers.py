"""Encountering a chamber: DQ-19, DQ-21, DQ-22, DQ-23, DQ-25, DQ-26, DQ-66 and DQ-85."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute, DeckName
from dungeonlog.core.games.dungeonquest.facts.dungeon import (
    EncounterFaced,
    ExtraMoveGained,
    Stopped,
)
from dungeonlog.core.games.dungeonquest.facts.heroes import HeroLeft
from dungeonlog.core.games.dungeonquest.facts.turns import Waited
from dungeonlog.core.games.dungeonquest.model.actions import Go, Leave, Move, Wait
from dungeonlog.core.games.dungeonquest.model.board import TOWERS, ChamberKind
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    crossings,
    dice,
    monsters,
    moving,
    objections,
    passages,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, OutlivesTurn, QuestPlay, Task
from dungeonlog.core.games.dungeonquest.rules.trials import Trial
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import Action, Refusal, illegal

_CARD_DRAWN: dict[ChamberKind, DeckName] = {
    "room": "dungeon",
    "stairs": "dungeon",
    "cave_in": "dungeon",
    "chasm_left": "dungeon",
    "chasm_right": "dungeon",
    "trap_room": "trap",
}


class Encounter(Task, frozen=True, tag="encounter"):
    """The hero meets any monster that lurks in the chamber, and then the chamber."""

    def run(self, play: QuestPlay) -> None:
        hero = play.state.heroes[self.seat]
        if hero.owes_encounter:
            play.emit(EncounterFaced("DQ-8", self.seat))
        play.then(EncounterChamber(self.seat))
        if lurker := play.state.lurker(hero.at):
            monsters.meet(play, self.seat, lurker.token, lurker.cell)


class EncounterChamber(Task, frozen=True, tag="encounter_chamber"):
    """The chamber takes effect, according to its kind."""

    def run(self, play: QuestPlay) -> None:
        seat = self.seat
        match kind := play.state.chamber_of(seat).kind:
            case "corridor":
                play.then(MoveAgain(seat))
            case "tower":
                play.then(InTower(seat))
            case "darkness":
                play.then(Grope(seat))
            case "pit":
                play.then(Pit(seat))
            case "web" | "bridge":
                play.then(crossings.CrossAtOnce(seat))
            case "treasure":
                cards.draw(play, "DQ-66", seat, "dragon")
            case _ if kind in _CARD_DRAWN:
                cards.draw(play, "DQ-19", seat, _CARD_DRAWN[kind])


class MoveAgain(Choice[Move], frozen=True, tag="move_again"):
    """The hero moves again in the same turn."""

    rule: ClassVar[str] = "DQ-20"

    def offers(self, state: State) -> list[Move]:
        return passages.moves(state, self.seat)

    def objection(self, state: State, action: Action) -> Refusal | None:
        return objections.to_move(state, self.seat, action) or super().objection(state, action)

    def answer(self, play: QuestPlay, action: Move) -> None:
        moving.move(play, self.seat, action.to)


def grant_move(play: QuestPlay, seat: int) -> None:
    if play.state.heroes[seat].whereabouts == "inside" and play.state.turn.seat == seat:
        play.emit(ExtraMoveGained("DQ-20", seat))
        # The last step is always the next turn.
        play.agenda.insert(-1, TakeExtraMove(seat))


class TakeExtraMove(Task, OutlivesTurn, frozen=True, tag="take_extra_move"):
    """At the end of his turn the hero moves again, if he is free to."""

    def run(self, play: QuestPlay) -> None:
        hero = play.state.heroes[self.seat]
        kept_back = hero.held_by or hero.stuck or hero.owes_encounter or hero.turns_to_lose
        if hero.whereabouts == "inside" and not kept_back:
            in_darkness = play.state.chamber_of(self.seat).kind == "darkness"
            play.then(Grope(self.seat) if in_darkness else MoveAgain(self.seat))


def _other_towers(state: State) -> list[Go]:
    """Where the tower's power may put a hero."""
    if not state.options.tower_power:
        return []
    return [Go(tower) for tower in TOWERS if passages.is_free(state, tower)]


class InTower(Choice[Move | Leave | Wait | Go], frozen=True, tag="in_tower"):
    """In a tower room, the hero leaves the dungeon or moves on."""

    rule: ClassVar[str] = "DQ-23"

    def offers(self, state: State) -> list[Move | Leave | Wait | Go]:
        leave = [Leave()] if passages.may_leave(state, self.seat) else []
        if towers := _other_towers(state):
            return [*leave, *towers]
        moves = passages.moves(state, self.seat)
        return [*moves, *leave, *([Wait()] if leave and not moves else [])]

    def objection(self, state: State, action: Action) -> Refusal | None:
        if isinstance(action, Move | Wait) and _other_towers(state):
            return illegal("DQ-85", tr("The tower's power takes you to another tower. Pick one."))
        return objections.to_move(state, self.seat, action) or super().objection(state, action)

    def answer(self, play: QuestPlay, action: Move | Leave | Wait | Go) -> None:
        match action:
            case Move(to):
                moving.move(play, self.seat, to)
            case Leave():
                play.emit(HeroLeft("DQ-71", self.seat))
            case Wait():
                play.emit(Waited("DQ-10", self.seat))
            case Go(to):
                moving.leave_chamber(play, self.seat)
                moving.enter(play, "DQ-85", self.seat, to)
                play.then(MoveAgain(self.seat))


class Grope(Task, frozen=True, tag="grope"):
    """In darkness a die picks the side."""

    def run(self, play: QuestPlay) -> None:
        here = play.state.chamber_of(self.seat)
        face = dice.roll(play, "DQ-25", self.seat, "darkness")
        to = here.cell.toward(here.open_sides[(face - 1) * len(here.open_sides) // 6])
        if Move(to) in passages.moves(play.state, self.seat):
            moving.move(play, self.seat, to)
        else:
            play.emit(Stopped("DQ-25", self.seat, "darkness"))


class Pit(Trial, frozen=True, tag="pit"):
    """The hero tests luck, or dies in the pit."""

    rule: ClassVar[str] = "DQ-26"

    def attribute(self, state: State) -> Attribute:
        return "luck"

    def failed(self, play: QuestPlay) -> None:
        wounds.kill(play, "DQ-26", self.seat, "pit")
