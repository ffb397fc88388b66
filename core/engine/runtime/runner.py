"""The one way into a game's rules, with the legality check: only listed actions succeed."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import AnyCorrection
from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Chance, Play
from dungeonlog.core.engine.reporting import UnansweredDraw
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState, S
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.engine.text.languages import tr

Args = ParamSpec("Args")
T = TypeVar("T")


def guarded(rule: Callable[Args, T], *args: Args.args, **kwargs: Args.kwargs) -> T:
    """Call a ruleset's code, so that a fault in it becomes a `RuleCrash`."""
    try:
        return rule(*args, **kwargs)
    except DrawMismatch:
        raise
    except Exception as error:
        raise RuleCrash(error) from error


def pack_of(ruleset: AnyRuleset, content: str | Pack) -> Pack:
    """The custom pack itself, or the built-in one with this id."""
    if isinstance(content, Pack):
        return content
    pack: Pack | None = ruleset.packs.get(content)
    if pack is None:
        raise Refusal(
            Code.INVALID_CONTENT,
            f"{ruleset.name} has no built-in pack {content!r}. "
            f"Name one of {', '.join(ruleset.packs)}, or send a whole pack.",
        )
    return pack


def check_setup(ruleset: AnyRuleset, seats: int, options: Data, content: str | Pack) -> None:
    if seats not in ruleset.seats:
        raise Refusal(
            Code.INVALID_SEATS,
            tr(
                "{game} takes {fewest} to {most} seats, not {seats}.",
                game=ruleset.name,
                fewest=ruleset.seats[0],
                most=ruleset.seats[-1],
                seats=seats,
            ),
        )
    if isinstance(content, Pack):
        ruleset.check_pack(content)
    ruleset.check_options(seats, options, pack_of(ruleset, content))


def at_a_real_table(ruleset: AnyRuleset, options: Data, content: str | Pack) -> Data:
    settled: Data = ruleset.real_table(options, pack_of(ruleset, content))
    return settled


def legal_actions(ruleset: AnyRuleset, state: GameState, seat: int) -> tuple[Action, ...]:
    return () if state.result else tuple(guarded(ruleset.actions, state, seat))


def awaited(ruleset: AnyRuleset, state: GameState) -> tuple[int, ...]:
    return () if state.result else guarded(ruleset.to_act, state)


def look_ahead(ruleset: AnyRuleset, play: Play[S]) -> None:
    """Let rules that cannot offer the next decision fail now, before the game is stuck."""
    try:
        for seat in awaited(ruleset, play.state):
            legal_actions(ruleset, play.state, seat)
    except RuleCrash as crash:
        crash.draws = tuple(play.draws)
        raise


def broken_invariants(ruleset: AnyRuleset, state: GameState) -> list[str]:
    return guarded(lambda: list(ruleset.broken_invariants(state)))


def start(ruleset: AnyRuleset, state: S, chance: Chance) -> Play[S]:
    return _run(ruleset.start, Play(state, chance))


def act(ruleset: AnyRuleset, state: S, seat: int, action: Action, chance: Chance) -> Play[S]:
    if state.result:
        raise Refusal(Code.GAME_FINISHED, tr("The game is over, so no action is legal."))
    if action not in guarded(ruleset.actions, state, seat):
        if objection := guarded(ruleset.objection, state, seat, action):
            raise objection
        if not action.attested:
            raise Refusal(
                Code.ILLEGAL_ACTION, tr("That action is not legal now. Choose one of those listed.")
            )
    return act_as_listed(ruleset, state, seat, action, chance)


def act_as_listed(
    ruleset: AnyRuleset, state: S, seat: int, action: Action, chance: Chance
) -> Play[S]:
    """For a caller that has found the action in this very state's `legal_actions`."""
    return _run(ruleset.decide, Play(state, chance), seat, action)


def resign(ruleset: AnyRuleset, state: S, seat: int, chance: Chance) -> Play[S]:
    return _run(ruleset.resign, Play(state, chance), seat)


def correct(ruleset: AnyRuleset, state: S, correction: AnyCorrection, chance: Chance) -> Play[S]:
    if type(correction) not in ruleset.correction_types:
        detail = tr("Nothing of that kind can be corrected in this game. Undo the move instead.")
        raise Refusal(Code.ILLEGAL_ACTION, detail)
    if objection := guarded(correction.objection, state):
        raise objection
    play = _run(ruleset.correct, Play(state, chance), correction)
    flaws = broken_invariants(ruleset, play.state)
    deciders = awaited(ruleset, play.state)
    can_go_on = deciders and all(legal_actions(ruleset, play.state, seat) for seat in deciders)
    if flaws or not (play.state.result or can_go_on):
        detail = tr("The game could not go on from there. Make another correction, or undo.")
        raise Refusal(Code.ILLEGAL_ACTION, " ".join([detail, *(f"({one})" for one in flaws[:1])]))
    return play


def _run(
    rule: Callable[Concatenate[Play[S], Args], None],
    play: Play[S],
    /,
    *args: Args.args,
    **kwargs: Args.kwargs,
) -> Play[S]:
    try:
        rule(play, *args, **kwargs)
    except UnansweredDraw as draw:
        draw.play = play
        raise
    except DrawMismatch:
        raise
    except Exception as error:
        raise RuleCrash(error, play.draws) from error
    return play
