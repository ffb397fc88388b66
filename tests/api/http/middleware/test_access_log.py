import logging

import pytest

from dungeonlog.api.server.logs import JsonLines


@pytest.mark.parametrize(
    ("given", "kept"), [("trace-7", True), ('a "b"', False), ("x" * 64, True), ("x" * 65, False)]
)
def test_only_a_sane_request_id_is_kept(server, given, kept):
    answer = server.http.get("/healthz", headers={"X-Request-Id": given})

    assert (answer.headers["x-request-id"] == given) is kept


def test_a_traceback_names_each_error_but_quotes_none():
    token = "a-token"
    try:
        try:
            {}[token]
        except KeyError as error:
            raise ExceptionGroup(token, [ValueError(token)]) from error
    except ExceptionGroup as group:
        record = logging.makeLogRecord({"levelname": "ERROR", "exc_info": (None, group, None)})

    line = JsonLines().format(record)

    assert "KeyError" in line and "ValueError" in line and "test_access_log.py" in line
    assert token not in line
