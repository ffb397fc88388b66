"""With BENCH_TINY=1 a benchmark only shows that it still runs, and its figures mean nothing."""

import os


def size(full, *, tiny):
    return tiny if os.environ.get("BENCH_TINY") else full
