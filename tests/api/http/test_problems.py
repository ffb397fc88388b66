import pytest

from tests.support.server import refused

SEATS = '"seats":[{"name":"Ann"},{"name":"Bob"}]'


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ('{"seats":[', "malformed_request", "truncated"),
        ("", "malformed_request", "missing required field `seats`"),
        ("[" * 100_000, "malformed_request", "33 levels"),
        (b'{"seats":"\xff"}', "malformed_request", "UTF-8"),
        (f'{{{SEATS},"sead":"x"}}', "malformed_request", "unknown field `sead`"),
        (f'{{{SEATS},"seed":7}}', "malformed_request", "got `int` - at `$.seed`"),
        ('{"seats":[{"name":"\\ud800"}]}', "malformed_request", "JSON"),
        ('{"seats":[{"name":"\\u0000"}]}', "malformed_request", "$.seats[0].name"),
        ('{"seats":[{"name":"%s"}]}' % ("x" * 81), "malformed_request", "80 characters"),
        ('{"seats":[{"name":"Ann"}]}', "invalid_seats", "2 to 3 seats, not 1"),
        (f'{{{SEATS},"options":{{"round":1}}}}', "invalid_options", "unknown field `round`"),
        (f'{{{SEATS},"options":{{"rounds":"1"}}}}', "invalid_options", "`$.options.rounds`"),
        (f'{{{SEATS},"content":"other"}}', "invalid_content", "Name one of showdown-1"),
        (f'{{{SEATS},"content":{{"id":"x","cards":[0]}}}}', "invalid_content", "content.cards[0]"),
        (f'{{{SEATS},"content":{{"id":"x","cards":[1]}}}}', "invalid_content", "12 cards or more"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_request_to_create_names_its_cause(server, body, code, cause):
    response = server.http.post("/v1/showdown/games", content=body)

    assert cause in refused(response, 400, code)["detail"]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"type": "dance"}, "'dance'"),
        ({"type": "pick"}, "`card`"),
        ({"type": "cheer", "loud": True}, "`loud`"),
        ({"type": "pick", "card": 1.5}, "`$.action.card`"),
    ],
)
def test_a_malformed_action_names_its_cause(server, action, cause):
    assert cause in refused(server.create().act(0, action), 400, "malformed_request")["detail"]


@pytest.mark.parametrize(
    "query",
    [
        {"version": "x"},
        {"version": "null"},
        {"labels": "1"},
        {"version": "9" * 30},
        {"verison": "1"},
    ],
)
def test_a_bad_query_names_its_parameter(server, query):
    problem = refused(server.create().get(**query), 400, "malformed_request")

    assert next(iter(query)) in problem["detail"]


def test_the_frameworks_own_refusals_are_problems_too(server):
    refused(server.http.get("/v1/chess/games/1"), 404, "not_found")
    refused(server.http.delete("/healthz"), 405, "method_not_allowed")
    refused(
        server.http.post("/v1/showdown/games", content=b" " * (2**20 + 1)), 413, "body_too_large"
    )
