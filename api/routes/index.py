"""Where each subject's operations are mounted."""

from collections.abc import Iterator

from dungeonlog.api.calls import Call, Visit
from dungeonlog.api.operations import Operations
from dungeonlog.api.routes import (
    following,
    lookups,
    playing,
    reading,
    refereeing,
    reference,
    reporting,
    seating,
    undoing,
)
from dungeonlog.core.engine.ruleset import AnyRuleset

ACROSS_GAMES: tuple[Operations[Visit], ...] = (lookups.operations, reporting.for_the_operator)


def mounts(ruleset: AnyRuleset) -> Iterator[tuple[str, Operations[Call]]]:
    yield f"/v1/rulesets/{ruleset.id}", reference.operations
    for subject in (seating, reading, following, playing, undoing, refereeing, reporting):
        yield f"/v1/{ruleset.id}", subject.operations
