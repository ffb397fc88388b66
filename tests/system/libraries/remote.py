"""Calls a library in its driver's process, by the names that Python's has.

A call is a line of JSON, `{id, target, name, args, options}`, and its answer is `{id, value}`,
`{id, handle}`, `{id, refusal}` or `{id, crash}`. A target is a handle, or null for the driver's own
functions. Calls run side by side.
"""

import json
import subprocess
import threading
from concurrent.futures import Future
from functools import partial
from itertools import count

WAIT_SECONDS = 20


class Refused(Exception):
    def __init__(self, refusal):
        super().__init__(refusal)
        vars(self).update(refusal)


class Remote:
    """A client, table or iterator. A property is read by calling it."""

    def __init__(self, driver, handle):
        self.driver, self.handle = driver, handle

    def begin(self, name, /, *args, **options):
        """Gives a function that waits for the answer."""
        return partial(self.driver.send(self.handle, name, args, options).result, WAIT_SECONDS)

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *args, **options: self.begin(name, *args, **options)()


class Driver:
    def __init__(self, command):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._calls, self._ids = {}, count()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return Remote(self, None)

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.communicate()

    def send(self, target, name, args, options):
        call = {"id": next(self._ids), "target": target, "name": name}
        answer = self._calls[call["id"]] = Future()
        print(json.dumps(call | {"args": args, "options": options}), file=self.process.stdin)
        self.process.stdin.flush()
        return answer

    def _read(self):
        for answer in map(json.loads, self.process.stdout):
            call = self._calls.pop(answer["id"])
            if "refusal" in answer:
                call.set_exception(Refused(answer["refusal"]))
            elif "crash" in answer:
                call.set_exception(RuntimeError(answer["crash"]))
            elif "handle" in answer:
                call.set_result(Remote(self, answer["handle"]))
            else:
                call.set_result(answer.get("value"))
        for call in self._calls.values():
            call.set_exception(RuntimeError("The driver has ended"))
