"""Runs seeded cases, and gathers their faults by kind. `make fuzz` asks for more of them."""

import os
import signal
import traceback
from contextlib import contextmanager
from random import Random

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
SEED = os.environ.get("FUZZ_SEED", "0")
# Of the processor's time, so that a busy machine is not taken for a hang.
HANG_SECONDS = 30


class Hang(BaseException):
    """No `except Exception` in the product can swallow it."""


class Cases:
    def __init__(self, name, count, folder):
        self.path = None
        self._name, self._count, self._folder = name, count * SCALE, folder
        self._faults = {}

    def __iter__(self):
        """Each case's generator. Its file is `path`, which is kept only if it shows a new fault."""
        for number in range(self._count):
            self.path, known = self._folder / f"{number}.json", len(self._faults)
            yield Random(f"{SEED} {self._name} {number}")
            if len(self._faults) == known:
                self.path.unlink(missing_ok=True)
        assert not self._faults, "\n".join(self._faults.values())

    @contextmanager
    def watching(self, step):
        earlier = signal.signal(signal.SIGVTALRM, _hang)
        signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        try:
            yield
        except (Exception, Hang) as error:
            cause = error.__cause__ or error
            frames = traceback.extract_tb(cause.__traceback__)[-3:]
            told = "".join(traceback.format_list(frames))
            report = f"{step} {self.path}: {ascii(cause)[:300]}\n{told}"
            self._faults.setdefault((type(cause), told), report)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, earlier)


def _hang(*_):
    raise Hang
