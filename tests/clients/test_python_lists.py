"""The Python library's lists."""

import pytest
from dungeonlog_client import Client


def test_asking_the_rows_for_csv_names_the_call_that_gives_it():
    with Client("http://127.0.0.1") as client, pytest.raises(TypeError, match="results_csv"):
        client.results(format="csv")
