"""Draws that are made at a real table, and entered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.corrections import Choice
from dungeonlog.core.engine.errors import Code, DungeonlogError, Refusal
from dungeonlog.core.engine.narration import spoken
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.text.narrators import AnyNarrator
from dungeonlog.core.engine.viewers import Shown

Value: TypeAlias = str | int
# Rulesets are found at run time, so code that serves them all cannot know their states.
AnyPlay: TypeAlias = Play[Any]


@dataclass(frozen=True)
class DrawWording:
    """How a game asks for one draw. Both functions take an outcome's value."""

    prompt: str
    label: Callable[[Value], str] | None = None
    """By default, the pack's name for it, or else the value itself."""
    whereabouts: Callable[[Value], str | None] = lambda value: None
    """For a value that is not among the outcomes, a sentence that says where its copies went."""


class DrawQuestion(Struct, frozen=True):
    """What the rules need to know next."""

    stream: str
    """The die or deck."""
    prompt: str
    """The question, for a person at the table."""
    outcomes: list[Choice]
    """All that can have come up, each once."""


class DrawNeeded(Refusal):
    def __init__(self, draw: DrawQuestion, facts: list[Shown]) -> None:
        super().__init__(Code.DRAW_NEEDED, draw.prompt)
        self.draw, self.facts = draw, facts


class UnansweredDraw(DungeonlogError):
    """`entered` is None if nothing was left, and otherwise impossible. The runner adds `play`."""

    play: AnyPlay

    def __init__(self, stream: str, values: Sequence[Value], entered: Value | None) -> None:
        super().__init__(stream)
        self.stream, self.values, self.entered = stream, values, entered


class ReportedDraws:
    """Gives out what was entered, in order. A draw that can go only one way takes none of it."""

    def __init__(self, entered: Sequence[Value]) -> None:
        self.left = list(entered)

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        values = list(map(value_of, outcomes))
        if len(distinct := list(dict.fromkeys(values))) == 1:
            return 0
        if (entered := self.left.pop(0) if self.left else None) is None or entered not in distinct:
            raise UnansweredDraw(stream, distinct, entered)
        return values.index(entered)


def value_of(outcome: object) -> Value:
    """An outcome that is no text or number is named by its JSON."""
    if isinstance(outcome, str | int) and not isinstance(outcome, bool):
        return outcome
    return canonical(outcome).decode()


def plain_wording(play: AnyPlay, stream: str, names: AnyNarrator) -> DrawWording:
    return DrawWording(tr("What came up for {stream}?", stream=spoken(stream)))
