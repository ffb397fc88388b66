"""A ruleset's own page: its seats, options, content and rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import asdict

from dungeonlog.api.http.context import GameContext
from dungeonlog.api.http.field_docs import field_docs
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import Operations
from dungeonlog.api.http.routes.server import RulesetSummary, summary_of
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.reference import Rule
from dungeonlog.core.engine.runtime.svg import scene_as_svg
from dungeonlog.core.engine.text.guides import Named

operations: Operations[GameContext] = Operations("rules")


class RulesetReference(RulesetSummary, frozen=True):
    """A game's default options with their JSON Schema, its default pack, and its rules by id.

    `names` is by each id of that pack, and by `option/NAME`.
    """

    options: Data
    options_schema: Annotated[object, Meta(extra_json_schema={"type": "object"})]
    content: Pack
    rules: Mapping[str, Rule]
    goal: str
    how_to_play: Sequence[str]
    glossary: Mapping[str, str]
    names: Mapping[str, Named]
    cover: str | None
    """An SVG picture by which to show the game in a list, if it has one."""


@operations.add("GET", "", answers=RulesetReference)
async def get_ruleset(context: GameContext, query: Nothing) -> RulesetReference:
    """Read a game's seats, options, content and rules."""
    ruleset = context.ruleset
    cover = ruleset.cover()
    return RulesetReference(
        **asdict(summary_of(ruleset)),
        options=ruleset.options_type(),
        options_schema=_schema_of(ruleset.options_type),
        content=ruleset.packs[ruleset.default_pack],
        rules=dict(ruleset.rules),
        **asdict(ruleset.guide()),
        names=ruleset.names(ruleset.packs[ruleset.default_pack]),
        cover=scene_as_svg(cover) if cover else None,
    )


def _schema_of(options: type[Data]) -> object:
    schema = msgspec.json.schema(options)
    for name, meaning in field_docs(options).items():
        schema["$defs"][options.__name__]["properties"][name]["description"] = meaning
    return schema
