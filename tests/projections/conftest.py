"""Every test that takes `site` runs on both backends."""

from contextlib import closing

import pytest

from dungeonlog.core.store.folder import open_log
from dungeonlog.projections.catalogue import PROJECTIONS, open_shelf
from dungeonlog.projections.reading import ask
from dungeonlog.projections.worker import Worker


class Site:
    """A log, a shelf and a worker."""

    def __init__(self, log, shelf):
        self.log, self.shelf = log, shelf
        self.worker = Worker(log, shelf, PROJECTIONS)
        self.stored = {}

    def store(self, *sittings):
        for sitting in sittings:
            game = sitting.table.id
            self.log.append([(game, sitting.records[self.stored.get(game, 0) :])])
            self.stored[game] = len(sitting.records)
        return self

    def catch_up(self, worker=None):
        while (worker or self.worker).step():
            pass
        return self

    def ask(self, projection, question, *args, **kwargs):
        def asking(model, read):
            return question(model, read, *args, **kwargs)

        return ask(self.shelf, projection, self.log.position(), asking)


@pytest.fixture(params=["sqlite", "redis"])
def site(request, tmp_path):
    redis = request.getfixturevalue("own_redis").url if request.param == "redis" else None
    with (
        closing(open_log(tmp_path, create=True)) as log,
        closing(open_shelf(tmp_path, redis)) as shelf,
    ):
        yield Site(log, shelf)
