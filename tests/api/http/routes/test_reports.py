import pytest

from tests.support.forgery import verdict_on
from tests.support.server import OPERATOR_KEY, ok, refused

OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}


def file(game, who=0, description="The dice look odd.", key=None):
    return game.post("/reports", who, description=description, key=key)


def listed(server, **query):
    return ok(server.http.get("/v1/reports", params=query, headers=OPERATOR))


def reports_of(game):
    return [r for r in listed(game.server, limit=200)["reports"] if r["game"] == game.id]


def download(server, report):
    return server.http.get(f"/v1/reports/{report}/replay", headers=OPERATOR)


@pytest.mark.parametrize(("who", "name"), [(1, "seat:1"), ("referee",) * 2, ("operator",) * 2])
def test_a_report_stays_at_its_version_without_secrets_when_the_game_ends(server, who, name):
    game = server.create()
    before = game.view()

    filed = ok(file(game, who, "<b>Où ?</b>"), 201)

    assert game.view() == before
    ok(game.post("/abort", "referee"))
    [report] = reports_of(game)
    assert (report["id"], report["version"], filed["version"]) == (filed["id"], 2, 2)
    assert (report["reporter"], report["description"]) == (name, "<b>Où ?</b>")
    replay = download(server, filed["id"])
    assert ok(replay)["head"] == before["head"]
    assert '"secret"' not in replay.text and '"pending"' not in replay.text
    verdict = verdict_on(replay.json())
    assert (verdict.ok, verdict.events, verdict.dice) == (True, 2, "withheld")


def test_a_report_of_a_finished_game_has_the_secret_of_then_and_not_a_later_one(server):
    game = server.create().finish()
    finished, report = ok(game.get("/replay")), ok(file(game), 201)["id"]

    ok(game.post("/undos", "referee", expected_version=game.version, to_version=2, chance="fresh"))

    about = {"reporter": "seat:0", "lang": "en", "description": "The dice look odd."}
    assert ok(download(server, report)) == finished | {"report": about}
    assert verdict_on(finished).dice == "checked"


def test_only_the_table_files_and_only_the_operator_reads(server):
    game = server.create()
    report = ok(file(game), 201)["id"]

    refused(file(game, None), 403, "forbidden")
    for description in ("", "x" * 2001, "\0"):
        refused(file(game, 0, description), 400, "malformed_request")
    for path in ("/v1/reports", f"/v1/reports/{report}/replay"):
        refused(server.http.get(path), 403, "forbidden")
        refused(server.http.get(path, headers=game.headers("referee")), 401, "bad_token")
    for unknown in (game.id, "é", "%00"):
        refused(download(server, unknown), 404, "unknown_report")
    for stream in ("reports:", f"reports:{report}"):
        refused(server.http.get(f"/v1/showdown/games/{stream}"), 404, "unknown_game")


def test_a_repeated_report_gets_its_first_answer(server):
    game = server.create()
    first = ok(file(game, key="k"), 201)
    ok(game.act(0, "cheer", key="cheer"))

    assert ok(file(game, key="k"), 201) == first
    refused(file(game, 0, "Other words.", key="k"), 422, "idempotency_key_reused")
    refused(file(game, key="cheer"), 422, "idempotency_key_reused")
    ok(file(game, 1, key="k"), 201)
    assert [r["reporter"] for r in reports_of(game)] == ["seat:0", "seat:1"]


def test_a_closed_report_leaves_the_open_ones(own_server):
    game = own_server.create()
    first, second, third = (ok(file(game, 0, text), 201)["id"] for text in "ABC")

    def close(report, resolution="Mended"):
        path = f"/v1/reports/{report}/closing"
        return own_server.http.post(path, json={"resolution": resolution}, headers=OPERATOR)

    closed = ok(close(first))
    own_server.restart()

    assert (closed["status"], closed["closing"]["by"]) == ("closed", "operator")
    assert listed(own_server, status="closed") == {"reports": [closed], "next": None}
    page = listed(own_server, status="open", limit=1)
    rest = listed(own_server, status="open", after=page["next"])
    assert [one["id"] for one in page["reports"] + rest["reports"]] == [second, third]
    refused(close("0" * 32), 404, "unknown_report")
    refused(close(second, " "), 400, "malformed_request")
