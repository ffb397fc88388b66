"""Small words for the sentences in which facts are told."""


def counted(number: int, noun: str) -> str:
    """As in "1 wound" and "2 wounds"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def spoken(name: str) -> str:
    """An id, such as `crypt/gold_100`, in words."""
    return name.rpartition("/")[2].replace("_", " ")


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the later capitals alone."""
    return words[:1].upper() + words[1:]
