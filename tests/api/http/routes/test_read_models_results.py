"""Results, the standings that add them up, and who is awaited."""

import csv
import io

import pytest

from dungeonlog.api.http.routes import read_models
from tests.api.http.routes.test_feed import feed
from tests.api.http.routes.test_read_models_of_apps import ask, beat, listed, record
from tests.support.apps import App
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ok, refused


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("results") / "data") as running:
        yield running


@pytest.fixture
def club(host):
    return App(host)


def rows(club, *fields, token=None, **query):
    found = ok(ask(club.server, "results", token or club.key, **query))["results"]
    return [tuple(row[field] for field in fields) for row in found]


def adjudicate(game, *winners, **more):
    ok(game.post("/adjudication", "app", winners=winners, reason="Time", **more))


def test_a_row_says_how_the_game_ended_for_its_seat(host, club):
    ok(club.create("ann", "bob").post("/resign", 1))
    host.advance(1)
    ok(club.create("ann", "bob").post("/forfeits", "app", seat=0, reason="Rude"))
    host.advance(1)
    handed = club.create("ann", "bob")
    ok(handed.post("/resign", 0, bot="random"))
    adjudicate(handed, 0)
    late = club.create("ann", "bob", clock={"seconds": 30, "on_expiry": "resign"})
    ok(late.act(0, late.view(0)["actions"][0]))
    host.advance(31)

    assert rows(club, "outcome", "place", "how") == [
        *(("won", 1, "played"), ("lost", 2, "resigned")),
        *(("lost", 2, "forfeited"), ("won", 1, "played")),
        *(("lost", 2, "handed_over"), ("lost", 2, "adjudicated")),
        *(("won", 1, "played"), ("lost", 2, "timed_out")),
    ]


def test_rows_and_standings_follow_disputes_retags_erasures_and_undos(host, club):
    def standings(**query):
        return [
            tuple(one.values()) for one in ok(ask(host, "players", club.key, **query))["players"]
        ]

    game = club.create("ann", "bob", "cat", "dan", ruleset="dungeonquest", tags=["cup"])
    adjudicate(game, 0, 1, scores=[7, 7, -2, 3])
    (ended,) = rows(club, "finished", limit=1)
    host.advance(5)
    ok(game.post("/disputes", 2, version=3, claim="No"))
    assert rows(club, "outcome", "place", "score", "disputed", tag="cup") == [
        *(("shared", 1, 7, True), ("shared", 1, 7, True)),
        *(("lost", 4, -2, True), ("lost", 3, 3, True)),
    ]
    assert standings()[1:3] == [("bob", 1, 0, 1, 7, 1), ("cat", 0, 1, 0, -2, 1)]

    ok(game.post("/disputes/4/ruling", "app", verdict="rejected", reason="Yes"))
    ok(game.post("/tags", "app", tags=["final"]))
    assert [entry["tags"] for entry in feed(host, club.key)][-2:] == [["cup"], ["final"]]
    assert rows(club, "seat", tag="cup") == standings(tag="cup") == []
    assert rows(club, "finished", "disputed", tag="final") == [(*ended, False)] * 4
    assert standings(tag="final")[0] == ("ann", 1, 0, 1, 7, 0)

    ok(club.delete("/v1/players/cat"))
    assert rows(club, "player", "place") == [("ann", 1), ("bob", 1), ("dan", 3)]
    ok(
        game.post(
            "/undos",
            "app",
            expected_version=game.view("app")["version"],
            to_version=2,
            chance="fresh",
        )
    )
    assert rows(club, "seat") == standings() == []


