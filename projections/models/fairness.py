"""Whether a die's counts look fair: Pearson's chi-squared test."""

import math
from collections.abc import Sequence

# With fewer throws expected on each face, the test's approximation does not hold.
FEWEST_EXPECTED = 5


def p_value(counts: Sequence[int]) -> float | None:
    """How often a fair die would stray at least this far. None if there are too few throws."""
    expected = sum(counts) / len(counts)
    if expected < FEWEST_EXPECTED or len(counts) < 2:
        return None
    chi_squared = sum((count - expected) ** 2 for count in counts) / expected
    return chi_squared_tail(chi_squared, len(counts) - 1)


def chi_squared_tail(value: float, freedom: int) -> float:
    """The regularised upper gamma function, which has a closed form at halves and whole numbers."""
    half = value / 2
    if half == 0:
        return 1.0
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    for twice in range(freedom % 2, freedom, 2):
        tail += math.exp(twice / 2 * math.log(half) - half - math.lgamma(twice / 2 + 1))
    return min(tail, 1.0)
