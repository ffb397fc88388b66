from tests.api.http.middleware.test_headers import PREFLIGHT, SITE, VARY, listed
from tests.support.server import Server
from tests.support.wire import CREATE


def test_origins_can_be_narrowed(tmp_path):
    with Server(tmp_path / "data", "--cors-origins", f"{SITE}/, http://localhost:3000") as server:
        ours = server.http.options(CREATE, headers=PREFLIGHT)
        theirs = server.http.get("/healthz", headers={"Origin": "https://other.example.org"})

    assert ours.headers["access-control-allow-origin"] == SITE
    assert "access-control-allow-origin" not in theirs.headers
    assert listed(ours, "vary") == listed(theirs, "vary") == VARY
