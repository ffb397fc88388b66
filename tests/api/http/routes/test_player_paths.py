"""Labels as apps make them, sent straight to the server and through nginx."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.apps import App, bearer
from tests.support.cli import run_cli
from tests.support.databases import TABLES_OF_FORMAT_3
from tests.support.in_process import InProcessServer
from tests.support.server import ok, refused

URL = "https://club.example/users/7"


def test_a_path_that_names_no_player_for_certain_is_refused(server):
    app = App(server)
    app.token("/ann")

    for path in ("", "/", "/Zo%EB", "/ann"):
        answer = server.http.delete(f"/v1/players{path}", headers=bearer(app.key))
        refused(answer, 400, "malformed_request")


@pytest.mark.parametrize("restored", [False, True])
def test_the_labels_of_store_format_2_are_found(tmp_path, restored):
    data = tmp_path / "data"
    with InProcessServer(data) as server:
        app = App(server)
        app.create(URL, URL + "/../7")
        app.token("/ann")
    with closing(sqlite3.connect(data / "log.sqlite")) as log, log:
        for table in TABLES_OF_FORMAT_3:
            log.execute(f"DROP TABLE {table}")
        log.execute("PRAGMA user_version = 2")
    if restored:
        assert run_cli("restore", data, "--data", tmp_path / "new").returncode == 0

    with InProcessServer(tmp_path / "new" if restored else data) as app.server:
        for rewritten in (URL.replace("//", "/"), "ann"):
            refused(app.delete(f"/v1/players/{rewritten}"), 400, "malformed_request")
        assert ok(app.delete(f"/v1/players/{URL}"))["games"] == 1
