import re
import subprocess
import sys
from pathlib import Path

from tests.support.databases import program
from tests.support.server import DUNGEONLOG, ROOT, environment


def run_page(page, server, folder):
    """Run a page's `bash` blocks as one script, against the test's own server."""
    script = "\n".join(re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S))
    script = script.replace("http://127.0.0.1:8000", server.url)
    script = script.replace(". docs/", f". {ROOT}/docs/")
    script = script.replace(".venv/bin/", f"{Path(DUNGEONLOG).parent}/")
    if "curl" in script:
        program("curl")
    command = [program("bash"), "-euo", "pipefail", "-c", script]
    env = environment(no_proxy="*", SERVER=server.url)
    return subprocess.check_output(command, cwd=folder, env=env, text=True)


def test_the_readmes_first_game_runs(server, tmp_path):
    printed = run_page("README.md", server, tmp_path)

    assert "'winners': [0]" in printed
    assert "game.json: ok, 9 events" in printed
    assert "['Ann', 'Player 2']" in printed
    assert "the server could choose" not in printed


def test_the_referees_dispute_prints_what_the_guide_says(server, tmp_path):
    printed = run_page("docs/guides/referee.md", server, tmp_path)

    promised = re.findall(
        r"\S  +# (?!play WHO)(.+)", (ROOT / "docs/guides/referee.md").read_text("utf-8")
    )
    assert len(promised) > 10
    assert [line for line in promised if line not in printed] == []


def test_the_maintainers_bug_prints_what_the_guide_says(own_server, tmp_path):
    printed = run_page("docs/guides/maintainers.md", own_server, tmp_path)

    page = (ROOT / "docs/guides/maintainers.md").read_text("utf-8")
    promised = re.findall(r"^# > (.+)", page, re.M)
    assert len(promised) > 3
    assert [line for line in promised if line not in printed] == []


def test_a_signed_receipt_verifies_as_the_trust_page_says(server, tmp_path):
    assert "game.json: ok, 3 events" in run_page("docs/design/trust.md", server, tmp_path)


def test_erasing_a_player_prints_what_the_guide_says(server, tmp_path):
    printed = run_page("docs/guides/personal-data.md", server, tmp_path)

    page = (ROOT / "docs/guides/personal-data.md").read_text("utf-8")
    assert printed.strip() == "".join(re.findall(r"\S  # (.+)", page))


def test_the_feeds_example_runs(server, tmp_path):
    printed = run_page("docs/reference/feed.md", server, tmp_path)

    assert '"type":"created"' in printed
    assert '"player":"elodie"' in printed


def test_an_owner_exports_checks_and_stores_a_pack_as_the_guide_says(server, tmp_path):
    printed = run_page("docs/guides/packs.md", server, tmp_path)

    assert "my-box.json: ok" in printed
    assert '{"id":"dungeon-noob-2-' in printed


def test_the_real_tables_guide_asks_what_it_says(server):
    page = (ROOT / "docs/guides/real-table.md").read_text("utf-8")
    (script,) = re.findall(r"```python\n(.*?)```", page, re.S)
    command = [sys.executable, "-c", script.replace("http://127.0.0.1:8000", server.url)]

    printed = subprocess.check_output(command, env=environment(no_proxy="*"), text=True)

    promised = re.findall(r"\S  # (.+)", script)
    assert len(promised) == 4
    assert [line for line in promised if line not in printed] == []
