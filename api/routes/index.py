"""Where each subject's operations are mounted."""

from collections.abc import Iterator

from dungeonlog.api.calls import Call
from dungeonlog.api.operations import Operations
from dungeonlog.api.routes import (
    following,
    playing,
    reading,
    refereeing,
    reference,
    seating,
    undoing,
)
from dungeonlog.core.engine.ruleset import AnyRuleset


def mounts(ruleset: AnyRuleset) -> Iterator[tuple[str, Operations[Call]]]:
    yield f"/v1/rulesets/{ruleset.id}", reference.operations
    for subject in (seating, reading, following, playing, undoing, refereeing):
        yield f"/v1/{ruleset.id}", subject.operations
