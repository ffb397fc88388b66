"""Where each subject's operations are mounted."""

from collections.abc import Iterator

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.operations import Operations
from dungeonlog.api.http.routes import (
    apps,
    creation,
    disputes,
    erasures,
    feed,
    games,
    officials,
    packs,
    play,
    read_models,
    receipts,
    rematches,
    reports,
    rulesets,
    seats,
    streams,
    undo,
    webhooks,
)
from dungeonlog.core.engine.ruleset import AnyRuleset

ACROSS_GAMES: tuple[Operations[RequestContext], ...] = (
    read_models.operations,
    reports.operator_operations,
    erasures.across_games,
    receipts.across_games,
    apps.operations,
    feed.operations,
    webhooks.operations,
)


def mounts(ruleset: AnyRuleset) -> Iterator[tuple[str, Operations[GameContext]]]:
    yield f"/v1/rulesets/{ruleset.id}", rulesets.operations
    for subject in (
        creation,
        packs,
        seats,
        rematches,
        games,
        streams,
        play,
        undo,
        disputes,
        officials,
        reports,
        erasures,
        receipts,
    ):
        yield f"/v1/{ruleset.id}", subject.operations
