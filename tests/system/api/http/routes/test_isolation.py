"""Every route of the API description against every kind of credential, aimed at one app's data."""

import pytest

from dungeonlog.core.engine.runtime.registry import ruleset_ids
from tests.api.http.routes.test_isolation import (
    ROUTES,
)
from tests.support.server import Server, ok

# These answer before any credential is read.
PROBES = {"GET /healthz", "GET /readyz"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("isolation") / "data") as running:
        yield running


def test_no_route_is_left_out(server):
    described = {
        f"{method.upper()} {path}"
        for path, methods in ok(server.http.get("/openapi.json"))["paths"].items()
        for method in methods
    }
    for ruleset in [*ruleset_ids(), "faulty"]:
        described = {route.replace(f"/{ruleset}", "/showdown") for route in described}

    assert described == ROUTES.keys() | PROBES