def test_only_a_game_that_counts_and_that_was_accepted_gives_a_row(host, club):
    beat(club, "ann", "bob", seed="known")
    ok(club.create("ann", "bob").post("/abort", "app"))
    ok(club.create("ann", "bob", check_in=True).post("/resign", 0))
    adjudicate(club.create("ann", {"name": "Cat", "player": "cat", "invite": True}), 0)
    adjudicate(club.create("ann", {"name": "Dan", "player": "dan", "bot": "random"}), 0)
    adjudicate(club.create("ann", "eve", check_in=True), 0)

    assert sorted(rows(club, "player", "outcome")) == [*[("ann", "won")] * 3, ("eve", "lost")]
    assert record(host, club.key, "cat") == record(host, club.key, "dan") == {}


def test_pages_and_times_miss_and_repeat_nothing(host, club):
    games = []
    for _ in range(3):
        games.append(beat(club, "ann", "bob").id)
        host.advance(1)
    for limit in (1, 3):
        found, more = [], {}
        for _ in range(6 // limit):
            page = ok(ask(host, "results", club.key, limit=limit, **more))
            found, more = found + page["results"], {"cursor": page["next"]}
        assert [(r["game"], r["seat"]) for r in found] == [(g, s) for g in games for s in (0, 1)]
        assert page["next"] is None
    between = rows(club, "game", since=found[2]["finished"], until=found[4]["finished"])
    assert between == [(games[1],)] * 2
    assert (
        rows(club, "game", until="2001-01-01") == rows(club, "game", ruleset="dungeonquest") == []
    )
    for wrong in ("yesterday", "0001-01-01T00:00+05:00"):
        refused(ask(host, "results", club.key, since=wrong), 400, "malformed_request")


def test_a_player_gets_the_apps_rows_but_no_id_that_they_may_not_list(host, club):
    hidden = beat(club, "bob", "cat", tags=[club.id])
    host.advance(1)
    own, token = beat(club, "ann", "bob"), club.token("ann")

    assert rows(club, "game", token=token) == [(None,), (None,), (own.id,), (own.id,)]
    assert hidden.id not in ask(host, "results", token, limit=1).text
    assert rows(club, "game", "app", token=OPERATOR_KEY, tag=club.id) == [(hidden.id, club.id)] * 2
    assert rows(App(host), "game") == []
    refused(ask(host, "results"), 403, "forbidden")


def test_the_csv_has_every_page_and_keeps_text_as_text(host, club, monkeypatch):
    monkeypatch.setattr(read_models, "CSV_PAGE", 3)
    for labels in (("=1+1", 'Élodie, "E"'), ("+1", "@a")):
        adjudicate(club.create(*labels, tags=["-cup", "été"]), 0, scores=[1, -3])
        host.advance(1)

    answer = ask(host, "results", club.key, format="csv", limit=1)

    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b"\xef\xbb\xbfgame,ruleset,finished,tags,seat,player,")
    read = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [row["player"] for row in read] == ["'=1+1", 'Élodie, "E"', "'+1", "'@a"]
    assert [read[1][f] for f in ("tags", "score", "disputed")] == ["'-cup | été", "-3", "false"]


def test_a_game_awaits_a_players_vote_or_check_in(host, club):
    waiting, voting = club.create("ann", "bob", check_in=True), club.create("ann", "bob")
    ok(waiting.post("/check-in", 0))
    ok(voting.act(1, voting.view(1)["actions"][0]))
    ok(voting.act(0, "cheer"))
    ok(voting.post("/undos", 0, expected_version=4, to_version=2, chance="fresh"))

    games = ok(ask(host, "games", club.key, awaiting="bob"))["games"]

    assert {g["id"]: (g["to_vote"], g["to_check_in"]) for g in games} == {
        waiting.id: ([], [1]),
        voting.id: ([1], []),
    }
    assert listed(host, club.key, awaiting="ann") == [voting.id]
    assert feed(host, club.key)[-1]["to_vote"] == [{"seat": 1, "player": "bob"}]


def test_a_cooperative_win_is_not_shared(club):
    adjudicate(club.create("ann", "bob", "cat", ruleset="dungeon-fighter"), 0, 1, 2)

    assert rows(club, "outcome", "place") == [("won", 1)] * 3
