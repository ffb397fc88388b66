"""Bots and clocks on a real server."""

from tests.support.forgery import verdict_on
from tests.support.in_process import InProcessServer
from tests.support.server import ok, refused
from tests.support.streams import stream, until
from tests.support.wire import eventually

ANN, BOT = {"name": "Ann"}, {"name": "Bot", "bot": "random"}


def over(message):
    return message["game"]["result"]


def is_a(kind):
    return lambda message: message["event"]["type"] == kind


def endless(server):
    """Random bots need thousands of moves to reach the last round."""
    return server.create("dungeon-noob", [BOT, BOT], options={"max_rounds": 1000})


def test_bots_play_a_whole_game_and_a_seed_repeats_it(server, ruleset):
    seats = [{"name": "Bot", "bot": ruleset.bot_names[-1]}] * max(2, ruleset.seats[0])
    games = [server.create(ruleset.id, seats, seed="bots") for _ in range(2)]

    ends = [until(game, over)["game"] for game in games]

    assert games[0].created["seats"] == [{"seat": seat} for seat in range(len(seats))]
    assert (ends[0]["version"], ends[0]["state"]) == (ends[1]["version"], ends[1]["state"])
    assert verdict_on(ok(games[0].get("/replay"))).ok


def test_a_bot_must_exist_and_takes_no_invite(server):
    for seat in ({"name": "B", "bot": "clever"}, BOT | {"invite": True}):
        created = server.http.post("/v1/showdown/games", json={"seats": [ANN, seat]})
        refused(created, 400, "invalid_seats")


def test_a_player_hands_over_and_from_then_on_only_watches(server):
    game = server.create()
    with stream(game, 0, after=2) as messages:
        answer = game.post("/resign", 0, bot="random", key="k")

        assert ok(answer)["event"]["type"] == "handed_over"
        assert next(messages)["game"]["state"]["players"][0]["hand"] is None
        assert next(messages)["event"]["actor"] == "bot"
    assert game.post("/resign", 0, bot="random", key="k").content == answer.content
    refused(game.act(0, "cheer"), 403, "forbidden")


def test_after_an_undo_the_bot_lets_the_person_act_first(tmp_path):
    with InProcessServer(tmp_path / "data", bot_pause_seconds=600) as server:
        game = server.create(seats=[ANN, BOT], seed="pause")
        until(game, lambda message: message["game"]["to_act"] == [0])
        undone = ok(game.post("/undos", 0, expected_version=game.version, to_version=2))["event"]
        server.restart()
        until(server.create(seats=[BOT, BOT]), over)

        assert game.version == undone["version"]
        ok(game.act(0, "cheer"))
        assert until(game, is_a("played"), after=undone["version"] + 1)["event"]["actor"] == "bot"


def test_games_with_people_and_watched_games_do_not_queue_behind_unwatched_bots(tmp_path):
    """In one queue, each of the busy games would get a move for each of theirs."""
    with InProcessServer(tmp_path / "data", unwatched_bots_percent=1) as server:
        busy = [endless(server) for _ in range(20)]

        def moves_of_the_busy_during(play):
            before = sum(game.version for game in busy)
            game = play()
            return (sum(game.version for game in busy) - before) / game.version

        def with_a_person():
            game = server.create("dungeon-noob", [ANN, BOT, BOT, BOT])
            for _ in range(15):
                view = eventually(lambda: (seen := game.view(0))["to_act"] == [0] and seen)
                game.act(0, view["actions"][0], at=view["version"])
            return game

        def watched():
            game = endless(server)
            until(game, lambda message: message["game"]["version"] > 100)
            return game

        assert moves_of_the_busy_during(with_a_person) < 5
        assert moves_of_the_busy_during(watched) < 5
