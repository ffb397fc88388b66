from itertools import count
from random import Random

import pytest
from showdown import RULESET, Cheer, Gamble, Options

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.officials import Adjudicate
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.events import App, Seat
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.model.timestamps import format_timestamp
from dungeonlog.projections.models.disputes import DISPUTES, list_disputes
from dungeonlog.projections.models.fairness import chi_squared_tail, p_value
from dungeonlog.projections.models.lobby import GAMES, Filters, Scope, list_games
from dungeonlog.projections.models.players import (
    PLAYERS,
    Record,
    list_standings,
    show_player,
    show_record,
)
from dungeonlog.projections.models.results import ResultFilters, list_results
from dungeonlog.projections.models.stats import STATS, show_stats
from dungeonlog.projections.store import queries
from dungeonlog.projections.store.sqlite import SqliteStore
from tests.support.sitting import Sitting

SEATS = (Seat(0, "Ann", False, "ann"), Seat(1, "Bob", False, "bob"))
NUMBERS = count()
STRANGER, OPERATOR = Scope(), Scope(is_operator=True)


def game(seats=SEATS, ruleset=RULESET, **plan):
    """Unseeded as far as the table knows, and later than any before it."""
    number = next(NUMBERS)
    environment = SeededEnvironment(str(number))
    environment.now = lambda: format_timestamp(number * 1000)
    return Sitting(
        ruleset, seats, **{"seed": None, "visibility": "public", "environment": environment, **plan}
    )


def resigned(sitting, seat=1):
    sitting.do(seat, Resign())
    return sitting


def ids(site, scope=STRANGER, **filters):
    return [listed.id for listed in site.ask(GAMES, list_games, scope, Filters(**filters)).games]


def player_page(site, scope, player):
    record = site.ask(PLAYERS, show_record, scope, player)
    return site.ask(GAMES, show_player, scope, player, record)


def test_the_lobby_filters_and_hides_all_but_public_games(site):
    waiting = game((SEATS[0], Seat(1, "?", True)))
    other = game(2, find_ruleset("dungeon-noob"))
    over, unlisted, private = (
        resigned(game()),
        game(visibility="unlisted"),
        game(visibility="private"),
    )
    site.append(waiting, other, over, unlisted, private).catch_up()

    def of(*sittings):
        return [sitting.table.id for sitting in sittings]

    assert ids(site) == of(over, other, waiting)
    assert ids(site, OPERATOR) == of(private, unlisted, over, other, waiting)
    assert ids(site, ruleset="showdown") == ids(site, player="ann") == of(over, waiting)
    assert ids(site, status="waiting") == of(waiting)
    assert ids(site, OPERATOR, ruleset="showdown", status="playing", player="bob") == of(
        private, unlisted
    )


def test_pages_miss_and_repeat_nothing_while_games_are_added(site):
    games = [game() for _ in range(7)]
    site.append(*games).catch_up()
    seen, cursor = [], None

    for _ in range(3):
        page = site.ask(GAMES, list_games, STRANGER, Filters(), cursor=cursor, limit=3)
        seen, cursor = seen + [listed.id for listed in page.games], page.next
        site.append(game()).catch_up()

    assert (seen, cursor) == ([sitting.table.id for sitting in reversed(games)], None)


def some_game(rng):
    labels = rng.sample(["ann", "bob", "cat"], 2)
    invited = rng.random() < 0.2
    sitting = game(
        tuple(Seat(seat, "Name", invited, label) for seat, label in enumerate(labels)),
        rng.choice([RULESET, find_ruleset("dungeon-noob")]),
        app=rng.choice([None, App("a", "A"), App("a", "A"), App("b", "B")]),
        tags=tuple(rng.sample(["cup", "ann"], rng.randrange(3))),
        visibility=rng.choice(["public", "public", "unlisted", "private"]),
    )
    return sitting if invited or rng.random() < 0.6 else resigned(sitting, rng.randrange(2))


def is_found(sitting, scope, filters):
    """The rules of docs/reference/projections.md, asked of one game at a time."""
    table, created = sitting.table, sitting.table.created
    labels = [seat.player for seat in table.seats]
    at_home, is_public = (
        (created.app and created.app.id) == scope.app,
        created.visibility == "public",
    )
    if scope.player:
        may_list = at_home and (is_public or scope.player in labels)
    else:
        may_list = at_home if scope.app else is_public or scope.is_operator
    awaited = [labels[seat] for seat in sitting.view().to_act]
    return (
        may_list
        and filters.ruleset in (None, table.ruleset.id)
        and filters.status in (None, table.status)
        and filters.player in (None, *labels * at_home)
        and filters.awaiting in (None, *awaited * at_home)
        and filters.tag in (None, *created.tags * (at_home or scope.is_operator))
    )


