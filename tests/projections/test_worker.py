from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.store import log as log_module
from dungeonlog.core.store.folder import open_log
from dungeonlog.core.table.records import Record
from dungeonlog.projections.builds import read_label
from dungeonlog.projections.catalogue import PROJECTIONS
from dungeonlog.projections.entries import Changes, Entry
from dungeonlog.projections.lobby import GAMES, list_games
from dungeonlog.projections.stats import STATS, show_stats
from dungeonlog.projections.worker import DAMAGED, HEALTH, Worker
from tests.projections.test_read_models import game, ids, resigned
from tests.support.sitting import refusal


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(log_module, "PAGE", 4)


def finished(site):
    return site.ask(STATS, show_stats, "showdown")


def test_a_write_lands_whole_and_only_on_the_label_that_it_expects(site):
    changes = Changes()
    changes.replace("g", None, Entry(listings=("l",), rank="1", counts={"t": {"f": 2}}))

    landed = [
        site.shelf.write("p", expected, b"new", "b", changes) for expected in (b"old", None, None)
    ]

    assert landed == [False, True, False]
    assert site.shelf.counts("b", "t") == {"f": 2}
    assert site.shelf.listed("b", "l", None, 9, descending=False) == ["1_g"]


def test_answers_say_how_far_they_have_read(site):
    with refusal(Code.PROJECTION_UNAVAILABLE, "being built"):
        finished(site)
    site.store(game()).catch_up().store(resigned(game()))

    stats = finished(site)

    assert (stats.games, stats.read.position, stats.read.behind) == (0, 2, 3)


def test_any_number_of_workers_count_each_game_once(site):
    site.store(*(resigned(game()) for _ in range(30)))
    workers = [Worker(site.log, site.shelf, PROJECTIONS) for _ in range(4)]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(site.catch_up, workers))

    assert finished(site.catch_up()).games == 30


def test_the_old_model_answers_and_keeps_up_until_the_new_one_is_ready(site):
    site.store(*(resigned(game()) for _ in range(10))).catch_up()
    old = read_label(site.shelf.label("stats")).live
    site.worker.start_over(STATS)

    site.store(resigned(game())).worker.step()
    assert read_label(site.shelf.label("stats")).live.id == old.id
    assert finished(site).games == 11

    site.catch_up()
    assert read_label(site.shelf.label("stats")).live.id != old.id
    assert finished(site).games == 11
    assert site.shelf.counts(old.id, '["showdown"]') == {}


def test_a_new_code_version_rebuilds_itself_and_an_older_worker_leaves_it_alone(site):
    site.store(game()).catch_up()
    newer = replace(GAMES, version=GAMES.version + 1, entry_of=lambda history: Entry())

    site.catch_up(Worker(site.log, site.shelf, [newer]))
    site.store(game()).catch_up()

    assert ids(site) == []


def test_a_model_of_another_log_is_built_anew(site, tmp_path):
    site.store(game(), game()).catch_up()
    with closing(open_log(tmp_path / "restored", create=True)) as site.log:
        only = game()
        site.store(only).catch_up(Worker(site.log, site.shelf, PROJECTIONS))

        assert ids(site) == [only.table.id]


def test_a_bad_event_stops_only_its_own_projection_until_the_code_is_mended(site, caplog):
    good, bad, later = (resigned(game()) for _ in range(3))

    def choking(history):
        return 1 / 0 if history.table.id == bad.table.id else STATS.entry_of(history)

    worker = Worker(site.log, site.shelf, [replace(STATS, entry_of=choking), GAMES])
    site.catch_up(worker).store(good, bad, later).catch_up(worker)

    stats = finished(site)
    assert (stats.games, stats.read.position, stats.read.stopped) == (1, 3, True)
    assert not site.ask(GAMES, list_games, "all").read.behind
    assert "The projection stats has stopped before position 4" in caplog.text
    mended = finished(site.catch_up())
    assert (mended.games, mended.read.stopped) == (3, False)


def test_a_damaged_game_is_left_out_loudly_and_stops_nothing(site, caplog):
    damaged, sound = game(), game()
    site.store(damaged).catch_up().log.append([(damaged.table.id, [Record(3, "played", b"{}")])])

    site.store(sound).catch_up()

    assert ids(site) == [sound.table.id]
    assert site.ask(GAMES, lambda model, read: model.counts(HEALTH)) == {DAMAGED: 1}
    assert "event 3 is damaged" in caplog.text


def test_a_borrowed_game_that_moves_on_meanwhile_is_read_as_it_stood(site):
    sitting = game()
    site.store(sitting)

    def entry_while_it_ends(history):
        entry = STATS.entry_of(history)
        if not sitting.table.result:
            resigned(sitting)
        return entry

    projections = [replace(STATS, entry_of=entry_while_it_ends)]
    worker = Worker(site.log, site.shelf, projections, lambda game: sitting.history)

    site.catch_up(worker)
    assert finished(site).games == 0
    site.store(sitting).catch_up(worker)
    assert finished(site).games == 1
