"""What apps, their players and strangers each get from the read models, on both stores."""

import json
from urllib.parse import quote
from uuid import uuid4

import pytest

from tests.api.http.routes.test_erasures import MARKER, in_files, in_redis
from tests.support.apps import App, bearer
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, Game, ok, refused


@pytest.fixture(scope="module")
def redis():
    """None here. The same tests run on Redis in tests/system."""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("apps") / "data") as running:
        yield running


@pytest.fixture
def club(host):
    return App(host)


def ask(host, path, token=None, **query):
    return host.http.get(f"/v1/{path}", params={"wait": "true", **query}, headers=bearer(token))


def listed(host, token=None, **query):
    return [row["id"] for row in ok(ask(host, "games", token, **query))["games"]]


def record(host, token, player):
    counts = ok(ask(host, f"players/{quote(player, safe='')}", token))["record"]
    return {field: n for field, n in counts.items() if n}


def standings(host, token, **query):
    page = ok(ask(host, "players", token, **query))
    return [(one["player"], one["won"], one["not_won"]) for one in page["players"]]


def beat(club, winner, loser, **body):
    game = club.create(winner, loser, **body)
    ok(game.post("/resign", club.token(loser)))
    return game


def test_an_app_lists_its_games_and_a_player_their_own_and_its_public_ones(host, club):
    own = club.create("ann", "bob", visibility="private")
    unlisted = club.create("bob", "cat")
    public = club.create("bob", "cat", visibility="public")
    App(host).create("ann", "bob", visibility="public")
    host.create(seats=[{"name": "Ann", "player": "ann"}, {"name": "Bob"}], visibility="public")
    ann = club.token("ann")

    assert listed(host, club.key) == [public.id, unlisted.id, own.id]
    assert listed(host, ann) == listed(host, ann, player="bob") == [public.id, own.id]
    assert listed(host, ann, player="ann") == listed(host, club.key, player="ann") == [own.id]
    page = ok(ask(host, "players/cat", ann))
    assert (page["record"]["live"], [row["id"] for row in page["games"]]) == (2, [public.id])


def test_a_row_and_the_awaiting_filter_follow_the_game(host, club):
    game = club.create("ann", "bob", tags=["cup"], clock={"seconds": 600, "on_expiry": "bot"})
    club.create("cat", "bob", tags=["league"])
    ann = club.token("ann")
    assert listed(host, ann, awaiting="ann") == [game.id]

    ok(game.act(ann, game.view(ann)["actions"][0]))

    assert listed(host, ann, awaiting="ann") == []
    (row,) = ok(ask(host, "games", club.key, awaiting="bob", tag="cup"))["games"]
    assert (row["id"], row["to_act"], row["tags"]) == (game.id, [1], ["cup"])
    assert row["deadline"] == game.view(ann)["deadline"] is not None


def test_a_label_and_a_tag_in_an_app_are_nobody_elses(host, club):
    label, other = uuid4().hex, App(host)
    game = club.create(label, "bob", tags=[label], visibility="public")
    beat(club, label, "bob", tags=[label], visibility="public")

    for token in (None, other.key, other.token(label), OPERATOR_KEY):
        assert record(host, token, label) == {}
        assert listed(host, token, player=label) == listed(host, token, awaiting=label) == []
        assert (game.id in listed(host, token, tag=label)) == (token == OPERATOR_KEY)
    lobby = ask(host, "games").text
    assert game.id in lobby and label not in lobby
    assert label in ask(host, "games", OPERATOR_KEY).text

    beat(other, "bob", label)
    seats = [{"name": "Ann", "player": label}, {"name": "Bob"}]
    free = host.create(seats=seats, tags=[label], visibility="public")
    ok(free.post("/resign", 0))

    assert record(host, club.key, label) == {"live": 1, "to_act": 1, "won": 1}
    assert record(host, other.key, label) == record(host, None, label) == {"not_won": 1}
    assert listed(host, player=label) == listed(host, tag=label) == [free.id]
    assert standings(host, club.key) == [(label, 1, 0), ("bob", 0, 1)]


