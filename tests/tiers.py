"""Only the tests in tests/system may start a process."""

import os
import subprocess
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
YET_TO_MOVE = (
    "api/http/test_connections.py",
    "conformance/test_log.py",
    "core/games/dungeonquest/rules/test_scarcity.py",
    "replays/library/test_game.py",
    "replays/test_trust_page.py",
    "replays/verify/test_texts.py",
)
_STARTERS = (subprocess, "Popen"), (BaseProcess, "start"), (os, "system"), (os, "fork")


def may_start_processes(path):
    return any(path.is_relative_to(TESTS / place) for place in ("system", *YET_TO_MOVE))


@contextmanager
def no_processes():
    with pytest.MonkeyPatch.context() as patch:
        for owner, name in _STARTERS:
            patch.setattr(owner, name, _refuse, raising=False)
        yield


def _refuse(*_, **__):
    pytest.fail("This test starts a process. Move it to tests/system, or do without.")
