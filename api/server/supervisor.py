"""Keeps a process running for each of several jobs.

uvicorn's own workers outlive a parent that is killed, all stop when one replacement cannot start,
and keep the parent waiting for ever when one hangs at a shutdown.
"""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Self

from dungeonlog.core.engine.errors import DungeonlogError, UnusableInput

TICK_SECONDS = 0.05
RETRY_SECONDS = 5

logger = logging.getLogger("dungeonlog")
# A fork would inherit the state of database clients, and not every system has one.
_spawn = multiprocessing.get_context("spawn")


@dataclass(frozen=True)
class Job:
    name: str
    run: Callable[[Callable[[], None]], None]
    """Calls its argument once it is ready, and works until SIGTERM. It must pickle."""


class _Child:
    def __init__(self, job: Job, stop_seconds: float) -> None:
        self.job = job
        self.ready = False
        self.failure: str | None = None
        self.replace_at = 0.0
        self._reports, report = _spawn.Pipe(duplex=False)
        self.process = _spawn.Process(target=_work, args=(job, report, stop_seconds))
        # The child inherits this, so Ctrl-C cannot break into its imports with a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        except OSError as error:
            self._fail(f"A process cannot be started: {error.strerror}. Try fewer --workers.")
        finally:
            signal.signal(signal.SIGINT, handler)
            report.close()

    def poll(self) -> None:
        """Bring `ready` and `failure` up to date."""
        if self.failure:
            return
        status = self.process.exitcode
        with suppress(EOFError, OSError):
            if not self.ready and self._reports.poll():
                if error_text := self._reports.recv():
                    self._fail(error_text)
                    return
                self.ready = True
                self.log(logging.INFO, "A process is ready.")
        if status is not None:
            self._fail(f"A process ended with status {status}.")

    def log(self, level: int, message: str) -> None:
        fields = {"pid": self.process.pid, "job": self.job.name}
        logger.log(level, "%s", message, extra={"fields": fields})

    def _fail(self, cause: str) -> None:
        self.failure = cause
        self.replace_at = time.monotonic() + (0 if self.ready else RETRY_SECONDS)


class Supervisor:
    """Leaving its block stops the processes, and kills any that is left after `stop_seconds`.

    `replacing` is given the id of each process that has died, before another takes its place.
    """

    def __init__(
        self, jobs: Sequence[Job], stop_seconds: float, replacing: Callable[[int], None]
    ) -> None:
        self._replacing = replacing
        self._jobs = jobs
        self._stop_seconds = stop_seconds
        self._children: list[_Child] = []
        self._stopping = False

    def __enter__(self) -> Self:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._stop)
        return self

    def __exit__(self, *_: object) -> None:
        living = [child.process for child in self._children if child.process.is_alive()]
        for process in living:
            process.terminate()
        deadline = time.monotonic() + self._stop_seconds
        for process in living:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
            process.join()

    def run(self, all_ready: Callable[[], None]) -> None:
        """Returns on SIGTERM or SIGINT. A failure before all are ready is raised."""
        self._children.extend(_Child(job, self._stop_seconds) for job in self._jobs)
        while self._tick():
            for child in self._children:
                child.poll()
                if child.failure:
                    raise UnusableInput(child.failure)
            if all(child.ready for child in self._children):
                # Whoever waits for that finds each process in the log.
                for handler in logging.getLogger().handlers:
                    handler.flush()
                all_ready()
                break
        while self._tick():
            self._children = [self._kept_alive(child) for child in self._children]

    def _kept_alive(self, child: _Child) -> _Child:
        if not child.failure:
            child.poll()
            if child.failure:
                child.log(logging.ERROR, f"{child.failure} Another will be started.")
        elif time.monotonic() >= child.replace_at:
            if child.process.pid:
                self._replacing(child.process.pid)
            return _Child(child.job, self._stop_seconds)
        return child

    def _tick(self) -> bool:
        time.sleep(TICK_SECONDS)
        return not self._stopping

    def _stop(self, *_: object) -> None:
        self._stopping = True


def _work(job: Job, report: Connection, stop_seconds: float) -> None:
    def send_status(error_text: str | None = None) -> None:
        with suppress(OSError), report:
            report.send(error_text)

    threading.Thread(target=_end_with_supervisor, args=(stop_seconds,), daemon=True).start()
    try:
        job.run(send_status)
    except DungeonlogError as error:
        send_status(str(error))
        raise SystemExit(2) from None


def _end_with_supervisor(stop_seconds: float) -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(stop_seconds)
        os._exit(1)
