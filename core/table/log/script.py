"""Draws and bots' moves that follow another game's record, while the moves are the same."""

from collections.abc import Sequence
from copy import copy
from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.play import Chance, Draw
from dungeonlog.core.engine.runtime.chance import (
    CommittedDice,
    DrawMismatch,
    RecordedDraws,
    dice_key,
    secret_from_seed,
)
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import Corrected, Decided, Event, Played, Resigned, Rewound

START, FRESH_DICE = "start", "fresh"

Move: TypeAlias = tuple[int | None, Action | None]
"""A seat and its action, as `move_name` takes them."""


class RecordedStep(Struct, frozen=True, array_like=True):
    """A step of the other game, named by its version there."""

    version: int
    parent: int
    move: str
    draws: tuple[Draw, ...]


class Script(Struct, frozen=True):
    seed: str
    """For the draws that the record does not hold."""
    steps: tuple[RecordedStep, ...]
    places: tuple[int, ...]
    """For each version so far, from 1, the recorded step on which it stands."""
    ends_with_fresh_dice: bool
    """So that a game which is kept can be verified against the secret that such an undo brings."""


def move_name(seat: int | None, action: Action | None) -> str:
    """With no action, the seat's leaving. A correction has no seat."""
    return f"{seat} {canonical(action).decode()}"


def move_of(event: Event) -> str | None:
    """None if it draws nothing and brings no new dice."""
    match event:
        case Played():
            return move_name(event.seat, event.action)
        case Resigned():
            return move_name(event.seat, None)
        case Corrected():
            return move_name(None, event.correction)
        case Decided():
            return START
        case Rewound(chance="fresh"):
            return FRESH_DICE
    return None


class ScriptIndex:
    """Where in the record each version of the game stands. None is off it."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._places: list[int | None] = [0, *script.places]
        self._reached = max(script.places)
        self._following: dict[int | None, list[RecordedStep]] = {}
        for step in script.steps:
            self._following.setdefault(step.parent, []).append(step)

    def copy(self) -> "ScriptIndex":
        other = copy(self)
        other._places = self._places.copy()
        return other

    def note(self, event: Event) -> None:
        place = self._places[event.to_version if isinstance(event, Rewound) else -1]
        if move := move_of(event):
            step = next((one for one in self._after(place) if one.move == move), None)
            is_over = move == FRESH_DICE and self._script.ends_with_fresh_dice
            place = step.version if step and not is_over else None
            self._reached = max(self._reached, place or 0)
        self._places.append(place)

    def chance(self, move: Move | None, dice: Dice) -> Chance:
        """With no move, for the game's set-up."""
        if dice.number and self._script.ends_with_fresh_dice:
            return dice.chance()
        key = dice_key(secret_from_seed(self._script.seed), [str(dice.number)])
        name = move_name(*move) if move else START
        steps = (one for one in self._after(self._places[-1]) if one.move == name)
        recorded = next((one.draws for one in steps), ())
        return _RecordedFirst(RecordedDraws(recorded), CommittedDice(key, dice.counters))

    def recorded_action(self, seat: int, actions: Sequence[Action]) -> Action | None:
        """The one of these that the seat played here."""
        steps = self._after(self._places[-1])
        named = {move_name(seat, action): action for action in actions} if steps else {}
        return next((named[one.move] for one in steps if one.move in named), None)

    def _after(self, place: int | None) -> list[RecordedStep]:
        """An undo can leave several. Those that play has yet to reach come first."""
        steps = self._following.get(place, [])
        return sorted(steps, key=lambda one: one.version <= self._reached)


class _RecordedFirst:
    """Corrected rules may ask for draws that the record does not hold."""

    def __init__(self, recorded: Chance, otherwise: Chance) -> None:
        self._recorded, self._otherwise = recorded, otherwise

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        try:
            return self._recorded.draw(stream, outcomes)
        except DrawMismatch:
            return self._otherwise.draw(stream, outcomes)
