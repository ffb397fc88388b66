import multiprocessing
import os
import subprocess
import sys

import pytest

STARTS = {
    "subprocess": lambda: subprocess.run([sys.executable, "-V"], check=True),
    "multiprocessing": lambda: multiprocessing.get_context("spawn").Process().start(),
    "shell": lambda: os.system("true"),
}


@pytest.mark.parametrize("way", STARTS)
def test_a_test_outside_the_system_folder_fails_if_it_starts_a_process(way):
    with pytest.raises(pytest.fail.Exception, match="tests/system"):
        STARTS[way]()
