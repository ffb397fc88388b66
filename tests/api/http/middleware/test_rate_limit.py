import pytest

from dungeonlog.api.http.middleware.rate_limit import Buckets
from dungeonlog.api.http.requests import client_at
from tests.support.cli import settings_from
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ok, refused
from tests.support.wire import CREATE


def flood(server, addresses, path="/v1/rulesets"):
    """The first refusal by the rate limit, if there is one."""
    page = {"Origin": "https://play.example.org"}
    answers = (server.http.get(path, headers=page | {"X-Forwarded-For": a}) for a in addresses)
    return next((answer for answer in answers if answer.status_code == 429), None)


MANY = [f"192.0.2.{n}" for n in range(150)]


@pytest.mark.parametrize("path", ["/v1/rulesets", "/", "/nowhere", CREATE])
def test_a_flood_is_refused_whatever_address_it_claims(tmp_path, path):
    with InProcessServer(tmp_path / "data", rate_limit=2) as server:
        answer = flood(server, MANY, path)
        for _ in range(10):
            ok(server.http.get("/healthz"))

    assert "2 requests a second" in refused(answer, 429, "rate_limited")["detail"]
    assert answer.headers["retry-after"] == "1"
    assert answer.headers["access-control-allow-origin"] == "*"


def test_a_server_on_loopback_has_no_limit(server):
    assert flood(server, MANY * 3) is None


@pytest.mark.parametrize(
    ("flags", "address", "rate"),
    [
        (["--trusted-proxies", "127.0.0.1"], "127.0.0.1", 50),
        ([], "::1", 0),
        ([], "0.0.0.0", 50),
        ([], "::", 50),
        (["--rate-limit", "0"], "0.0.0.0", 0),
    ],
)
def test_the_limit_is_on_by_default_beyond_loopback_and_behind_a_proxy(flags, address, rate):
    settings = settings_from(*flags)

    assert settings.listening_on(address).rate_limit == rate


def test_a_bucket_refills_at_its_rate_up_to_its_burst():
    buckets = Buckets(5)

    admitted = [sum(buckets.admit("192.0.2.1", now) for _ in range(99)) for now in (0, 1, 60)]

    assert admitted == [10, 5, 10]


def test_an_ipv6_subnet_is_one_client():
    buckets = Buckets(1)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]

    assert [buckets.admit(client_at(address), 0) for address in addresses] == [
        True,
        True,
        False,
        True,
    ]


def test_ipv4_clients_of_an_ipv6_socket_have_a_limit_each():
    buckets = Buckets(1)
    addresses = ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    admitted = [buckets.admit(client_at(address), 0) for address in addresses]

    assert admitted == [True, True, False, True]


def test_the_quietest_client_is_forgotten_first():
    buckets = Buckets(1, capacity=2)
    for address in "aabbac":
        buckets.admit(address, 0)

    assert (buckets.admit("a", 0), buckets.admit("b", 0)) == (False, True)


def test_a_closed_server_makes_games_for_its_operator_alone(tmp_path):
    body = {"seats": [{"name": "A"}, {"name": "B"}]}
    with InProcessServer(tmp_path / "data", closed=True) as server:

        def create(key):
            return server.http.post(CREATE, json=body, headers={"Authorization": f"Bearer {key}"})

        refused(server.http.post(CREATE, json=body), 401, "bad_token")
        refused(create("a-guess"), 401, "bad_token")
        ok(create(OPERATOR_KEY), 201)
