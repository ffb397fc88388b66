import shutil
import subprocess

import pytest

from tests.support.server import ROOT
from tests.system.test_client_guide import ExampleClient

MODULES = ROOT / "tests/system/clients/node_modules"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Compiled as the guide says, so a type error fails every test here."""
    folder = tmp_path_factory.mktemp("typescript")
    shutil.copy(ROOT / "docs/examples/client.ts", folder / "client.mts")
    (folder / "node_modules").symlink_to(MODULES)
    flags = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    subprocess.run([MODULES / ".bin/tsc", *flags, "client.mts"], cwd=folder, check=True)
    return ["node", folder / "client.mjs"]


class TestTheTypeScriptExample(ExampleClient):
    pass
