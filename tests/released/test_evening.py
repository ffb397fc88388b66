"""Check-ins, rematches, real tables, second devices and imports, as a release stored them."""

import pytest

from tests.released.conftest import RELEASES
from tests.released.test_stored import as_then, read
from tests.support.server import Game, ok, refused


@pytest.mark.parametrize(
    "release",
    [one for one in RELEASES if (one / "evening.json.gz").exists()],
    ids=lambda one: one.name,
)
def test_each_game_reads_as_it_did_and_goes_on(release, reopened):
    games = {}
    for kind, stored in read(release / "evening.json.gz").items():
        then = stored["view"]
        seats = [{"seat": seat, "token": token} for seat, token in enumerate(stored["tokens"])]
        game = games[kind] = Game(reopened, {"game": then, "seats": seats})

        assert as_then(game.view("operator", version=then["version"]), then) == then

    assert games["imported"].view("operator")["imported"]
    assert games["waiting"].view(1, version=2)["to_check_in"] == [1]
    reported = games["reported"]
    assert reported.view(1)["viewer"]["seat"] == 1
    move = reported.view(0)["actions"][0]
    refused(reported.act(1, move, seat=0), 409, "draw_needed")
    # An offer lapses after 7 days, and a call then makes a new one.
    assert ok(games["finished"].post("/rematch", 1))["seat"] == 1
