"""Somebody else holds the log's write lock."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import psycopg
import pytest

from tests.support.server import Server, ok, refused
from tests.support.wire import eventually


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_reads_go_on_all_writers_give_up_together_and_the_server_is_not_ready(
    request, tmp_path, store
):
    url = request.getfixturevalue("url") if store == "postgres" else "none"
    with Server(tmp_path / "data", "--postgres", url) as server, ThreadPoolExecutor(9) as pool:
        game, other = server.create(), server.create()
        in_sqlite = store == "sqlite"
        holder = sqlite3.connect(server.data / "log.sqlite") if in_sqlite else psycopg.connect(url)
        with closing(holder):
            holder.execute("BEGIN IMMEDIATE" if in_sqlite else "LOCK stored_events IN SHARE MODE")
            writes = [pool.submit(one.act, 0, "cheer", at=2) for one in (game, other) * 3]
            writes += [pool.submit(game.post, "/reports", 0, description="?") for _ in range(2)]

            refused(server.http.get("/readyz"), 503, "store_unavailable")
            assert game.version == 2
            assert not any(write.done() for write in writes), "the read waited for no write"
            next(as_completed(writes))
        # Had they been waiting in turn, the rest would now succeed.
        for write in writes:
            refused(write.result(), 503, "store_unavailable")
        eventually(lambda: server.http.get("/readyz").status_code == 200)
        ok(game.act(0, "cheer", at=2))
