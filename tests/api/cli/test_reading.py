import gzip
import io
import json

import msgspec
import pytest
from showdown import RULESET

from dungeonlog.api.cli.main import main
from dungeonlog.api.cli.replay.setups import read_content
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.log.chain import link_json
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.replays.forms import FORMS
from tests.support.sitting import Sitting

FILE = encode_replay(replay_of(Sitting(RULESET).finish().history))
CUT = FILE[: FILE.index(b'{"version":4,') + 30]
TAMPERED = FILE.replace(b'"version":2,', b'"version":2,"note":1,')
NOOB = find_ruleset("dungeon-noob")
PACK = NOOB.packs[NOOB.default_pack]
PACK_FILE = msgspec.json.encode(PACK).decode()


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(document, *args):
        (tmp_path / "game.json").write_bytes(document)
        return main(["verify", *(args or ["game.json"])]), *capsys.readouterr()

    return run


def resealed(change):
    document, head = json.loads(FILE), ""
    change(document)
    for event in document["events"]:
        head = event["hash"] = link_json(event, head)[0]
    return json.dumps(document | {"head": head}).encode()


def test_a_replay_comes_from_standard_input(verify, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(FILE))))

    status, out, _ = verify(b"", "-")

    assert status == 0
    assert out.startswith(f"-: ok, {len(json.loads(FILE)['events'])} events")


def test_a_truncated_replay_says_where_it_ends_and_how_far_it_verifies(verify):
    status, out, err = verify(CUT, "game.json", "--json")

    assert status == 2
    assert "cut short at line 9, column 30, after event 3" in err
    assert "verifies up to version 3" in err
    report = json.loads(out)
    assert not report["ok"]
    assert (report["before_cut"]["ok"], report["before_cut"]["events"]) == (True, 3)


def test_a_cut_does_not_hide_a_change_before_it(verify):
    status, _, err = verify(TAMPERED[:-40])

    assert status == 2
    assert "FAILS at version 2 (hash)" in err


def rename_ruleset(document):
    document["ruleset"] = document["events"][0]["ruleset"] = "chess"


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (FILE.replace(b'"format_version":2', b'"format_version":3'), "upgrade dungeonlog"),
        (CUT.replace(b'"format_version":2', b'"format_version":3'), "upgrade dungeonlog"),
        (resealed(rename_ruleset), "No ruleset 'chess' is installed"),
        (resealed(rename_ruleset)[:-40], "No ruleset 'chess' is installed"),
        (FILE.replace(b'"version":2,', b'"version":2,"version":2,'), "'version' twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_replay_is_named_with_the_cause(verify, document, cause):
    status, out, err = verify(document)

    assert (status, out) == (2, "")
    assert "game.json" in err
    assert cause in err


def test_a_file_past_the_limit_is_refused(verify, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**28)

    status, _, err = verify(b"", "huge.json")

    assert status == 2
    assert "limit of 128 MiB" in err


def test_a_folder_is_verified_in_order_and_summed_up(verify, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "packed.json.gz").write_bytes(gzip.compress(FILE))
    (tmp_path / "b.json").write_bytes(TAMPERED)
    (tmp_path / "cut.json").write_bytes(CUT)
    for litter in ("notes.txt", ".DS_Store", "._b.json", "b.json~", "b.json.bak", "Thumbs.db"):
        (tmp_path / litter).write_text("not a replay")
    (tmp_path / ".#b.json").symlink_to("user@host.123")

    status, out, _ = verify(FILE, ".")

    *lines, summary = out.splitlines()
    assert status == 2
    named = [line.split(":")[0] for line in lines if not line.startswith(" ")]
    assert named == ["a/packed.json.gz", "b.json", "game.json"]
    assert summary == "4 files: 2 ok, 1 failing, 1 unusable"


def test_a_folder_without_replays_does_not_pass(verify, tmp_path):
    (tmp_path / "empty").mkdir()

    status, _, err = verify(FILE, "empty")

    assert status == 2
    assert "holds no .json" in err


def test_a_failure_shows_what_was_recorded_and_what_the_rules_give(verify):
    def misquote(document):
        document["events"][2]["facts"][0]["rule"] = "invented"

    played = json.loads(FILE)["events"][2]

    status, out, _ = verify(resealed(misquote))

    shown = dict(line.split(maxsplit=1) for line in out.splitlines()[1:])
    assert status == 1
    assert json.loads(shown["action:"]) == played["action"]
    assert json.loads(shown["recorded:"])["rule"] == "invented"
    assert json.loads(shown["today:"]) == played["facts"][0]


@pytest.mark.parametrize("form", FORMS)
def test_a_pack_reads_the_same_however_it_was_passed_on(form, tmp_path):
    (tmp_path / "pack").write_bytes(FORMS[form](PACK_FILE))

    assert read_content(NOOB, str(tmp_path / "pack")) == PACK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('{"id":"a",\n"id":"b",]', "line 2 column 10"),
        ('{"id":"a', "cut short at line 1"),
        ('{"id":NaN}', "NaN, which is not JSON"),
        (r'{"id":"\ud800"}', "half of a character"),
    ],
)
def test_a_broken_pack_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "pack").write_text(text, encoding="utf-8")

    with pytest.raises(UnusableInput, match=cause):
        read_content(NOOB, str(tmp_path / "pack"))
