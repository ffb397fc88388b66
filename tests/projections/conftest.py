"""Every test that takes `site` runs on SQLite here, and on Redis in tests/system."""

from contextlib import closing

import pytest

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.connect import open_store
from dungeonlog.projections.store.queries import query_model
from dungeonlog.projections.worker import Worker


class Site:
    """A log, a read-model store and a worker."""

    def __init__(self, log, store):
        self.log, self.store = log, store
        self.worker = Worker(log, store, PROJECTIONS)
        self.stored = {}

    def append(self, *sittings):
        for sitting in sittings:
            game = sitting.table.id
            self.log.append([Append(game, sitting.records[self.stored.get(game, 0) :])])
            self.stored[game] = len(sitting.records)
        return self

    def catch_up(self, worker=None):
        while (worker or self.worker).step():
            pass
        return self

    def ask(self, projection, question, *args, **kwargs):
        def asking(model, read):
            return question(model, read, *args, **kwargs)

        return query_model(self.store, projection, self.log.offset(), asking)


@pytest.fixture
def redis():
    """None, for SQLite."""


@pytest.fixture
def site(tmp_path, redis):
    with (
        closing(open_log(tmp_path, create=True)) as log,
        closing(open_store(tmp_path, redis)) as store,
    ):
        yield Site(log, store)
