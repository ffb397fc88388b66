from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import ok, refused


def at_once(count, request):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(request, range(count)))


def test_of_50_parallel_requests_at_one_version_exactly_one_lands(server):
    game = server.create()

    answers = at_once(50, lambda n: game.act(n % 2, ("cheer", "gamble")[n // 25], at=2))

    assert Counter(answer.json().get("code") for answer in answers) == {
        None: 1,
        "stale_version": 49,
    }
    assert game.version == 3


def test_parallel_repeats_all_get_the_first_answer(server):
    game = server.create()

    answers = at_once(20, lambda _: game.act(0, "gamble", at=2, key="once"))

    assert {(answer.status_code, answer.content) for answer in answers} == {
        (200, answers[0].content)
    }
    assert game.version == 3


def test_a_key_is_bound_to_its_body_and_route_and_scoped_to_its_token(server):
    game = server.create()
    ok(game.act(0, "cheer", at=2, key="k"))

    refused(game.act(0, "gamble", at=3, key="k"), 422, "idempotency_key_reused")
    refused(game.post("/resign", 0, key="k"), 422, "idempotency_key_reused")
    assert ok(game.act(1, "cheer", at=3, key="k"))["event"]["version"] == 4


def test_a_refusal_does_not_use_up_its_key(server):
    game = server.create()
    refused(game.act(0, "cheer", at=9, key="k"), 409, "stale_version")

    ok(game.act(0, "cheer", at=2, key="k"))


def test_a_key_has_up_to_255_characters(server):
    game = server.create()

    refused(game.act(0, "cheer", key="k" * 256), 400, "malformed_request")
    ok(game.act(0, "cheer", key="k" * 255))


def test_a_key_does_not_answer_the_same_body_sent_to_another_dispute(server):
    game = server.create()
    for seat in (0, 1):
        ok(game.post("/disputes", seat, version=2, claim="Bad deal"))
    ruling = {"verdict": "rejected", "reason": "It was fair"}
    ok(game.post("/disputes/3/ruling", "referee", key="k", **ruling))

    second = game.post("/disputes/4/ruling", "referee", key="k", **ruling)

    refused(second, 422, "idempotency_key_reused")


@pytest.mark.parametrize(("one", "other"), [('"abc"', "abc"), ("abc", '"abc"'), (r'"a\"b"', 'a"b')])
def test_a_key_is_the_same_with_and_without_its_quotes(server, one, other):
    game = server.create(seats=[{"name": "A"}, {"name": "B", "invite": True}])
    invite = game.created["seats"][1]["invite"]

    claims = [ok(game.post("/claims", key=key, invite=invite)) for key in (one, other)]
    actions = [ok(game.act(0, "cheer", at=3, key=key)) for key in (one, other)]

    assert (claims[0], actions[0]) == (claims[1], actions[1])
