import pytest

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.support.server import Server

    with Server(tmp_path_factory.mktemp("shared") / "data") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    from tests.support.server import Server

    with Server(tmp_path / "data") as running:
        yield running


def pytest_generate_tests(metafunc):
    """A test that takes `ruleset` runs for every installed one."""
    from dungeonlog.core.engine.installed import find_ruleset, ruleset_ids

    if "ruleset" in metafunc.fixturenames:
        ids = ruleset_ids()
        metafunc.parametrize("ruleset", [find_ruleset(name) for name in ids], ids=ids)
