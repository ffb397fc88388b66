from tests.api.http.routes.test_erasures import OPERATOR
from tests.support.cli import run_cli
from tests.support.server import ok


def test_an_erased_report_is_not_brought_back_by_an_older_backup(own_server, tmp_path):
    game = own_server.create()
    ok(game.post("/erasures", 0))
    ok(game.post("/reports", 0, description="Call 555"), 201)
    run_cli("backup", "--data", own_server.data, "--out", tmp_path / "backup")

    assert ok(game.post("/erasures", 0))["event"] is None
    restored = run_cli("restore", tmp_path / "backup", "--data", own_server.data)

    assert restored.returncode == 2
    reports = ok(own_server.http.get("/v1/reports", headers=OPERATOR))["reports"]
    assert [report["description"] for report in reports] == ["[erased]"]
