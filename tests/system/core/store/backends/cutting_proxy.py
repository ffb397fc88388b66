"""A TCP proxy on loopback, in front of a test's own PostgreSQL, that loses a commit's answer."""

import socket
from contextlib import suppress
from threading import Thread


class CuttingProxy:
    def __init__(self, port):
        self.cuts = 0
        self.reachable = True
        self._reachable_after_cut = None
        self._behind = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        Thread(target=self._accept, daemon=True).start()

    def cut_next_commit(self, *, then_reachable):
        self._reachable_after_cut = then_reachable

    def close(self):
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._serve, args=self._listener.accept()[:1], daemon=True).start()

    def _serve(self, client):
        with client, socket.create_connection(("127.0.0.1", self._behind)) as database:
            answers = Thread(target=_forward, args=(database, client), daemon=True)
            answers.start()
            with suppress(OSError):
                while (sent := client.recv(65_536)) and self.reachable:
                    if self._reachable_after_cut is not None and b"COMMIT\0" in sent:
                        self.reachable, self._reachable_after_cut = self._reachable_after_cut, None
                        self.cuts += 1
                        _hang_up(client)
                        database.sendall(sent + _SYNC)
                        answers.join()
                        return
                    database.sendall(sent)
            _hang_up(client)
            _hang_up(database)


# The driver may send it in a packet of its own. It makes PostgreSQL answer.
_SYNC = b"S\0\0\0\4"


def _forward(source, target):
    with suppress(OSError):
        while received := source.recv(65_536):
            target.sendall(received)
    _hang_up(target)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
