"""The library's own types. The server's are generated, in `types`."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Generic, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

Json: TypeAlias = Any
Scalar: TypeAlias = str | int | bool | None
Query: TypeAlias = Mapping[str, Scalar]
Chance: TypeAlias = Literal["fresh", "keep"]

View = TypeVar("View")
Event = TypeVar("Event")
Action = TypeVar("Action")

# In a client's method, generate.py overloads `AnyName` with each ruleset's own `Name`.
AnyAction: TypeAlias = Any
AnyClaimedPlace: TypeAlias = Any
AnyCreatedGame: TypeAlias = Any
AnyGameView: TypeAlias = Any
AnyNewGame: TypeAlias = Any
AnyPack: TypeAlias = Any
AnyRulesetReference: TypeAlias = Any
AnyShownEvent: TypeAlias = Any


class Picture(TypedDict):
    """The table after a fact that is not minor."""

    facts: int
    """How many of the event's facts have happened in it."""
    svg: str
    illustration: str | None
    """An SVG of what that fact showed for a moment, such as a roll."""


class Update(TypedDict, Generic[View, Event]):
    """An event, and the view just after it."""

    event: Event
    view: View
    pictures: NotRequired[list[Picture]]
    """From `follow` and `subscribe`, if the table was opened with them. The last is the view's."""


class Place(TypedDict, Generic[View]):
    """A seat in a game, and its token."""

    game: View
    seat: int | None
    token: str


DrawValue: TypeAlias = str | int


class DrawOutcome(TypedDict):
    value: DrawValue
    label: str


class Question(TypedDict):
    """A draw at a real table. If it is asked again, `detail` says why the last answer was wrong."""

    stream: str
    prompt: str
    outcomes: list[DrawOutcome]
    detail: NotRequired[str]


# Each takes the question and the facts so far.
Draw: TypeAlias = Callable[[Question, list[Json]], DrawValue]
AsyncDraw: TypeAlias = Callable[[Question, list[Json]], DrawValue | Awaitable[DrawValue]]


class ClientName(TypedDict):
    """The program that a bug report comes from."""

    name: str
    version: str


class Problem(TypedDict):
    """The check that a replay failed."""

    code: str
    detail: str
    version: NotRequired[int]


class Verdict(TypedDict):
    """`warnings` says why a game that passes may have been unfair: see docs/design/trust.md."""

    ok: bool
    dice: Literal["checked", "scripted", "reported", "unchecked"]
    warnings: list[str]
    problem: NotRequired[Problem]
