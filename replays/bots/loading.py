"""Finds a bot by name: one of the ruleset's, or anybody's `module:function`."""

import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.replays.bots.position import imagined, read_action


def is_built_in(bot: str) -> bool:
    return ":" not in bot


def require_bot(ruleset: AnyRuleset, bot: str) -> None:
    if is_built_in(bot):
        ruleset.bot(bot)
    else:
        _imported(bot)


def choose(
    ruleset: AnyRuleset, bot: str, seats: int, state: GameState, seat: int, rng: Random
) -> Action:
    """From the seat's view and legal actions. A bot may also ask for `seat` and `position`."""
    view = runner.guarded(ruleset.view, state, Viewer(seat))
    actions = runner.legal_actions(ruleset, state, seat)
    if is_built_in(bot):
        action: Action = runner.guarded(ruleset.bot(bot), view, actions, rng)
        return action
    function, parameters = _imported(bot)
    offered = {"seat": seat, "position": partial(imagined, ruleset, seats, state, seat)}
    try:
        chosen = function(
            view, actions, rng, **{n: offered[n] for n in parameters & offered.keys()}
        )
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}, line {place.lineno}"
        raise UnusableInput(f"The bot {bot} raises {error!r} in {where}.") from error
    return read_action(ruleset, chosen)


@cache
def _imported(bot: str) -> tuple[Callable[..., object], set[str]]:
    # As `python -m` does, so that a bot in the current folder is found.
    sys.path.append(str(Path.cwd()))
    try:
        function = resolve_name(bot)
        return function, set(inspect.signature(function).parameters)
    except Exception as error:
        detail = f"--bot {bot} cannot be loaded ({error}). Name a function as module:function."
        raise UnusableInput(detail) from error
