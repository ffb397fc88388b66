"""What `serve` cannot start with."""

import socket

from tests.support.server import dungeonlog


def unusable(*args, **env):
    done = dungeonlog(*args, **env)
    assert done.returncode == 2, done
    return done.stderr


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = unusable("serve", "--data", tmp_path, DUNGEONLOG_PORT=str(port))

    assert f"port {port}: Address already in use" in message


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()

    message = unusable("serve", "--port", 0, "--data", tmp_path / "file" / "data")

    assert f"{tmp_path}/file/data cannot be used: Not a directory" in message


def test_a_log_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "log.sqlite").write_text("My shopping list, " * 20)

    assert "not a database" in unusable("serve", "--port", 0, "--data", tmp_path)
    assert (tmp_path / "log.sqlite").read_text() == "My shopping list, " * 20
