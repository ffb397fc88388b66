import pytest

from dungeonlog.core.store.database.codec import decode_record, encode_record
from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import EventRecord, Private

RECORD = EventRecord(7, "played", b'{"version":7,"type":"played"}', Private(due=5))


@pytest.mark.parametrize("size", [3, 2**31, 2**40, 2**63 - 1, 2**63, 2**64 - 1])
def test_a_frame_that_lies_about_its_size_is_damaged(size):
    # RFC 8878: the magic number, a header with a size of 8 bytes, and a last, raw block of 2.
    frame = b"\x28\xb5\x2f\xfd\xe0%s\x11\0\0{}"
    assert decode_record(7, "played", frame % (2).to_bytes(8, "little")).json == b"{}"

    with pytest.raises(DamagedLog, match="Event 7"):
        decode_record(7, "played", frame % size.to_bytes(8, "little"))


def test_a_frame_that_is_cut_short_is_damaged():
    packed = encode_record(RECORD)
    assert decode_record(7, "played", packed) == RECORD

    for length in range(len(packed)):
        with pytest.raises(DamagedLog):
            decode_record(7, "played", packed[:length])
