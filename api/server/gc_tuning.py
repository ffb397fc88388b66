"""Python's cycle collector, set for a process that makes much frozen data and few cycles."""

import gc


def tune_gc() -> None:
    """To be called once start-up is over, as what exists by then is never looked at again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
