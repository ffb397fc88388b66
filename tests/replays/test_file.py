import json

import pytest
from showdown import RULESET

from dungeonlog.replays.file import decode_replay, encode_replay, replay_of
from tests.support.sitting import Sitting

SITTING = Sitting(RULESET).finish()
FILE = encode_replay(replay_of(SITTING.history))


def test_a_replay_has_one_event_to_a_line_and_no_token():
    heading, *lines, end = FILE.decode().splitlines()

    assert heading.startswith('{"format":"dungeonlog-replay","format_version":1,"game":"')
    assert [json.loads(line.rstrip(",")) for line in lines] == json.loads(FILE)["events"]
    assert end == "]}"
    private = SITTING.records[0].private
    for hidden in (*SITTING.opening.tokens.values(), private.grants[0].digest, private.next_secret):
        assert hidden.encode() not in FILE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_saved_by_another_tool_reads_the_same(encoding):
    saved = json.dumps(json.loads(FILE), indent=2, sort_keys=True).replace("\n", "\r\n")

    assert decode_replay(saved.encode(encoding)) == decode_replay(FILE)


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (b"", "broken or cut short"),
        (FILE[:-40], "broken or cut short"),
        (b"[]", "dungeonlog export"),
        (b"[" * 100_000, "nested deeper"),
        (FILE.replace(b'"format_version":1', b'"format_version":2'), "upgrade dungeonlog"),
        (FILE.replace(b'"version":2,', b'"version":2,"version":2,'), "'version' twice"),
        (FILE.replace(b'"events":[', b'"events":[7,'), "events"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_cause(document, cause):
    with pytest.raises(ValueError, match=cause):
        decode_replay(document)
