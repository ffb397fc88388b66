import fcntl
import json
import os
import re
import subprocess
import sys

import httpx

from tests.support.server import DUNGEONLOG, environment

LOGGING = """
import logging, sys
from dungeonlog.api.server.logs import start_logging
start_logging("info")
log = logging.getLogger("dungeonlog")
"""
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_a_server_whose_log_nobody_reads_answers_and_stops(tmp_path):
    command = [DUNGEONLOG, "serve", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, env=environment(), text=True, **PIPES) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as http:
                assert all(http.get("/healthz").is_success for _ in range(600))
            server.terminate()
            assert server.wait(30) == 0
        finally:
            server.kill()


def test_every_line_is_written_or_counted_as_dropped():
    script = LOGGING + "for n in range(25_000): log.info('line')\nprint(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], **PIPES) as process:
        process.stdout.readline()
        written = dropped = 0
        while written + dropped < 25_000:
            line = json.loads(process.stderr.readline())
            written += line["message"] == "line"
            dropped += line.get("dropped", 0)
        rest = process.communicate(b"\n")[1]

    assert (written + dropped, rest) == (25_000, b"")
    assert written >= 10_000 and dropped


def test_the_lines_of_several_processes_stay_whole_in_one_pipe():
    script = LOGGING + (
        "errors = ExceptionGroup('', [ValueError() for _ in range(500)])\n"
        "for n in range(30): log.error('failed', exc_info=errors)"
    )
    reading, writing = os.pipe()
    fcntl.fcntl(writing, fcntl.F_SETFL, os.O_NONBLOCK)
    writers = [subprocess.Popen([sys.executable, "-c", script], stderr=writing) for _ in range(3)]
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        lines = list(pipe)

    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert max(map(len, lines)) <= 4096
    assert len(lines) == 3 * 30
    assert all(json.loads(line)["traceback"].endswith("ExceptionGroup") for line in lines)
