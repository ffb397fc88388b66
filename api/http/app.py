"""The Litestar application: one factory gives every installed ruleset its routes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial

import msgspec
from litestar import Litestar, route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.middleware.access_log import with_access_log
from dungeonlog.api.http.middleware.compression import compress_if_large
from dungeonlog.api.http.middleware.cors import cors_config
from dungeonlog.api.http.middleware.language import with_language
from dungeonlog.api.http.middleware.rate_limit import RateLimit
from dungeonlog.api.http.middleware.response_headers import with_response_headers
from dungeonlog.api.http.openapi.document import describe_api
from dungeonlog.api.http.problems import MAX_BODY, answer_problem
from dungeonlog.api.http.routes import server
from dungeonlog.api.http.routes.index import ACROSS_GAMES, mounts
from dungeonlog.api.server.services import Services
from dungeonlog.api.web.pages import page_routes
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.core.engine.runtime.registry import installed_rulesets


def create_app(services: Services) -> ASGIApp:
    routes = [
        operation.route("", partial(RequestContext.of, services))
        for operation in server.operations.declared
    ]
    for operations in ACROSS_GAMES:
        routes += [op.route("", partial(RequestContext.of, services)) for op in operations.declared]
    for ruleset in installed_rulesets():
        routes += _routes_of(ruleset, services)
    settings = services.settings
    origins, rate = settings.cors_origins, settings.rate_limit or 0
    app_rate = 10 * rate if settings.app_rate_limit is None else settings.app_rate_limit
    limit = RateLimit(rate, app_rate, services.authenticator) if rate or app_rate else None
    unrouted = limit.answer_unrouted if limit else answer_problem
    app = Litestar(
        [*_options_routes(routes), *routes, *page_routes(), _get_description],
        cors_config=cors_config(origins),
        before_request=limit.before_request if limit else None,
        after_request=compress_if_large,
        exception_handlers={404: unrouted, 405: unrouted, Exception: answer_problem},
        lifespan=[lambda _: services.running()],
        request_max_body_size=MAX_BODY,
        openapi_config=None,
        logging_config=None,
    )
    return with_access_log(with_language(with_response_headers(app)))


def _routes_of(ruleset: AnyRuleset, services: Services) -> Iterator[HTTPRouteHandler]:
    shapes = ExactTypes(ruleset)
    for prefix, operations in mounts(ruleset):
        for operation in operations.declared:
            yield operation.route(
                prefix, partial(GameContext.in_ruleset, services, ruleset), shapes.of
            )


def _options_routes(routes: Sequence[HTTPRouteHandler]) -> Iterator[HTTPRouteHandler]:
    """For each path with several handlers. Litestar's own answer names only the first's methods."""
    methods: defaultdict[str, list[set[str]]] = defaultdict(list)
    for handler in routes:
        methods[min(handler.paths)].append(set(handler.http_methods))
    for path, each in methods.items():
        if len(each) > 1:
            yield _options_route(path, ", ".join(sorted({"OPTIONS"}.union(*each))))


def _options_route(path: str, allowed: str) -> HTTPRouteHandler:
    @route(path, http_method="OPTIONS")
    async def answer() -> ASGIResponse:
        return ASGIResponse(status_code=204, headers={"Allow": allowed})

    return answer


@cache
def _description() -> bytes:
    return msgspec.json.encode(describe_api(installed_rulesets()))


@route("/openapi.json", http_method=["GET", "HEAD"])
async def _get_description() -> ASGIResponse:
    return ASGIResponse(body=_description())
