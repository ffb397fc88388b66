"""An action meets the same HTTP handling as any other request."""

from tests.support.in_process import InProcessServer
from tests.support.server import ok

CHEER = '{"expected_version":2,"action":{"type":"cheer"}}'


def test_actions_count_toward_the_rate_limit(tmp_path):
    with InProcessServer(tmp_path / "data", rate_limit=2) as server:
        game = server.create()

        statuses = [game.act(0, "cheer", at=2).status_code for _ in range(40)]

    assert (statuses[0], set(statuses[1:]) - {409}) == (200, {429})


def test_a_client_that_keeps_its_own_state_is_not_sent_it(server):
    game = server.create()

    lean = ok(game.act(0, "cheer", state=False, labels=True))["game"]

    assert lean == game.view(0, labels="true") | {"state": None}
