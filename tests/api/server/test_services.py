import asyncio

from dungeonlog.api.server.services import restart_on_failure


def test_background_work_that_fails_is_logged_and_started_again(caplog):
    starts = []

    async def work():
        starts.append(len(starts))
        if len(starts) < 3:
            raise OverflowError

    asyncio.run(restart_on_failure(work, pause=0))

    assert starts == [0, 1, 2]
    assert [record.exc_info[0] for record in caplog.records] == [OverflowError] * 2
