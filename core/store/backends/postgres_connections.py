"""Connections to PostgreSQL that fail at once while it is down, and work as soon as it is back."""

import re
import socket
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import psycopg
from eventsourcing.persistence import IntegrityError, OperationalError, PersistenceError
from eventsourcing.postgres import PostgresDatastore
from psycopg import Connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import DictRow, dict_row

from dungeonlog.core.engine.errors import UnusableInput

ANSWER_SECONDS = 5

# The URL may set each of them otherwise. They bound the wait for a host that has gone silent.
_DEFAULTS: dict[str, str | int] = {
    "application_name": "dungeonlog",
    "connect_timeout": 3,
    "tcp_user_timeout": 3_000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
}


class _Watchdog:
    """Cuts a connection that has been in use for too long.

    A server that hangs still acknowledges packets, so no TCP time-out would end the wait.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[socket.socket, float] = {}
        threading.Thread(target=self._run, name="postgres-watchdog", daemon=True).start()

    @contextmanager
    def watching(self, connection: Connection[DictRow]) -> Iterator[None]:
        with socket.socket(fileno=socket.dup(connection.fileno())) as line:
            self._deadlines[line] = time.monotonic() + ANSWER_SECONDS
            try:
                yield
            finally:
                with self._lock:
                    del self._deadlines[line]

    def _run(self) -> None:
        while True:
            time.sleep(0.25)
            with self._lock:
                for line, deadline in self._deadlines.copy().items():
                    if deadline < time.monotonic():
                        with suppress(OSError):
                            line.shutdown(socket.SHUT_RDWR)


_watchdog = _Watchdog()


class Datastore(PostgresDatastore):
    """It keeps a connection for each thread that needs one at once, and connects in that thread.

    The inherited pool is never opened. It takes no URL, and it connects in the background with a
    growing pause, so callers would wait out a time-out during an outage and for a while after it.
    """

    def __init__(self, url: str) -> None:
        self._idle: deque[Connection[DictRow]] = deque()
        self._no_retry_before = 0.0
        self._conninfo = _conninfo(url)
        super().__init__("", "", "", "", "", originator_id_type="text")

    @contextmanager
    def get_connection(self, may_take_long: bool = False) -> Iterator[Connection[DictRow]]:
        """The recorder tries again after an `OperationalError`, so only a lost connection is one.

        Clients are shown these errors, so the database's address stays in their causes.
        """
        connection = self._take()
        try:
            with nullcontext() if may_take_long else _watchdog.watching(connection):
                yield connection
        except psycopg.errors.UniqueViolation as error:
            raise IntegrityError from error
        except psycopg.Error as error:
            if connection.closed:
                # The others have most likely been lost with it.
                self.close()
                raise OperationalError("the connection to PostgreSQL was lost") from error
            if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
                # After a switch-over, the same name may lead a new connection to the new primary.
                connection.close()
                self.close()
            raise PersistenceError(error.diag.message_primary or "PostgreSQL failed") from error
        finally:
            if connection.info.transaction_status == psycopg.pq.TransactionStatus.IDLE:
                self._idle.append(connection)
            else:
                connection.close()

    def register_type_adapters(self) -> None:
        """Only the recorder's own inserts need them, and it cannot find them in every schema."""

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _take(self) -> Connection[DictRow]:
        with suppress(IndexError):
            return self._idle.pop()
        began = time.monotonic()
        if began < self._no_retry_before:
            raise PersistenceError("PostgreSQL cannot be reached")
        try:
            # A pooler in transaction mode loses prepared statements.
            return psycopg.connect(
                self._conninfo, autocommit=True, row_factory=dict_row, prepare_threshold=None
            )
        except (psycopg.Error, UnicodeError) as error:
            if isinstance(error, psycopg.errors.ConnectionTimeout):
                # Those who queued behind this slow failure are spared one each.
                self._no_retry_before = time.monotonic() + 1
            raise PersistenceError("PostgreSQL cannot be reached") from error


def _conninfo(url: str) -> str:
    """libpq quotes what it cannot read, which may be the password, so its words are dropped."""
    # As SQLAlchemy and JDBC write it.
    url = re.sub(r"^(jdbc:)?postgres(ql)?(\+\w+)?://", "postgresql://", url.strip())
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError) as error:
        unknown = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
        if unknown and "@" not in url.partition("?")[2]:
            detail = f"--postgres has the parameter `{unknown[1]}`, which libpq does not know."
            raise UnusableInput(f"{detail} Leave it out.") from None
        raise _not_a_url() from None
    # A bare @ or / in a password spills the rest of it into these.
    spilt = "@" in f"{given.get('host')}{given.get('port')}{given.get('dbname')}"
    if spilt or str(given.get("port", "")).strip("0123456789,"):
        raise _not_a_url()
    defaults = dict(_DEFAULTS)
    if "," in str(given.get("host")):
        defaults["target_session_attrs"] = "read-write"
    # Whatever the database's own encoding: with SQL_ASCII, text would come as bytes.
    return make_conninfo("", **(defaults | given | {"client_encoding": "UTF8"}))


def _not_a_url() -> UnusableInput:
    return UnusableInput(
        "--postgres is not a PostgreSQL URL. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @, / or % in the password percent-encoded, or libpq's `host=… dbname=…`."
    )
