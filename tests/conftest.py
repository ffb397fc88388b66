import gc
import os
from contextlib import nullcontext

import pytest

from tests.tiers import may_start_processes, no_processes

pytest.register_assert_rewrite("tests.support", "tests.system.browser.accessibility")


@pytest.fixture(scope="module")
def server(request):
    """Shared. It is a real process in tests/system, as `own_server` is."""
    is_real = may_start_processes(request.path)
    return request.getfixturevalue("real_server" if is_real else "in_process_server")


@pytest.fixture
def own_server(request, tmp_path):
    from tests.support.in_process import InProcessServer
    from tests.support.server import Server

    kind = Server if may_start_processes(request.path) else InProcessServer
    with kind(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    from tests.support.server import Server

    with Server(tmp_path_factory.mktemp("shared") / "data") as running:
        yield running


@pytest.fixture(scope="session")
def in_process_server(tmp_path_factory):
    from tests.support.in_process import InProcessServer

    with InProcessServer(tmp_path_factory.mktemp("shared") / "data") as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with nullcontext() if may_start_processes(item.path) else no_processes():
        return (yield)


def pytest_generate_tests(metafunc):
    """A test that takes `ruleset` runs for every installed one."""
    from dungeonlog.core.engine.runtime.registry import find_ruleset, ruleset_ids

    if "ruleset" in metafunc.fixturenames:
        ids = ruleset_ids()
        metafunc.parametrize("ruleset", [find_ruleset(name) for name in ids], ids=ids)


@pytest.fixture(scope="session")
def postgres():
    """Shared, so take a `new_database()`. A test that stops PostgreSQL makes its own."""
    from tests.support.databases import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture
def own_redis():
    from tests.support.databases import Redis

    with Redis() as running:
        yield running


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _failed_if_left_out((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    """A whole module is skipped as it is collected."""
    return _failed_if_left_out((yield))


def _failed_if_left_out(report):
    if report.skipped and os.environ.get("LEAVE_NOTHING_OUT"):
        report.outcome, report.longrepr = (
            "failed",
            f"This test may not be skipped: {report.longrepr}",
        )
    return report


def pytest_collection_finish():
    """The collector would otherwise walk every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
