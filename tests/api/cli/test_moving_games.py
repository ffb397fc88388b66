"""`export` of many games, and `import`."""

import json

import pytest

from dungeonlog.replays.format.file import encode_replay, read_replay
from dungeonlog.replays.format.rehashing import with_events
from tests.support.apps import App, bearer
from tests.support.cli import run_cli
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ROOT, Game, ok, refused


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("club") / "data") as server:
        app, other = App(server), App(server)
        server.app, server.games = (
            app,
            {
                "cup": app.create("annika", "bobbie", tags=["cup"], visibility="public"),
                "retagged": app.create("bobbie", "carola"),
                "other app": other.create("annika", "dorian"),
                "no app": server.create(),
            },
        )
        for game in server.games.values():
            ok(game.post("/resign", 1))
        ok(server.games["retagged"].post("/tags", "app", tags=["cup"]))
        server.games["live"] = app.create("carola", "dorian")
        yield server


def exported(club, folder, *flags):
    done = run_cli("export", "--data", club.data, "--out", folder, *flags)
    assert done.returncode == 0, done.stderr
    return {name for name, game in club.games.items() if (folder / f"{game.id}.json").exists()}


def imported(files, data):
    done = run_cli("import", files, "--data", data, "--json")
    return done.returncode, json.loads(done.stdout)


def test_an_export_takes_the_games_that_were_asked_for(club, tmp_path):
    app = ("--app", club.app.id)

    assert exported(club, tmp_path / "all", "--all") == set(club.games)
    assert exported(club, tmp_path / "app", *app) == {"cup", "retagged", "live"}
    assert exported(club, tmp_path / "tag", "--tag", "cup") == {"cup", "retagged"}
    assert exported(club, tmp_path / "bob", "--player", "bobbie") == {"cup", "retagged"}
    assert exported(club, tmp_path / "ann", "--player", "annika", *app) == {"cup"}


def test_two_apps_players_of_one_label_are_not_mixed(club, tmp_path):
    done = run_cli("export", "--data", club.data, "--out", tmp_path, "--player", "annika")

    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Add --app" in done.stderr


def test_an_imported_game_keeps_its_hashes_is_private_and_counts_nowhere(club, tmp_path):
    exported(club, tmp_path / "all", "--all")
    status, first = imported(tmp_path / "all", tmp_path / "data")
    _, again = imported(tmp_path / "all", tmp_path / "data")

    assert (status, first["imported"], again["imported"], again["unchanged"]) == (2, 4, 0, 4)
    assert ["not over" in why for why in first["refused"]] == [True]
    with InProcessServer(tmp_path / "data") as server:
        source, operator = club.games["cup"], bearer(OPERATOR_KEY)
        game = Game(server, source.created)
        view = game.view("operator")
        assert (view["head"], view["imported"]) == (source.view()["head"], True)
        refused(game.get(), 401, "bad_token")
        refused(game.post("/notes", "operator", text="Hm"), 409, "read_only")
        ok(game.post("/erasures", "operator", seat=0))
        assert game.view("operator")["names"] == ["Player 1", "Bobbie"]
        for path, field in [("games", "games"), ("results", "results")]:
            assert ok(server.http.get(f"/v1/{path}?wait=true", headers=operator))[field] == []
        assert ok(server.http.get("/v1/feed", headers=operator))["entries"] == []
        erased = run_cli("erase", "--data", server.data, "--app", club.app.id, "--player", "bobbie")
        assert "erased from 2 games" in erased.stdout
        assert imported(tmp_path / "all", server.data)[1]["imported"] == 0
        assert game.view("operator")["names"] == ["Player 1", "Player 2"]
    assert run_cli("check", "--data", tmp_path / "data").returncode == 0


def test_a_later_export_brings_an_erasure(club, tmp_path):
    game = club.create(seats=[{"name": "Annika"}, {"name": "Bobbie"}])
    ok(game.post("/resign", 1))
    for _ in range(2):
        run_cli("export", game.id, "--data", club.data, "--out", tmp_path / "game.json")
        assert imported(tmp_path / "game.json", tmp_path / "data")[1]["imported"] == 1
        ok(game.post("/erasures", 0))

    assert "Annika" not in run_cli("export", game.id, "--data", tmp_path / "data").stdout


def test_an_altered_game_and_another_under_a_stored_id_are_refused(club, tmp_path):
    exported(club, tmp_path, "--tag", "cup")
    file, data = tmp_path / f"{club.games['cup'].id}.json", tmp_path / "data"
    imported(file, data)
    replay = read_replay(file)
    replay.events[-1]["at"] = "2030-01-01T00:00:00.000Z"

    file.write_bytes(encode_replay(replay))
    assert imported(file, data)[0] == 1
    file.write_bytes(encode_replay(with_events(replay, replay.events)))
    status, summary = imported(file, data)

    assert (status, "another game is stored" in summary["refused"][0]) == (2, True)


def test_a_game_of_the_first_release_is_imported(tmp_path):
    files = sorted(
        (ROOT / "tests/released/0.1.0/replays").iterdir(), key=lambda f: f.stat().st_size
    )

    assert any(imported(file, tmp_path / "data")[1]["imported"] for file in files)
    assert run_cli("check", "--data", tmp_path / "data").returncode == 0


def test_a_game_whose_labels_came_with_claims_is_imported_and_erased_from(own_server, tmp_path):
    app = App(own_server)
    game, file, data = app.create("annika", {"open": True}), tmp_path / "g.json", tmp_path / "to"
    ok(game.post("/join", app.token("bobbie"), name="Bobbie"))
    ok(game.post("/resign", 0))
    file.write_bytes(game.get("/replay", "app").content)

    assert imported(file, data)[1]["imported"] == 1
    erased = run_cli("erase", "--data", data, "--app", app.id, "--player", "bobbie")
    assert "erased from 1 game" in erased.stdout


def test_a_whole_export_brings_the_texts_that_a_strangers_download_withheld(club, tmp_path):
    game, file, data = club.games["cup"], tmp_path / "game.json", tmp_path / "data"
    counts = []
    for who in (None, "app", "app"):
        file.write_bytes(game.get("/replay", who).content)
        counts.append(imported(file, data)[1]["imported"])

    assert counts == [1, 1, 0]
    erased = run_cli("erase", "--data", data, "--app", club.app.id, "--player", "bobbie")
    assert "erased from 1 game" in erased.stdout
    assert imported(file, data)[1]["imported"] == 0
    kept = run_cli("export", game.id, "--data", data).stdout
    assert ("annika" in kept, "bobbie" in kept.lower()) == (True, False)
