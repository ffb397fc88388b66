"""An action is what a seat asks to do."""

from typing import ClassVar

from msgspec import Struct


class Action(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", gc=False):
    """The base of a game's actions. A subclass has a `tag` that never changes."""

    secret: ClassVar[bool] = False
    """Other seats learn the action's type, and none of its parameters."""

    attested: ClassVar[bool] = False
    """The action reports something from a real table, which nobody can check afterwards."""

    settles_report: ClassVar[bool] = False
    """The action decides what comes of an attested one, so an undo should take both back."""


def type_of(tagged: Struct | type[Struct]) -> str:
    """The `type` that an action, fact or event bears in JSON."""
    return str(tagged.__struct_config__.tag)
