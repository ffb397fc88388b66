"""Which of a host's addresses to try first, and for how long."""

from collections.abc import Iterator, Sequence

CONNECT_SECONDS, QUICK_CONNECT_SECONDS = 5, 0.5


class Addresses:
    """One webhook's. It outlasts a delivery, so that a silent address costs only the first."""

    def __init__(self) -> None:
        self._answered: dict[str, bool] = {}
        """In the order in which they were last tried."""

    def attempts(self, found: Sequence[str]) -> Iterator[tuple[str, float]]:
        """Each address with its time to connect. It counts as silent unless it `answered`."""
        self._answered = {one: good for one, good in self._answered.items() if one in found}
        trusted = [one for one, good in self._answered.items() if good]
        others = [one for one in found if one not in self._answered]
        others += [one for one, good in self._answered.items() if not good]
        for addresses, seconds in (
            (trusted, CONNECT_SECONDS),
            (others if len(others) > 1 else [], QUICK_CONNECT_SECONDS),
            (others, CONNECT_SECONDS),
        ):
            for address in addresses:
                self._answered.pop(address, None)
                self._answered[address] = False
                yield address, seconds

    def answered(self, address: str) -> None:
        self._answered[address] = True
