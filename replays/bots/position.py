"""A game as one seat may imagine it, for a bot to look ahead in."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from random import Random
from typing import Literal

import msgspec

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal, UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.replays.format.arguments import JsonObject, read_argument

_encode, _decode = msgspec.json.encode, msgspec.json.decode


class _RandomChance:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        return int(self.rng.random() * len(outcomes))


class Position:
    """From `game.position`. It has no log and no secret, and a call that raises changes nothing."""

    def __init__(self, ruleset: str, seats: int, state: GameState, rng: Random) -> None:
        self._ruleset = find_ruleset(ruleset)
        self._seats = seats
        self._state = state
        self._chance = _RandomChance(rng)
        self._listed: dict[int, tuple[Action, ...]] = {}

    def __reduce__(self) -> tuple[type["Position"], tuple[str, int, GameState, Random]]:
        return Position, (self._ruleset.id, self._seats, self._state, self._chance.rng)

    @property
    def to_act(self) -> list[int]:
        return list(runner.awaited(self._ruleset, self._state))

    @property
    def result(self) -> JsonObject | None:
        result: JsonObject | None = _decode(_encode(r)) if (r := self._state.result) else None
        return result

    def actions(self, seat: int) -> list[JsonObject]:
        actions: list[JsonObject] = _decode(_encode(self._legal(seat)))
        return actions

    def view(self, seat: int | Literal["referee"] | None = None) -> JsonObject:
        """As a game's view, with only `state`, `to_act`, `actions` and `result`."""
        actions = [] if seat is None or seat == "referee" else self.actions(seat)
        viewer = SPECTATOR if seat is None else ALL_SEEING if seat == "referee" else Viewer(seat)
        state = _decode(_encode(runner.guarded(self._ruleset.view, self._state, viewer)))
        return {"state": state, "to_act": self.to_act, "actions": actions, "result": self.result}

    def suggest(self, seat: int, bot: str | None = None) -> JsonObject:
        """What a built-in bot, by default the best, would play from the seat's own view."""
        ruleset, actions = self._ruleset, self._legal(seat)
        choose = ruleset.bot(ruleset.bot_names[-1] if bot is None else bot)
        if not actions:
            raise Refusal(Code.ILLEGAL_ACTION, "That seat has no action. Ask for one in `to_act`.")
        view = runner.guarded(ruleset.view, self._state, Viewer(seat))
        action: JsonObject = _decode(
            _encode(runner.guarded(choose, view, actions, self._chance.rng))
        )
        return action

    def play(self, seat: int, action: Mapping[str, object] | Action) -> None:
        chosen = read_action(self._ruleset, action)
        act = runner.act_as_listed if chosen in self._legal(seat) else runner.act
        self._state = act(self._ruleset, self._state, seat, chosen, self._chance).state
        self._listed = {}

    def copy(self) -> "Position":
        """It goes its own way, though with the same dice to come."""
        return Position(self._ruleset.id, self._seats, self._state, copy(self._chance.rng))

    def _legal(self, seat: int) -> tuple[Action, ...]:
        if type(seat) is not int or not 0 <= seat < self._seats:
            raise Refusal(Code.UNKNOWN_SEAT, f"This game has seats 0 to {self._seats - 1} only.")
        if (listed := self._listed.get(seat)) is None:
            listed = self._listed[seat] = runner.legal_actions(self._ruleset, self._state, seat)
        return listed


def imagined(
    ruleset: AnyRuleset, seats: int, state: GameState, seat: int, seed: int | str | None = None
) -> Position:
    """The seed alone decides what is drawn anew, and the dice. With none, each call differs."""
    if ruleset.imagine is None:
        raise UnusableInput(f"{ruleset.name} has no positions, as its ruleset has no `imagine`.")
    rng = Random(None if seed is None else str(seed))
    return Position(ruleset.id, seats, runner.guarded(ruleset.imagine, state, seat, rng), rng)


def read_action(ruleset: AnyRuleset, action: object) -> Action:
    try:
        return _action_decoder(ruleset).decode(_encode(action))
    except (TypeError, ValueError, RecursionError):
        # The slower reader takes all that `Game.play` does, and explains the rest.
        chosen: Action = read_argument("action", action, union(ruleset.action_types))
        return chosen


@cache
def _action_decoder(ruleset: AnyRuleset) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(union(ruleset.action_types))
