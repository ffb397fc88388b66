import asyncio
from contextlib import closing
from dataclasses import replace

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.store.log.group_commit import GroupCommit
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.repository.limits import Limits
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Act
from dungeonlog.core.table.model.roles import seat_role
from tests.support.sitting import Sitting

LIMITS = Limits(cache_events=100, cache_mib=9, max_game_mib=9, max_undo_text=99, max_reports=9)


@pytest.fixture
def log(tmp_path):
    with closing(open_log(tmp_path / "odd ?name#:memory:", create=True)) as opened:
        yield opened


def acting(version, seat, action):
    def decide(history):
        return execute(history, seat_role(seat), Act(version, action), SeededEnvironment("store"))

    return decide


def test_the_log_syncs_every_commit_to_disk(log):
    settings = "SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_fullfsync"

    assert log.database.write(lambda transaction: transaction.execute(settings)) == [(2, "wal", 1)]


def test_the_cache_stays_within_its_bound_and_loses_nothing(log):
    async def scenario():
        games = GameRepository(log, replace(LIMITS, cache_events=10))
        sittings = [Sitting(RULESET, seed=str(seed)) for seed in range(20)]
        for sitting in sittings:
            await games.create(sitting.creation)
        for sitting in sittings:
            await games.change(sitting.table.id, acting(2, 0, Cheer()))
            assert games.cache.events <= 10
        assert games.cache.get(sittings[0].table.id) is None
        versions = [(await games.read(sitting.table.id)).table.version for sitting in sittings]
        await games.close()
        return versions

    assert asyncio.run(scenario()) == [3] * 20


def test_a_stale_cache_neither_refuses_nor_hides_another_writers_events(log):
    async def scenario():
        one, other, sitting = (
            GameRepository(log, LIMITS),
            GameRepository(log, LIMITS),
            Sitting(RULESET),
        )
        game = sitting.table.id
        await one.create(sitting.creation)
        await other.change(game, acting(2, 0, Cheer()))
        await one.change(game, acting(3, 1, Cheer()))
        await other.change(game, acting(4, 0, Gamble()))
        history = await one.read(game)
        await asyncio.gather(one.close(), other.close())
        return history.table.version

    assert asyncio.run(scenario()) == 5


def test_the_loser_of_a_shared_commit_does_not_sink_the_others(log):
    sittings = [Sitting(RULESET, seed=str(seed)) for seed in range(5)]
    appends = [Append(sitting.table.id, sitting.records) for sitting in sittings]
    rival, late = (Append(sittings[n].table.id, sittings[1].records) for n in (0, 4))
    log.append([appends.pop()])

    async def scenario():
        writer = GroupCommit(log)
        tries = [writer.append(append) for append in (*appends[:3], rival, late, appends[3])]
        outcomes = await asyncio.gather(*tries, return_exceptions=True)
        await writer.close()
        return outcomes

    outcomes = asyncio.run(scenario())

    assert outcomes == [True, True, True, False, False, True]
    assert all(log.read(sitting.table.id) == sitting.records for sitting in sittings)
