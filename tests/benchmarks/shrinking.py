"""Finds each planted fault in a long simulated game, and shrinks it. Run as a program."""

import statistics
import time
from argparse import ArgumentParser
from contextlib import nullcontext

from dungeonlog.replays.shrink.cases import actions_in
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.regression import regression_test
from tests.benchmarks.sizes import size
from tests.replays.planted import FAULTS, RECORDED_FAULTS
from tests.replays.shrink.test_search import tells_apart

AT_LEAST = size(200, tiny=10)


def measure(fault, limit):
    replay, mended = next(fault.found_by_simulation(AT_LEAST)), fault in RECORDED_FAULTS
    with nullcontext() if mended else fault.planted():
        start = time.perf_counter()
        case = diagnose(replay)
        found = case.replay
        best = [found, *case.smaller(limit)][-1]
        seconds = time.perf_counter() - start
        source = regression_test(diagnose(best), mended=mended)
    before, after = actions_in(found), actions_in(best)
    others = sum("facts" not in event for event in best.events[2:])
    sizes = f"{before} | {after} | {after / before:.1%} | {others}"
    works = "yes" if tells_apart(source, fault) else "no"
    print(f"| {fault.game} | {fault.kind} | {sizes} | {seconds:.0f} s | {works} |", flush=True)
    return after / before


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=size(50, tiny=0.2))
    parser.add_argument("--recorded", action="store_true", help="only the recorded faults")
    args = parser.parse_args()
    for faults in [RECORDED_FAULTS] if args.recorded else [FAULTS, RECORDED_FAULTS]:
        shares = [measure(one, args.seconds) for one in size(faults, tiny=faults[3:4])]
        print(f"median {statistics.median(shares):.1%}")