def test_standings_go_by_wins_and_are_filtered_and_paged(host, club):
    long = "é_" * 40
    beat(club, "cat", "ann", tags=["cup"])
    beat(club, "cat", long, tags=["cup", "final"], ruleset="dungeon-noob")
    beat(club, long, "ann")
    beat(club, "ann", "cat", seed="known")
    club.create("ann", "dan")
    ann = club.token("ann")

    assert standings(host, ann) == [("cat", 2, 0), (long, 1, 1), ("ann", 0, 2)]
    assert standings(host, ann, tag="final") == [("cat", 1, 0), (long, 0, 1)]
    assert standings(host, ann, tag="cup", ruleset="showdown") == [("cat", 1, 0), ("ann", 0, 1)]
    first = ok(ask(host, "players", club.key, limit=2))
    last = ok(ask(host, "players", club.key, limit=2, cursor=first["next"]))
    assert [one["player"] for one in first["players"] + last["players"]] == ["cat", long, "ann"]
    assert last["next"] is None


def test_a_cancelled_game_is_in_no_record_or_statistic(host, club):
    game = club.create("ann", {"open": True})
    assert record(host, club.key, "ann") == {"live": 1}

    ok(game.post("/resign", club.token("ann")))

    assert listed(host, club.key, status="finished") == [game.id]
    assert (record(host, club.key, "ann"), standings(host, club.key)) == ({}, [])
    stats = ok(ask(host, "stats/showdown", club.key))
    assert (stats["games"], stats["endings"]) == (0, [])


def test_an_app_gets_the_disputes_and_statistics_of_its_own_games(host, club):
    before = ok(ask(host, "stats/showdown"))["games"]
    games = []
    for app in (club, App(host)):
        beat(app, "ann", "bob")
        games.append(app.create("ann", "bob"))
        ok(games[-1].post("/disputes", app.token("ann"), version=2, claim="Hm"))

    def queue(token):
        return [one["game"] for one in ok(ask(host, "disputes", token))["disputes"]]

    assert (queue(club.key), queue(OPERATOR_KEY)) == ([games[0].id], [game.id for game in games])
    assert ok(ask(host, "stats/showdown", club.key))["games"] == 1
    assert ok(ask(host, "stats/showdown"))["games"] == before + 2


def test_the_wrong_caller_is_told_what_to_send(host, club):
    for token in (None, OPERATOR_KEY):
        assert "player token" in refused(ask(host, "players", token), 403, "forbidden")["detail"]
    refused(ask(host, "players", host.create().tokens[0]), 401, "bad_token")
    refused(ask(host, "disputes", club.token("ann")), 403, "forbidden")
    refused(ask(host, "players", club.key, ruleset="chess"), 404, "unknown_ruleset")


def test_an_erased_player_and_tag_leave_nothing_in_the_store(host, redis, club):
    def is_stored():
        return in_redis(redis) if redis else "read-models" in str(in_files(host.data))

    label, tag = f"{MARKER}-label", f"{MARKER}-tag"
    games = [beat(club, label, "bob", tags=[tag]), club.create(label, "bob", tags=[tag])]
    assert standings(host, club.key, tag=tag) == [(label, 1, 0), ("bob", 0, 1)]
    assert len(listed(host, club.key, tag=tag)) == 2 and is_stored()

    ok(club.delete(f"/v1/players/{label}"))
    for game in games:
        ok(game.post("/erasures", "app", version=1))

    assert standings(host, club.key) == [("bob", 0, 1)]
    assert standings(host, club.key, tag=tag) == listed(host, club.key, tag=tag) == []
    assert (record(host, club.key, label), listed(host, club.key, awaiting=label)) == ({}, [])
    assert MARKER not in json.dumps(ok(ask(host, "games", club.key)))
    assert not is_stored()


def test_a_private_game_is_in_no_statistic_or_record_of_a_caller_with_no_key(host, club):
    label = uuid4().hex
    callers = (None, club.token("cat"), club.key, OPERATOR_KEY)

    def statistics():
        return [ok(ask(host, "stats/showdown", token)) | {"read": None} for token in callers]

    before = statistics()
    beat(club, "ann", "bob", visibility="private")
    body = {"seats": [{"name": "Ann", "player": label}, {"name": "Bob"}], "visibility": "private"}
    created = host.http.post("/v1/showdown/games", json=body, headers=bearer(OPERATOR_KEY))
    game = Game(host, ok(created, 201))
    assert record(host, None, label) == {}
    ok(game.post("/resign", 0))
    after = statistics()

    assert after[:2] == before[:2]
    assert [now["games"] - then["games"] for then, now in zip(before, after, strict=True)][2:] == [
        1,
        2,
    ]
    assert (record(host, None, label), record(host, OPERATOR_KEY, label)) == ({}, {"not_won": 1})
