"""What each fact of an event changes in a viewer's `state`, so that a client needs no reducer."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import UNSET, Struct

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.diffs import changes
from dungeonlog.core.engine.text.documents import Json
from dungeonlog.core.engine.viewers import Viewer, is_told


class PatchOperation(Struct, frozen=True):
    """One step of a JSON Patch (RFC 6902) of the view's `state`."""

    op: Literal["add", "remove", "replace"]
    """What to do at `path`."""
    path: str
    """A JSON Pointer into `state`. The empty one stands for all of it."""
    value: Json = UNSET
    """The new value, unless it is a removal."""


def patch(before: Struct | None, after: Struct | None) -> list[PatchOperation]:
    found = changes(before, after)
    written = [
        PatchOperation("add" if one.before is UNSET else "replace", one.path, one.after)
        for one in found
        if one.after is not UNSET
    ]
    # From the end, as a removal from a list moves what follows it.
    return written + [
        PatchOperation("remove", one.path) for one in found[::-1] if one.after is UNSET
    ]


def views_between(
    ruleset: AnyRuleset, state: GameState, facts: Sequence[AnyFact], viewer: Viewer
) -> Iterator[Struct | None]:
    """After each fact that the viewer is told of. None where the rules cannot describe the state.

    What the others changed comes with the next one, so that nothing shows where they lay.
    """
    for fact in facts:
        state = fact.reduce(state)
        if is_told(viewer, fact):
            try:
                yield runner.guarded(ruleset.view, state, viewer)
            except RuleCrash:
                yield None