def test_any_caller_and_filters_find_the_right_games_however_short_the_scan(site, monkeypatch):
    monkeypatch.setattr(queries, "MOST_SCANNED", 2)
    rng = Random(0)
    games = [some_game(rng) for _ in range(60)]
    site.append(*games).catch_up()
    for sitting in games[::2]:
        if sitting.table.status == "playing":
            sitting.step(rng)
            site.append(sitting)
    site.catch_up()
    choices = {
        "ruleset": ["showdown", "dungeon-noob"],
        "status": ["waiting", "playing", "finished"],
        "player": ["ann", "bob"],
        "awaiting": ["ann", "bob"],
        "tag": ["cup", "ann"],
    }

    for scope in [STRANGER, OPERATOR, Scope(app="a"), Scope(app="a", player="ann")] * 40:
        filters = Filters(**{k: rng.choice(v) for k, v in choices.items() if rng.random() < 0.35})
        pages = [site.ask(GAMES, list_games, scope, filters, None, 3)]
        while pages[-1].next:
            pages.append(site.ask(GAMES, list_games, scope, filters, pages[-1].next, 3))

        assert [listed.id for page in pages for listed in page.games] == [
            one.table.id for one in reversed(games) if is_found(one, scope, filters)
        ], (scope, filters)
        hidden = [one.table.id for one in games if not is_found(one, scope, Filters())]
        assert not [page.next for page in pages[:-1] if page.next[-32:] in hidden]
        if not scope.player and not (filters.awaiting or filters.tag):
            assert all(len(page.games) == 3 for page in pages[:-1])


def test_a_page_reads_no_game_of_another_app_and_a_bounded_number_of_its_own(site, monkeypatch):
    monkeypatch.setattr(queries, "MOST_SCANNED", 4)
    ours, theirs = ([game(app=App(name, name)) for _ in range(12)] for name in "ab")
    site.append(*ours, *theirs).catch_up()
    read, entries = [], site.store.entries
    site.store.entries = lambda build, games: read.extend(games) or entries(build, games)

    page = site.ask(GAMES, list_games, Scope(app="a"), Filters(player="ann", tag="cup"), None, 2)

    assert read == [sitting.table.id for sitting in reversed(ours)][: 3 + 4]
    assert (page.games, page.next[-32:]) == ([], read[-1])


def test_standings_follow_results_that_come_in_batches_and_are_undone(site):
    def standings():
        page = site.ask(PLAYERS, list_standings, "a", ruleset=None, tag=None, cursor=None, limit=9)
        return [(one.player, one.won, one.not_won) for one in page.players]

    def won_by(seat):
        return resigned(game(app=App("a", "A")), 1 - seat)

    games = [won_by(0) for _ in range(9)] + [won_by(1) for _ in range(10)]
    site.append(*games[:9]).catch_up()
    assert standings() == [("ann", 9, 0), ("bob", 0, 9)]
    site.append(*games[9:]).catch_up()
    assert standings() == [("bob", 10, 9), ("ann", 9, 10)]

    for sitting in games:
        sitting.undo(REFEREE, 2)
    site.append(games[-1]).catch_up()
    assert standings() == [("ann", 9, 9), ("bob", 9, 9)]
    site.append(*games[:-1]).catch_up()
    assert standings() == []


def test_a_reopened_game_is_no_longer_finished_nor_a_win(site):
    sitting = resigned(game())
    site.append(sitting).catch_up()
    assert player_page(site, STRANGER, "ann").record == Record(won=1)
    assert site.ask(STATS, show_stats, "showdown", Scope()).games == 1

    sitting.undo(REFEREE, 2)
    site.append(sitting).catch_up()

    assert ids(site, status="finished") == []
    assert player_page(site, STRANGER, "ann").record == Record(live=1, to_act=1)
    stats = site.ask(STATS, show_stats, "showdown", Scope())
    assert (stats.games, stats.seats, stats.endings) == (0, [], [])


def test_the_queue_holds_open_disputes_oldest_first(site):
    first, second, settled = game(visibility="private"), game(referee=None), game()
    for sitting in (second, first, settled):
        sitting.do(0, OpenDispute(2, "Bad deal"))
    site.append(first, second, settled).catch_up()
    settled.do(REFEREE, Rule("rejected", "No", version=3))
    site.append(settled).catch_up()

    queue = site.ask(DISPUTES, list_disputes, None, None, 50).disputes

    assert [(one.game, one.dispute.claim) for one in queue] == [
        (s.table.id, "Bad deal") for s in (first, second)
    ]


