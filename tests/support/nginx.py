"""A throwaway nginx on loopback."""

import socket
import subprocess
from contextlib import contextmanager

from tests.support.databases import program
from tests.support.wire import eventually


def listening(port):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder, port, http):
    """`http` is the inside of that block, and listens on `port`."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{http}\n}}"
    )
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: process.poll() is not None or listening(port))
            assert process.poll() is None
            yield
        finally:
            process.kill()
