import re
import subprocess
import sys

from tests.support.server import ROOT


def python(script, folder):
    return subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)


def test_importing_the_package_loads_nothing_else(tmp_path):
    script = "import sys, dungeonlog; print([m for m in sys.modules if 'dungeonlog.' in m])"

    assert python(script, tmp_path) == "[]\n"


def test_the_page_runs(tmp_path):
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/reference/python.md").read_text("utf-8"), re.S
    )

    assert python("\n".join(blocks), tmp_path).endswith("\ngame_finished\n")
