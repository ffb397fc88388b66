import json
import re
from types import MappingProxyType

import pytest

import dungeonlog
from tests.support.server import ROOT, ok
from tests.support.sitting import refusal


def step(game):
    seat = game.to_act[0]
    game.play(seat, game.suggest(seat))


def finish(game):
    while not game.result:
        step(game)
    return game


def test_the_public_names_are_these_and_all_are_documented():
    functions = ["load", "new_game", "verify"]
    classes = [
        "DungeonlogError",
        "Game",
        "Position",
        "Refusal",
        "Rehearsal",
        "RuleCrash",
        "UnusableInput",
    ]
    members = [
        "actions",
        "correct",
        "erase",
        "events",
        "play",
        "position",
        "result",
        "save",
        "start",
        "suggest",
        "to_act",
    ]
    members += ["undo", "version", "view"]
    page = (ROOT / "docs/reference/python.md").read_text("utf-8")

    assert dungeonlog.__all__ == dir(dungeonlog) == classes + functions
    assert [getattr(dungeonlog, name).__name__ for name in dir(dungeonlog)] == dir(dungeonlog)
    assert [name for name in dir(dungeonlog.Game) if name[0] != "_"] == members
    assert [n for n in classes + functions + members if not re.search(f"[`.]{n}\\b", page)] == []
    assert not hasattr(dungeonlog, "History")


def test_a_game_saved_midway_is_played_on_to_its_end_and_verifies(ruleset, tmp_path):
    game, path = dungeonlog.new_game(ruleset.id, 2, seed="a"), tmp_path / "game.json"
    step(game)
    game.save(path)

    loaded = finish(dungeonlog.load(path))
    loaded.save(path)

    assert loaded.view(0)["state"] == finish(game).view(0)["state"]
    assert (loaded.to_act, loaded.actions(0)) == ([], [])
    assert dungeonlog.verify(path).items() >= {"ok": True, "dice": "checked"}.items()


def test_a_servers_live_game_reads_as_over_http_but_cannot_be_played_on(server, tmp_path):
    served, path = server.create(), tmp_path / "live.json"
    ok(served.act(0, served.view(0)["actions"][0]))
    path.write_bytes(served.get("/replay", "referee").content)

    game = dungeonlog.load(path)

    for who in (None, 0, 1, "referee"):
        assert game.view(who) == served.view(who, labels="true")
        assert game.events(who) == served.events(who)
    with pytest.raises(dungeonlog.UnusableInput, match="lacks the secret"):
        game.play(1, game.suggest(1))
    with pytest.raises(dungeonlog.UnusableInput, match="lacks the secret"):
        game.undo(2)


def test_a_spectator_sees_no_hand_a_seat_its_own_and_the_referee_all():
    game = dungeonlog.new_game("showdown", ["Ada", "Bo"], options=MappingProxyType({"rounds": 2}))

    def hands(who):
        return [len(player["hand"] or []) for player in game.view(who)["state"]["players"]]

    assert [hands(None), hands(1), hands("referee")] == [[0, 0], [0, 2], [2, 2]]


def test_an_undo_returns_to_a_version_even_from_the_end(tmp_path):
    game, path = finish(dungeonlog.new_game("showdown", 2)), tmp_path / "game.json"
    game.save(path)
    ended = game.version

    game.undo(2)

    assert game.view(0)["state"] == game.view(0, version=2)["state"]
    assert [event["type"] for event in game.events(after=ended)] == ["rewound"]
    with pytest.raises(dungeonlog.UnusableInput, match="fresh dice"):
        dungeonlog.load(path).undo(2)
    finish(game).save(path)
    assert dungeonlog.verify(path)["ok"]


def test_a_changed_replay_does_not_verify(tmp_path):
    path = tmp_path / "game.json"
    dungeonlog.new_game("showdown", ["Ada", "Bo"]).save(path)
    path.write_text(path.read_text().replace('"Ada"', '"Eve"'))

    assert dungeonlog.verify(path).items() >= {"ok": False, "version": 1, "cause": "hash"}.items()


def test_a_whole_pack_is_taken():
    pack = json.loads(next((ROOT / "tests/plugin/showdown/packs").glob("*.json")).read_text())

    game = dungeonlog.new_game("showdown", 2, content=pack | {"cards": [7] * 12})

    assert game.view(0)["state"]["players"][0]["hand"] == [7, 7, 7]


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("unknown_ruleset", {"ruleset": "chess"}),
        ("invalid_seats", {"seats": 10**12}),
        ("invalid_seats", {"seats": "Ada"}),
        ("invalid_seats", {"seats": ["Ada", "\ud800"]}),
        ("invalid_options", {"options": {"rounds": 9}}),
        ("invalid_content", {"content": {"cards": object()}}),
        ("malformed_request", {"seed": 1}),
    ],
)
def test_a_bad_set_up_is_refused(code, change):
    with refusal(code):
        dungeonlog.new_game(**{"ruleset": "showdown", "seats": 2} | change)


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("illegal_action", lambda game: game.play(0, {"type": "pick", "card": 1000})),
        ("malformed_request", lambda game: game.play(0, "cheer")),
        ("unknown_seat", lambda game: game.actions(-1)),
        ("unknown_seat", lambda game: game.view("0")),
        ("unknown_version", lambda game: game.view(version=0)),
        ("cannot_undo", lambda game: game.undo(1)),
        ("invalid_seats", lambda game: game.suggest(0, "genius")),
    ],
)
def test_a_bad_call_is_refused_and_changes_nothing(code, call):
    game = dungeonlog.new_game("showdown", 2)

    with refusal(code):
        call(game)

    assert game.version == 2


def test_a_path_that_cannot_be_used_is_named(tmp_path):
    path = tmp_path / "missing" / "game.json"

    for call in (dungeonlog.load, dungeonlog.verify, dungeonlog.new_game("showdown", 2).save):
        with pytest.raises(dungeonlog.UnusableInput, match="missing"):
            call(path)


def test_an_edited_event_that_cannot_be_told_is_a_clear_error(tmp_path):
    game = dungeonlog.new_game("dungeon-noob", 2, seed="s")
    step(game)
    game.save(path := tmp_path / "game.json")
    document = json.loads(path.read_text())
    document["events"][2]["facts"][-1]["seat"] = 9
    path.write_text(json.dumps(document))

    with pytest.raises(dungeonlog.UnusableInput, match="Event 3 cannot be told"):
        dungeonlog.load(path).events()