def test_a_players_page_counts_no_private_game_for_a_stranger_and_names_only_public_ones(site):
    mine, hidden, picked = game(), game(visibility="unlisted"), game()
    picked.act(0, picked.actions(0)[0])
    site.append(mine, hidden, picked, resigned(game(visibility="private"), 0)).catch_up()

    page = player_page(site, STRANGER, "ann")

    assert page.record == Record(live=3, to_act=2)
    assert player_page(site, OPERATOR, "ann").record == Record(live=3, to_act=2, not_won=1)
    assert [listed.id for listed in page.games] == [picked.table.id, mine.table.id]
    assert [listed.id for listed in page.to_act] == [mine.table.id]
    assert len(player_page(site, OPERATOR, "ann").games) == 4


def test_a_record_leaves_out_seeded_games_and_a_draw_undone_with_nobody_to_ask(site):
    against_a_bot = (SEATS[0], Seat(1, "Bot", False, bot="random"))
    rerolled, tidy = game(against_a_bot), game(against_a_bot)
    for sitting, action in ((rerolled, Gamble()), (tidy, Cheer())):
        sitting.act(0, action)
        sitting.undo(0, 2)
    site.append(resigned(rerolled, 0), resigned(tidy, 0), resigned(game(seed="known"))).catch_up()

    assert player_page(site, OPERATOR, "ann").record == Record(not_won=1, left_out=2)


def test_dice_are_counted_once_each_and_only_in_finished_unseeded_games(site):
    sitting, live, seeded = game(options=Options(1)), game(), game(seed="known")
    faces = [sitting.act(0, Gamble()).draws[0][2]]
    sitting.undo(REFEREE, 2)
    sitting.act(1, Gamble())
    sitting.undo(REFEREE, 2, chance="fresh")
    faces.append(sitting.act(0, Gamble()).draws[0][2])
    for other in (live, seeded):
        other.act(0, Gamble())
    site.append(resigned(sitting), live, resigned(seeded, 0)).catch_up()

    stats = site.ask(STATS, show_stats, "showdown", Scope())

    assert [(die.die, die.counts, die.p_value) for die in stats.dice] == [
        ("die", [faces.count(face) for face in range(6)], None)
    ]
    assert (stats.games, stats.mean_actions) == (2, 1)
    assert [(seat.seat, seat.wins, seat.rate) for seat in stats.seats] == [(0, 1, 0.5), (1, 1, 0.5)]


DEATHS = {"guild_died", "hero_killed", "hero_fainted"}


def test_heroes_deaths_and_dice_add_up_in_every_game(site, ruleset):
    games = [game(2, ruleset).finish(seed) for seed in range(4)]
    events = [event for sitting in games for event in sitting.document()["events"][1:]]
    site.append(*games).catch_up()

    stats = site.ask(STATS, show_stats, ruleset.id, Scope())

    died = sum(fact["type"] in DEATHS for event in events for fact in event["facts"])
    thrown = sum(draw[0] in ruleset.dice for event in events for draw in event["draws"])
    assert sum(death.count for death in stats.deaths) == died
    assert sum(sum(die.counts) for die in stats.dice) == thrown > 0
    assert stats.mean_actions == (len(events) - 4) / 4
    if ruleset is not RULESET:
        assert sum(hero.games for hero in stats.heroes) == 8
        assert sum(hero.wins for hero in stats.heroes) == sum(
            len(s.table.result.winners) for s in games
        )


@pytest.mark.parametrize(
    ("value", "freedom", "tail"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (11.070, 5, 0.05), (15.086, 5, 0.01), (14.067, 7, 0.05)],
)
def test_the_fairness_test_agrees_with_the_chi_squared_table(value, freedom, tail):
    assert chi_squared_tail(value, freedom) == pytest.approx(tail, abs=1e-4)


def test_an_even_die_passes_and_a_loaded_one_fails():
    assert p_value([100] * 6) == 1
    assert p_value([80] * 5 + [200]) < 1e-6


def test_an_undone_result_leaves_no_row_and_no_tally_even_with_a_score_below_zero(site):
    def players(cursor):
        page = site.ask(PLAYERS, list_results, Scope(app="a"), ResultFilters(), cursor, 1)
        return [one.player for one in page.results], page.next

    sitting = game(app=App("a", "A"))
    sitting.do(REFEREE, Adjudicate((0,), "Time", (4, -3)))
    site.append(sitting).catch_up()
    first, cursor = players(None)
    assert (first, players(cursor)) == (["ann"], (["bob"], None))
    assert "score" in tallies_in(site.store)

    sitting.undo(REFEREE, 2)
    site.append(sitting).catch_up()

    assert players(None) == ([], None)
    assert "score" not in tallies_in(site.store)


def tallies_in(store):
    """The stored fields, with any that are 0, which would keep an erased label in their key."""
    if isinstance(store, SqliteStore):
        with store._database() as database:
            return {field for (field,) in database.execute("SELECT field FROM counts")}
    names = store._redis.keys("*:tally:*")
    return {field.decode() for name in names for field in store._redis.hkeys(name)}
