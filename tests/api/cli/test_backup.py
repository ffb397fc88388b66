"""`dungeonlog backup` and `dungeonlog restore`."""

import json
from contextlib import closing, suppress

from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.backends.sqlite import SqliteDatabase
from dungeonlog.core.store.feed.entries import Feed
from dungeonlog.core.store.side.webhooks import Webhooks
from tests.support.cli import run_cli
from tests.support.server import OPERATOR_KEY


def reported(*args):
    done = run_cli(*args, "--json")
    assert done.returncode == 0, done.stderr + done.stdout
    return json.loads(done.stdout)


def complaint(*args):
    done = run_cli(*args)
    assert done.returncode == 2, done.stdout
    return done.stderr


def test_a_restore_does_not_overwrite_another_key(own_server, tmp_path):
    (own_server.data / "operator-key").write_text("old")
    (tmp_path / "operator-key").write_text("new")

    assert "keeps its own" in run_cli("restore", own_server.data, "--data", tmp_path).stdout
    assert (tmp_path / "operator-key").read_text() == "new"


def test_the_target_may_not_be_the_source_nor_hold_other_events(own_server, server, tmp_path):
    own_server.create().finish()
    server.create()
    data, alias = own_server.data, tmp_path / "alias"
    alias.symlink_to(data)
    before = reported("check", "--data", data)

    assert "source itself" in complaint("backup", "--data", data, "--out", alias)
    assert "source itself" in complaint("restore", data, "--data", alias)
    assert "holds events that" in complaint("backup", "--data", server.data, "--out", data)
    assert "holds events that" in complaint("restore", server.data, "--data", data)
    assert "--out" in complaint("backup", "--data", data, "--out", data / "log.sqlite")
    assert "holds no log.sqlite" in complaint("restore", tmp_path / "typo", "--data", data)
    assert reported("check", "--data", data) == before


def test_only_backup_changes_a_backup_and_a_restore_makes_a_server_of_it(own_server, tmp_path):
    own_server.create()
    backup, new = tmp_path / "backup", tmp_path / "new"
    reported("backup", "--data", own_server.data, "--out", backup)

    for command in (
        ["keys", "rotate"],
        ["apps", "add", "A"],
        ["rebuild"],
        ["restore", own_server.data],
    ):
        assert "is a backup" in complaint(*command, "--data", backup)
    assert "--postgres none" in complaint("check", "--data", backup, "--postgres", "dbname=live")
    assert "later erasures" in run_cli("restore", backup, "--data", new).stdout
    reported("keys", "rotate", "--data", new)
    assert (new / "operator-key").read_text().strip() == OPERATOR_KEY


def test_a_restore_that_is_cut_short_leaves_no_webhook_active(tmp_path, monkeypatch):
    def die(database):
        raise SystemExit

    with closing(open_log(tmp_path / "old", create=True)) as log:
        Webhooks(log.database).add(None, "http://127.0.0.1/", [], Feed(log).end(None))
    # This is the first thing that follows the commit.
    monkeypatch.setattr(SqliteDatabase, "purge", die)

    with suppress(SystemExit):
        run_cli("restore", tmp_path / "old", "--data", tmp_path / "new")

    with closing(open_log(tmp_path / "new")) as log:
        assert [one.retry_at for one in Webhooks(log.database).all()] == [None]
