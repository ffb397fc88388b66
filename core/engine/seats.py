"""Turn order."""


def clockwise(first: int, seats: int) -> list[int]:
    """Every seat once, by rising number from this one, and round again."""
    return [(first + offset) % seats for offset in range(seats)]
