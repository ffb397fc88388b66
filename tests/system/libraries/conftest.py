import shutil
from pathlib import Path

import pytest

from tests.support.databases import program
from tests.support.faulty_proxy import FaultyProxy
from tests.support.receiver import LOOPBACK
from tests.support.server import Server
from tests.system.libraries.packages import install_python, install_typescript
from tests.system.libraries.remote import Driver

pytest.register_assert_rewrite("tests.system.libraries.user")

from tests.system.libraries.user import HEARTBEATS, LIBRARIES, User  # noqa: E402

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def python_command(tmp_path_factory):
    folder = install_python(tmp_path_factory)
    return [folder / "venv/bin/python", "-I", shutil.copy(HERE / "driver.py", folder)]


@pytest.fixture(scope="session")
def typescript(tmp_path_factory):
    folder = install_typescript(tmp_path_factory)
    with Driver([program("node"), shutil.copy(HERE / "driver.mjs", folder)]) as driver:
        yield driver


@pytest.fixture(scope="session")
def python_sync(python_command):
    with Driver([*python_command, "sync"]) as driver:
        yield driver


@pytest.fixture(scope="session")
def python_async(python_command):
    with Driver([*python_command, "async"]) as driver:
        yield driver


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("libraries") / "data"
    with Server(data, *HEARTBEATS, *LOOPBACK, "--bot-pause-seconds", "0.01") as running:
        yield running


@pytest.fixture
def proxy(server):
    with FaultyProxy(server) as running:
        yield running


@pytest.fixture(params=LIBRARIES)
def user(request, proxy):
    with User(request.getfixturevalue(request.param), proxy) as one:
        yield one
