"""What one caller can make the server hold is bounded. The `isolation` benchmark times it."""

from random import Random
from uuid import uuid4

import pytest

from dungeonlog.core.table.commands.commit import MAX_EVENTS
from dungeonlog.replays.format.json_input import MAX_BYTES
from tests.support.cli import run_cli, settings_from
from tests.support.in_process import InProcessServer
from tests.support.large_pack import large_pack
from tests.support.server import ok, refused
from tests.support.wire import metric

LONG = "!" + "\x01" * 1999


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"cache_mib": 15, "max_game_mib": 1, "max_undo_text": 5000, "max_reports": 2}
    with InProcessServer(tmp_path_factory.mktemp("limits") / "data", **limits) as running:
        yield running


def test_games_with_a_large_pack_count_for_what_they_hold_and_play_on(server):
    games = [server.create("dungeonquest", content=large_pack()) for _ in range(6)]

    assert 2**20 < metric(server, "dungeonlog_cached_bytes") <= 15 * 2**20
    assert metric(server, "dungeonlog_cached_events") < 6 * 2
    for _ in range(3):
        games[0].step(Random(0))
    assert ok(games[0].get("/undos/preview", "referee", to_version=2))["undone"] == [3, 4, 5]


def test_a_seat_files_only_so_many_reports_of_a_game(server):
    game = server.create()
    ok(game.post("/resign", 0))
    first = [ok(game.post("/reports", 0, key=key, description="?"), 201) for key in "ab"]

    refused(game.post("/reports", 0, description="More"), 409, "too_many_reports")
    assert ok(game.post("/reports", 0, key="b", description="?"), 201) == first[1]
    for who in (1, *["operator"] * 3):
        ok(game.post("/reports", who, description=uuid4().hex), 201)


def test_one_seats_undos_cannot_fill_the_game(server):
    game = server.create()
    ok(game.act(0, "gamble"))

    def ask(seat, **text):
        answer = game.post("/undos", seat, expected_version=game.version, to_version=2, **text)
        if answer.status_code == 200:
            ok(game.post(f"/undos/{game.version}/votes", seat, approve=False))
        return answer

    ok(ask(0, reason=LONG))
    ok(ask(0, reason=LONG))
    assert "without a reason" in refused(ask(0, reason=LONG), 409, "too_many_undos")["detail"]
    ok(ask(0))
    ok(ask(1, reason=LONG))


def test_a_game_at_its_limit_of_bytes_can_be_ended_downloaded_and_verified(server, tmp_path):
    game = server.create()
    while (answer := game.post("/tokens", "operator", seat=1, reason=LONG)).status_code == 200:
        pass

    assert "1 MiB" in refused(answer, 409, "game_too_long")["detail"]
    ok(game.post("/resign", 0, reason=LONG))
    download = game.get("/replay")
    assert download.headers["content-encoding"] == "gzip"
    assert "content-length" not in download.headers, "it is written as it is read"
    assert download.text == run_cli("export", game.id, "--data", server.data).stdout
    (tmp_path / "game.json").write_bytes(download.content)
    assert run_cli("verify", tmp_path / "game.json").returncode == 0


def test_the_largest_game_that_a_server_takes_is_within_what_verify_reads():
    assert "from 1 to 120" in run_cli("serve", "--max-game-mib", 121).stderr

    commas = 2 * MAX_EVENTS
    assert settings_from().max_game_mib * 2**20 + commas < MAX_BYTES - 2**22
