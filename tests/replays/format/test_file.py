import gzip
import json

import pytest
from showdown import RULESET

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.replays.format.file import (
    TruncatedReplay,
    decode_replay,
    encode_replay,
    read_replay,
    replay_of,
)
from tests.replays.forms import FORMS
from tests.support.sitting import Sitting

SITTING = Sitting(RULESET).finish()
FILE = encode_replay(replay_of(SITTING.history))
ODD = FILE.decode().replace('"at":"', '"at":"Zoë 🎲🎲🎲 ``` \u2028 ]} ')


def test_a_replay_has_one_event_to_a_line_and_no_token():
    heading, _, events = FILE.decode().partition('"events":[\n')
    *lines, end = events.splitlines()

    assert heading.startswith('{"format":"dungeonlog-replay","format_version":2,"game":"')
    assert [json.loads(line.rstrip(",")) for line in lines] == json.loads(FILE)["events"]
    assert end == "]}"
    private = SITTING.records[0].private
    for hidden in (
        *SITTING.creation.tokens.values(),
        private.grants[0].digest,
        private.next_secret,
    ):
        assert hidden.encode() not in FILE


@pytest.mark.parametrize("form", FORMS)
def test_a_replay_reads_the_same_however_it_was_passed_on(form):
    assert canonical(decode_replay(FORMS[form](ODD))) == canonical(decode_replay(ODD.encode()))


def test_a_replay_is_picked_from_among_other_code_blocks():
    message = b'[bug] I ran\n```sh\nls\n```\nand got\n```\n{"ok":false}\n```\nfor\n```\n%s```'

    assert decode_replay(message % FILE) == decode_replay(FILE)


@pytest.mark.parametrize("form", ["as written", "keys sorted", "escaped", "utf-16", "fenced"])
def test_wherever_a_replay_is_cut_the_events_before_the_cut_are_kept(form, tmp_path):
    document, events = FORMS[form](ODD), json.loads(ODD)["events"]
    path, kept = tmp_path / "cut.json", []
    for end in range(200, len(document) - 60, 13):
        path.write_bytes(document[:end])
        with pytest.raises(UnusableInput, match="cut short at line") as caught:
            read_replay(path)
        kept.append(caught.value.whole.events if caught.type is TruncatedReplay else [])

    assert all(whole == events[: len(whole)] for whole in kept)
    assert [len(whole) for whole in kept] == sorted(map(len, kept))
    assert {len(whole) for whole in kept} >= set(range(len(events)))


def test_a_gzip_bomb_is_refused_at_the_limit():
    bomb = gzip.compress(b" " * 2**24) * 1_000

    with pytest.raises(ValueError, match="limit of 128 MiB"):
        decode_replay(bomb)


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (b"", "empty"),
        (FILE[:-40], "cut short"),
        (gzip.compress(FILE)[:-200], "cut short"),
        (gzip.compress(FILE)[:-8] + bytes(8), "gzip is damaged"),
        (FILE + b"thanks", "JSON is broken"),
        (b"one\n\n```\n{,}\n```", "line 4 column 2"),
        (b"```\n%s```\n" % FILE * 2, "2 code blocks"),
        (ODD.encode("cp1252", "replace"), "save it as UTF-8"),
        (FILE.replace(b'"version":2,', b'"version":NaN,'), "NaN"),
        (FILE.replace(b'"version":2,', b'"version":-1e999,'), "too large"),
        (FILE.replace(b'"salt":"', rb'"salt":"\ud83c'), "half of a character"),
        (FILE.replace(b'"events"', rb'"pending":{"\udfb2":1},"events"'), "half of a character"),
        (FILE.replace(b'"format_version":2', b'"format_version":true'), "whole number"),
        (b"[]", "dungeonlog export"),
        (b"[" * 100_000, "nested deeper"),
        (FILE.replace(b'"format_version":2', b'"format_version":3'), "upgrade dungeonlog"),
        (FILE.replace(b'"format_version":2', b'"format_version":1'), "export it again"),
        (FILE.replace(b'"version":2,', b'"version":2,"version":2,'), "'version' twice"),
        (FILE.replace(b'"events":[', b'"events":[7,'), "events"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_cause(document, cause):
    with pytest.raises(ValueError, match=cause):
        decode_replay(document)
