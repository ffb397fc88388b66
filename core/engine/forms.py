"""A form, for an attested action that has more values than can be listed."""

from typing import Literal

from msgspec import Struct


class Answer(Struct, frozen=True):
    """One answer to a question. `value` is what the action takes."""

    value: str
    """What goes into the action's field."""
    label: str
    """The words to show the player."""


class Question(Struct, frozen=True):
    """It asks for the action's `field`: yes or no, `one` of the `answers`, or a list of `some`."""

    field: str
    """The name of the action's field that the answer fills."""
    label: str
    """The question, in words to show the player."""
    kind: Literal["yes_no", "one", "some"]
    """The field takes a boolean for `yes_no`, a value for `one`, and a list for `some`."""
    answers: tuple[Answer, ...] = ()
    """What the player may choose from. Empty for `yes_no`."""


class Form(Struct, frozen=True):
    """Questions whose answers make an action of this `type`. The nearest listed gives the rest."""

    type: str
    """That of the action which the answers make."""
    title: str
    """A heading to show above the questions."""
    questions: tuple[Question, ...]
    """In the order in which to ask them."""


def no_form(view: object) -> Form | None:
    return None
