import shutil
import subprocess

import pytest

from tests.support.server import ROOT
from tests.system.test_client_guide import ExampleClient, run

LIBRARY = ROOT / "clients/typescript"


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """Compiled as the guide says, so a type error fails every test here."""
    folder = tmp_path_factory.mktemp("typescript")
    for name in ("client", "chat-bot"):
        shutil.copy(ROOT / f"docs/examples/{name}.ts", folder / f"{name}.mts")
    (folder / "node_modules").mkdir()
    (folder / "node_modules/dungeonlog-client").symlink_to(LIBRARY)
    (folder / "node_modules/@types").symlink_to(LIBRARY / "node_modules/@types")
    flags = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext"]
    tsc = LIBRARY / "node_modules/.bin/tsc"
    subprocess.run([tsc, *flags, "client.mts", "chat-bot.mts"], cwd=folder, check=True)
    return folder


class TestTheTypeScriptExample(ExampleClient):
    @pytest.fixture
    def client(self, compiled):
        return ["node", compiled / "client.mjs"]


def test_the_chat_bot_keeps_a_game_for_each_member(compiled, server):
    room = ["ann: !play", "bob: !1", "bob: !play chess", "ann: !99", "ann: !1", "ann: !resign"]

    done = run(["node", compiled / "chat-bot.mjs"], server.url, typed="\n".join(room))

    said = done.stdout.splitlines()
    to_bob = [line for line in said if line.startswith("@bob")]
    assert to_bob[0] == "@bob Say !play to begin."
    assert len(to_bob) == 2
    assert "@ann Say a move's number, or !resign." in said
    assert "@ann ann chooses to start with the warrior." in said
    assert said[-1] == "@ann The game is over, and passes its checks."
    assert done.returncode == 0
