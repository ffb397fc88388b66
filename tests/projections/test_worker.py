from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.log import event_log as log_module
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.store.repository.cache import RecentCommits
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.projections.models.lobby import GAMES, Filters, Scope, list_games
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.models.stats import STATS, show_stats
from dungeonlog.projections.store.builds import decode_build_state
from dungeonlog.projections.store.entries import Changes, GameEntry
from dungeonlog.projections.worker import DAMAGED, HEALTH, Worker
from tests.projections.models.test_read_models import OPERATOR, game, ids, resigned
from tests.support.sitting import refusal


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(log_module, "PAGE", 4)


def finished(site):
    return site.ask(STATS, show_stats, "showdown", Scope())


def test_a_write_lands_whole_and_only_on_the_build_state_that_it_expects(site):
    changes = Changes()
    changes.replace("g", None, GameEntry(listings=("l",), rank="1", counts={"t": {"f": 2}}))

    landed = [
        site.store.write("p", expected, b"new", "b", changes) for expected in (b"old", None, None)
    ]

    assert landed == [False, True, False]
    assert site.store.counts("b", "t") == {"f": 2}
    assert site.store.listed("b", {"l"}, None, 9, descending=False) == {"1_g"}


def test_answers_say_how_far_they_have_read(site):
    with refusal(Code.PROJECTION_UNAVAILABLE, "being built"):
        finished(site)
    site.append(game()).catch_up().append(resigned(game()))

    stats = finished(site)

    assert (stats.games, stats.read.position, stats.read.behind) == (0, 2, 3)


def test_any_number_of_workers_count_each_game_once(site):
    site.append(*(resigned(game()) for _ in range(30)))
    workers = [Worker(site.log, site.store, PROJECTIONS) for _ in range(4)]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(site.catch_up, workers))

    assert finished(site.catch_up()).games == 30


def test_the_old_model_answers_and_keeps_up_until_the_new_one_is_ready(site):
    site.append(*(resigned(game()) for _ in range(10))).catch_up()
    old = decode_build_state(site.store.build_state("stats")).live
    site.worker.start_over(STATS)

    site.append(resigned(game())).worker.step()
    assert decode_build_state(site.store.build_state("stats")).live.id == old.id
    assert finished(site).games == 11

    site.catch_up()
    assert decode_build_state(site.store.build_state("stats")).live.id != old.id
    assert finished(site).games == 11
    assert site.store.counts(old.id, '["showdown",false,null]') == {}


def test_a_new_code_version_rebuilds_itself_and_an_older_worker_leaves_it_alone(site):
    site.append(game()).catch_up()
    newer = replace(GAMES, version=GAMES.version + 1, entry_of=lambda table, load: GameEntry())

    site.catch_up(Worker(site.log, site.store, [newer]))
    site.append(game()).catch_up()

    assert ids(site) == []


def test_what_older_code_built_does_not_answer_and_is_built_anew(site):
    older = replace(GAMES, version=1, entry_of=lambda table, load: GameEntry(listings=("old",)))
    site.append(only := game()).catch_up(Worker(site.log, site.store, [older]))

    with refusal(Code.PROJECTION_UNAVAILABLE, "being built"):
        ids(site)
    assert ids(site.catch_up()) == [only.table.id]


def test_a_model_of_another_log_is_built_anew(site, tmp_path):
    site.append(game(), game()).catch_up()
    with closing(open_log(tmp_path / "restored", create=True)) as site.log:
        only = game()
        site.append(only).catch_up(Worker(site.log, site.store, PROJECTIONS))

        assert ids(site) == [only.table.id]


def test_a_rebuild_works_out_each_game_once_however_games_overlap(site):
    games, seen = [game() for _ in range(8)], []
    site.append(*games).append(*map(resigned, games))

    def counting(table, load):
        seen.append(table.id)
        return STATS.entry_of(table, load)

    site.catch_up(Worker(site.log, site.store, [replace(STATS, entry_of=counting)]))

    assert (seen, finished(site).games) == ([sitting.table.id for sitting in games], 8)


def test_a_rebuild_keeps_a_game_whose_later_events_the_log_then_loses(site, tmp_path):
    games = [game() for _ in range(3)]
    with closing(open_log(tmp_path / "replica", create=True)) as replica:
        for sitting in games:
            replica.append([Append(sitting.table.id, sitting.records)])
        site.append(*games).append(resigned(games[0]))
        for _ in range(2):
            site.worker.step()
        assert decode_build_state(site.store.build_state("games")).next.position == 4
        site.log = replica

        site.catch_up(Worker(replica, site.store, PROJECTIONS))

        assert ids(site, status="playing") == [sitting.table.id for sitting in reversed(games)]


def test_a_bad_event_stops_only_its_own_projection_until_the_code_is_mended(site, caplog):
    good, bad, later = (resigned(game()) for _ in range(3))

    def choking(table, load):
        return 1 / 0 if table.id == bad.table.id else STATS.entry_of(table, load)

    worker = Worker(site.log, site.store, [replace(STATS, entry_of=choking), GAMES])
    site.catch_up(worker).append(good, bad, later).catch_up(worker)

    stats = finished(site)
    assert (stats.games, stats.read.position, stats.read.stopped) == (1, 3, True)
    assert not site.ask(GAMES, list_games, OPERATOR, Filters()).read.behind
    assert "The projection stats has stopped before position 4" in caplog.text
    mended = finished(site.catch_up())
    assert (mended.games, mended.read.stopped) == (3, False)


def test_a_damaged_game_is_left_out_loudly_and_stops_nothing(site, caplog):
    damaged, sound = game(), game()
    site.append(damaged).catch_up().log.append(
        [Append(damaged.table.id, [EventRecord(3, "played", b"{}")])]
    )

    site.append(sound).catch_up()

    assert ids(site) == [sound.table.id]
    assert site.ask(GAMES, lambda model, read: model.counts(HEALTH)) == {DAMAGED: 1}
    assert "event 3 is damaged" in caplog.text


def test_a_cached_table_is_projected_as_it_stood_though_the_log_has_moved_on(site):
    sitting = resigned(game())
    over = sitting.table
    site.append(sitting)

    def table_that_is_then_reopened(head):
        if sitting.table is over:
            sitting.undo(REFEREE, 2)
            site.append(sitting)
        return over if head == over.head else None

    recent = RecentCommits(0)
    recent.table = table_that_is_then_reopened
    worker = Worker(site.log, site.store, [STATS], recent)
    while not site.store.build_state("stats") or sitting.table is over:
        worker.step()
    build = decode_build_state(site.store.build_state("stats")).next

    assert site.store.counts(build.id, '["showdown",false,null]')['["games"]'] == 1
    assert finished(site.catch_up(worker)).games == 0
