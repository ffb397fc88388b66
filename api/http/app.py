"""The Litestar application: one factory gives every installed ruleset its routes."""

from collections.abc import Iterator
from functools import cache, partial

import msgspec
from litestar import Litestar, Response, get
from litestar.handlers import HTTPRouteHandler

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.middleware.express import Lane
from dungeonlog.api.http.openapi.document import describe_api
from dungeonlog.api.http.problems import MAX_BODY, answer_problem
from dungeonlog.api.http.routes import play, server
from dungeonlog.api.http.routes.index import ACROSS_GAMES, mounts
from dungeonlog.api.server.services import Services
from dungeonlog.api.web.pages import page_routes
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.registry import installed_rulesets
from dungeonlog.core.engine.shapes import Shapes


def create_app(services: Services) -> Litestar:
    routes = [
        operation.route("", lambda scope: services) for operation in server.operations.declared
    ]
    for operations in ACROSS_GAMES:
        routes += [op.route("", partial(RequestContext, services)) for op in operations.declared]
    for ruleset in installed_rulesets():
        routes += _routes_of(ruleset, services)
    return Litestar(
        [*routes, *page_routes(), _get_description],
        exception_handlers={Exception: answer_problem},
        lifespan=[lambda _: services.running()],
        request_max_body_size=MAX_BODY,
        openapi_config=None,
        logging_config=None,
    )


def _routes_of(ruleset: AnyRuleset, services: Services) -> Iterator[HTTPRouteHandler]:
    shapes = Shapes(ruleset)
    for prefix, operations in mounts(ruleset):
        for operation in operations.declared:
            yield operation.route(
                prefix, partial(GameContext, services, ruleset=ruleset), shapes.of
            )


def express_lanes(services: Services) -> dict[str, Lane]:
    (action,) = (op for op in play.operations.declared if op.path.endswith("/actions"))
    return {
        f"/v1/{ruleset.id}/games/{{id}}/actions": action.lane(
            partial(GameContext, services, ruleset=ruleset), Shapes(ruleset).of
        )
        for ruleset in installed_rulesets()
    }


@cache
def _description() -> bytes:
    return msgspec.json.encode(describe_api(installed_rulesets()))


@get("/openapi.json")
async def _get_description() -> Response[bytes]:
    return Response(_description(), media_type="application/json")
