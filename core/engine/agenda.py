"""Pending work as plain data, for games whose effects nest and pause for decisions.

Rules put steps on `play.agenda`, which is worked off until a step needs a player. What is left of
it then enters the state through one fact, `awaited`.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from msgspec import Struct, defstruct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Refusal, illegal
from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.play import MAX_FACTS, Play
from dungeonlog.core.engine.play import AnyStep as AnyStep
from dungeonlog.core.engine.play import Step as Step
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.text.narrators import AnyNarrator

S = TypeVar("S", bound="AgendaState")
A = TypeVar("A", bound=Action)
Args = ParamSpec("Args")


class Decision(Step[S], Generic[S, A], frozen=True):
    """A step that a player answers. With no answer it is skipped, and a lone one is taken."""

    rule: ClassVar[str]
    simultaneous: ClassVar[bool] = False
    """Such decisions that stand together on the agenda are answered in any order."""

    def decider(self, state: S) -> int:
        return self.seat

    def offers(self, state: S) -> Sequence[A]:
        raise NotImplementedError

    def always_asked(self, state: S) -> bool:
        """Whether even a lone answer must come from the player."""
        return False

    def objection(self, state: S, action: Action) -> Refusal | None:
        """Why the decider's unlisted action is illegal; None accepts an attested one."""
        detail = tr("That is not one of your choices now. {sentence}", sentence=self.instruction())
        return illegal(self.rule, detail)

    def instruction(self) -> str:
        """A sentence that tells the decider what to do."""
        return tr("Choose one of those listed.")

    def tell(self, seats: Sequence[int], names: AnyNarrator) -> str:
        """A sentence that tells everyone what these seats are to do."""
        return tr("The game waits for {names}.", names=names.of(seats))

    def answer(self, play: Play[S], action: A) -> None:
        raise NotImplementedError


AnyDecision: TypeAlias = Decision[Any, Any]


class AgendaState(Struct, frozen=True, kw_only=True):
    agenda: tuple[AnyStep, ...] = ()
    result: Result | None = None


class Awaited(Fact[S], frozen=True):
    """The game waits for these seats to make a decision."""

    unshown: ClassVar[tuple[str, ...]] = ("agenda",)
    minor: ClassVar[bool] = True

    seats: tuple[int, ...]
    """Those that must answer, in any order."""
    agenda: tuple[AnyStep, ...]
    """What the rules have yet to do or ask, the next step first. Only replays hold it."""

    def reduce(self, state: S) -> S:
        return replace(state, agenda=self.agenda)

    def tell(self, names: AnyNarrator) -> str:
        for decision in pending(self.agenda):
            return decision.tell(self.seats, names)
        # An edited file's agenda may hold no decision.
        return tr("The game waits for {names}.", names=names.of(self.seats))


def pending(agenda: Sequence[Step[S]]) -> list[AnyDecision]:
    """The decisions that are open now."""
    if not agenda or not isinstance(first := agenda[0], Decision):
        return []
    if not first.simultaneous:
        return [first]
    together = takewhile(lambda step: type(step) is type(first), agenda)
    return [step for step in together if isinstance(step, Decision)]


def to_act(state: AgendaState) -> tuple[int, ...]:
    return _deciders(state, state.agenda)


def _deciders(state: AgendaState, agenda: Sequence[AnyStep]) -> tuple[int, ...]:
    if agenda and isinstance(first := agenda[0], Decision) and not first.simultaneous:
        return (first.decider(state),)
    return tuple(sorted({decision.decider(state) for decision in pending(agenda)}))


def decision_of(state: AgendaState, seat: int) -> AnyDecision | None:
    for decision in pending(state.agenda):
        if decision.decider(state) == seat:
            return decision
    return None


def offered(state: S, seat: int) -> Sequence[Any]:
    decision = decision_of(state, seat)
    return decision.offers(state) if decision else ()


def objection(state: AgendaState, seat: int, action: Action) -> Refusal | None:
    if decision := decision_of(state, seat):
        return decision.objection(state, action)
    return illegal(pending(state.agenda)[0].rule, tr("It is not your turn. Wait for the others."))


def answer(play: Play[S], seat: int, action: Action) -> None:
    if decision := decision_of(play.state, seat):
        play.agenda.remove(decision)
        decision.answer(play, action)


class Procedure(Generic[S]):
    """Works off the agenda of one game, whose kinds of step it must know to store them."""

    def __init__(self, steps: Sequence[type[Step[S]]]) -> None:
        stored = tuple.__class_getitem__((union(steps), ...))
        exact = defstruct(
            Awaited.__name__,
            [("agenda", stored)],
            bases=(Awaited,),
            tag="awaited",
            module=steps[0].__module__,
            namespace={"__doc__": Awaited.__doc__},
        )
        assert issubclass(exact, Awaited)
        self.awaited: type[Awaited[S]] = exact

    def around(
        self, rule: Callable[Concatenate[Play[S], Args], None]
    ) -> Callable[Concatenate[Play[S], Args], None]:
        """The rule, run on the work that the last event left, and then all that it leads to."""

        def whole(play: Play[S], /, *args: Args.args, **kwargs: Args.kwargs) -> None:
            play.agenda[:] = play.state.agenda
            rule(play, *args, **kwargs)
            self._carry_on(play)

        return whole

    def _carry_on(self, play: Play[S]) -> None:
        """Run steps until a player is needed or the game is over."""
        for _ in range(MAX_FACTS):
            if play.state.result:
                return
            step = play.agenda[0]
            if not isinstance(step, Decision):
                play.agenda.pop(0).run(play)
                continue
            offers = step.offers(play.state)
            if len(offers) > 1 or (offers and step.always_asked(play.state)):
                seats = _deciders(play.state, play.agenda)
                play.emit(self.awaited(step.rule, seats, tuple(play.agenda)))
                return
            play.agenda.pop(0)
            if offers:
                step.answer(play, offers[0])
        raise RuntimeError(f"the rules took {MAX_FACTS} steps without asking for a decision")
