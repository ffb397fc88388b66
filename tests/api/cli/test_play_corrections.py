import dungeonlog
from tests.replays.correctable import CORRECTABLE, installed
from tests.support.cli import run_cli


def test_a_correction_is_asked_for_from_its_form(tmp_path):
    answers = ["1", "1", "2", "2", "3", "3", "c", "sco", "1", "1000", "7", "", "A house rule"]
    with installed(CORRECTABLE):
        flags = ["--chance", "reported", "--seats", "2"]
        done = run_cli("play", "showdown", *flags, cwd=tmp_path, typed="\n".join(answers) + "\n")
        last = dungeonlog.load(tmp_path / "showdown.json").events(0)[-1]

        assert dungeonlog.verify(tmp_path / "showdown.json")["ok"]
    assert last["correction"] == {"type": "set_score", "seat": 1, "score": 7}
    assert last["reason"] == "A house rule"
    assert "Type a whole number from 0 to 999." in done.stdout
