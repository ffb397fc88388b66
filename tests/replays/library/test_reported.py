import json

import pytest

import dungeonlog
from tests.support.server import ok

GAMBLE = {"type": "gamble"}
DECK = {"id": "six", "cards": [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9]}
DEALT = [9, 6, 5, 5, 4, 4]


@pytest.fixture
def game():
    return dungeonlog.new_game("showdown", 2, content=DECK, chance="reported")


def test_a_function_answers_each_question_knowing_the_facts_so_far(game):
    asked = []

    def highest(question):
        asked.append(question)
        return question["outcomes"][-1]["value"]

    game.start(highest)

    assert [one["outcomes"][-1]["value"] for one in asked] == DEALT
    assert [fact["card"] for fact in asked[2]["facts"]] == [9, 6]
    assert game.view()["status"] == "playing"


@pytest.mark.parametrize(
    ("draws", "code"),
    [
        (None, "draw_needed"),
        ([9, 9], "impossible_draw"),
        (lambda question: 9, "impossible_draw"),
        (lambda question: None, "malformed_request"),
        ("96", "malformed_request"),
    ],
)
def test_bad_draws_change_nothing(game, draws, code):
    with pytest.raises(dungeonlog.Refusal) as caught:
        game.start(draws)

    assert (caught.value.code, game.version) == (code, 1)


def test_a_servers_replay_plays_on_without_a_secret(server, tmp_path):
    live, path = server.create(chance="reported", content=DECK), tmp_path / "game.json"
    ok(live.post("/start", 0, draws=DEALT))
    path.write_text(json.dumps(ok(live.get("/replay", "referee"))))
    game = dungeonlog.load(path)

    game.play(0, GAMBLE, [1])
    game.undo(2)
    game.play(0, GAMBLE, draws=[6])
    game.save(path)

    assert game.events(0)[-1]["facts"][0]["points"] == 1
    assert dungeonlog.verify(path)["ok"]
