"""What the feed stores and reads, counted in rows, must not grow with a caller's past."""

import asyncio
import gzip
from contextlib import closing

import pytest

from dungeonlog.api.server.feed_reads import FeedReads, PageQuery
from dungeonlog.api.server.revocation_watch import RevocationWatch
from dungeonlog.api.server.streams import Subscription
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.feed.entries import START, Audience, Feed
from dungeonlog.core.store.side.apps import PLAYER_TOKEN, Apps, token_id
from tests.support.apps import App
from tests.support.in_process import InProcessServer
from tests.support.server import ROOT, ok

ROUNDS = 12


def counted(log):
    """A list that gains the number of rows of each read."""
    reads, execute = [], log.database.execute

    def counting(*arguments):
        reads.append(len(rows := execute(*arguments)))
        return rows

    log.database.execute = counting
    return reads


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Cy joined and left once. Then Bob did so again and again, and the tags changed each time."""
    data = tmp_path_factory.mktemp("club") / "data"
    with InProcessServer(data, no_projections=True) as server:
        app = App(server)
        game = app.create("ann", *[{"open": True}] * 2)
        for token in [app.token("cy"), *[app.token("bob")] * ROUNDS]:
            assert game.post("/join", token, name="N").is_success
            ok(game.post("/resign", token))
            ok(game.post("/tags", "app", tags=["cup"]))
    return data, app.id


@pytest.fixture
def log(club):
    with closing(open_log(club[0], create=True)) as opened:
        yield opened


def test_a_change_is_indexed_for_its_app_and_those_who_have_a_seat_then(log):
    changes = 1 + 3 * (ROUNDS + 1)
    of_app_and_ann, of_visitors = 2 * changes, 2 * (ROUNDS + 1)

    assert log.database.execute("SELECT count(*) FROM feed_index") == [
        (of_app_and_ann + of_visitors,)
    ]


@pytest.mark.parametrize("player", [None, "ann", "bob"])
def test_a_late_entry_takes_as_many_rows_as_an_early_one(club, log, player):
    feed, audience = Feed(log), Audience(club[1], player)
    cursors = [entry.cursor for entry in feed.page(audience, START, 1000).entries]
    reads = counted(log)

    for cursor in cursors[:-1]:
        reads.clear()
        assert len(feed.page(audience, cursor, 1).entries) == 1
        # The cursor's event, the entry's, its roster, and two labels and a tag.
        assert sum(reads) <= 6


def test_a_player_who_left_reads_nothing_of_what_followed(club, log):
    feed, cy = Feed(log), Audience(club[1], "cy")
    end, reads = feed.page(cy, START, 100).next, counted(log)

    assert feed.page(cy, end, 100).entries == []
    assert reads == [1, 0]


def test_a_page_of_the_first_release_loads_no_game(tmp_path):
    frozen = ROOT / "tests/released/0.1.0/data/log.sqlite.gz"
    (tmp_path / "log.sqlite").write_bytes(gzip.decompress(frozen.read_bytes()))
    with closing(open_log(tmp_path, create=True)) as log:
        feed, reads = Feed(log), counted(log)
        stored = feed.page(Audience(), START, 100)
        assert len(stored.entries) == max(reads) == 100

        log.database.write(lambda writer: writer.execute("DELETE FROM inferred_changes"))
        assert feed.page(Audience(), START, 100) == stored


def test_followers_who_are_woken_together_share_one_read(club, log):
    query = PageQuery(Audience(club[1], "ann"), START, 100, frozenset())
    reads = counted(log)
    page, alone = Feed(log).page(*query), len(reads)

    async def crowd():
        shared = FeedReads(Feed(log))
        return await asyncio.gather(*(shared.page(query) for _ in range(800)))

    assert asyncio.run(crowd()) == [page] * 800
    assert len(reads) == 2 * alone


def test_only_followers_whose_token_has_ended_are_woken(club, log, monkeypatch):
    monkeypatch.setattr("dungeonlog.api.server.revocation_watch.RECHECK_SECONDS", 0.001)
    apps, watch = Apps(log.database), RevocationWatch(log.database)
    ends = {"stays": 2**60, "revoked": 2**60, "expired": 1}
    stays, revoked, expired = (
        PLAYER_TOKEN + token_id(apps.issue_token(club[1], *one)) for one in ends.items()
    )

    async def follow():
        one, two, three = Subscription(), Subscription(), Subscription()
        work = asyncio.create_task(watch.work())
        with (
            watch.watching(one, stays),
            watch.watching(two, revoked),
            watch.watching(three, expired),
        ):
            assert await three.wait(10)
            assert not two.woken.is_set()
            apps.revoke_tokens(club[1], "revoked")
            assert await two.wait(10)
            assert not one.woken.is_set()
        work.cancel()

    asyncio.run(follow())
