"""Finds each planted fault in a long simulated game, and shrinks it. Run as a program."""

import statistics
import time

from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.search import shrink
from tests.replays.planted import FAULTS

AT_LEAST = 200
SECONDS = 50

if __name__ == "__main__":
    shares = []
    for fault in FAULTS:
        replay = next(fault.found_by_simulation(AT_LEAST))
        with fault.planted():
            start = time.perf_counter()
            trace, failure = diagnose(replay)
            best = [trace, *shrink(trace, failure, SECONDS)][-1]
            seconds = time.perf_counter() - start
        shares.append(len(best.moves) / len(trace.moves))
        sizes = f"{len(trace.moves)} | {len(best.moves)} | {shares[-1]:.1%}"
        print(f"| {fault.game} | {fault.kind} | {sizes} | {seconds:.0f} s |", flush=True)
    print(f"median {statistics.median(shares):.1%}")
