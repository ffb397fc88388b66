"""A form, for an attested action that has more values than can be listed."""

from typing import Literal

from msgspec import Struct


class Answer(Struct, frozen=True):
    """One answer to a question. `value` is what the action takes."""

    value: str
    label: str


class Question(Struct, frozen=True):
    """It asks for the action's `field`: yes or no, `one` of the `answers`, or a list of `some`."""

    field: str
    label: str
    kind: Literal["yes_no", "one", "some"]
    answers: tuple[Answer, ...] = ()


class Form(Struct, frozen=True):
    """Questions whose answers make an action of this `type`. Any listed one fills in the rest."""

    type: str
    title: str
    questions: tuple[Question, ...]


def no_form(view: object) -> Form | None:
    return None
