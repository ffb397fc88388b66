"""Only the tests in tests/system may start a process."""

import os
import subprocess
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
_STARTERS = (subprocess, "Popen"), (BaseProcess, "start"), (os, "system"), (os, "fork")


def may_start_processes(path):
    return path.is_relative_to(TESTS / "system")


@contextmanager
def no_processes():
    with pytest.MonkeyPatch.context() as patch:
        for owner, name in _STARTERS:
            patch.setattr(owner, name, _refuse, raising=False)
        yield


def _refuse(*_, **__):
    pytest.fail("This test starts a process. Move it to tests/system, or do without.")
