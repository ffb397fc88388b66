"""A replay as an answer. A long one is written as it is read, so an unread one costs no memory."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence

from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse

from dungeonlog.core.store.repository.games import YIELD_SECONDS
from dungeonlog.core.table.log.records import Texts
from dungeonlog.replays.format.file import ReplayReport, StoredJson, replay_lines

PIECE = 128 * 1024
_LONGEST_ESCAPE = len(r"\u0001")


def replay_download(
    events: Sequence[bytes],
    texts: Texts,
    *,
    secrets: bool,
    pending: StoredJson | None = None,
    report: ReplayReport | None = None,
) -> ASGIResponse:
    lines = replay_lines(events, texts, secrets=secrets, pending=pending, report=report)
    characters = sum(len(one.text) for one in texts.values())
    if sum(map(len, events)) + _LONGEST_ESCAPE * characters < 4 * PIECE:
        return ASGIResponse(body=b"".join(lines))
    return ASGIStreamingResponse(iterator=_pieces(lines))


async def _pieces(lines: Iterator[bytes]) -> AsyncIterator[bytes]:
    piece = bytearray()
    for line in lines:
        piece += line
        if len(piece) >= PIECE:
            yield bytes(piece)
            piece.clear()
            await asyncio.sleep(YIELD_SECONDS)
    yield bytes(piece)
