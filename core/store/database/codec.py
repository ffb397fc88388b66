"""A record as the log's `state` column holds it. This is a stored format.

It is one Zstandard frame. Inside, the event's JSON is followed by a line break and the JSON of
what is private, if anything is.
"""

import threading

import msgspec
from zstandard import ZstdCompressor, ZstdDecompressor, ZstdError

from dungeonlog.core.table.log.history import DamagedLog
from dungeonlog.core.table.log.records import NOTHING_PRIVATE, EventRecord, Private

# It saves a third, at a fifth of zlib's cost.
FASTEST = -1

_decode_private = msgspec.json.Decoder(Private).decode


class _Codec(threading.local):
    def __init__(self) -> None:
        self.compress = ZstdCompressor(FASTEST, write_checksum=True).compress
        self.decompress = ZstdDecompressor().decompress


_codec = _Codec()


def encode_record(record: EventRecord) -> bytes:
    if record.private == NOTHING_PRIVATE:
        return _codec.compress(record.json)
    return _codec.compress(b"%s\n%s" % (record.json, msgspec.json.encode(record.private)))


def decode_record(version: int, kind: str, stored: bytes) -> EventRecord:
    try:
        json, _, private = _codec.decompress(stored).partition(b"\n")
        return EventRecord(
            version, kind, json, _decode_private(private) if private else NOTHING_PRIVATE
        )
    # The last two come of a frame that claims a huge size.
    except (ZstdError, TypeError, ValueError, MemoryError, OverflowError) as error:
        raise DamagedLog(version, error) from error
