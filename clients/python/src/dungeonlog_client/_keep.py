"""What a player must hold on to, to check a game afterwards."""

import json
import secrets
from typing import Protocol, TypedDict


class Keep(Protocol):
    """A store of texts. Give one that lasts, to check a game that outlives the program."""

    def get(self, key: str, /) -> str | None: ...

    def set(self, key: str, value: str, /) -> object: ...


class Memory(dict[str, str]):
    def set(self, key: str, value: str, /) -> None:
        self[key] = value


class Kept(TypedDict):
    commitment: str
    entropy: dict[str, str]
    """By seat."""
    receipts: list[str]


def new_entropy() -> str:
    return secrets.token_hex(16)


class Evidence:
    """One game's record in a store. The first commitment that was seen is the one that counts."""

    def __init__(self, keep: Keep, game: str, commitment: str) -> None:
        self.keep, self._key = keep, f"dungeonlog:{game}"
        self._empty = json.dumps(Kept(commitment=commitment, entropy={}, receipts=[]))
        self._write(self.read())

    def read(self) -> Kept:
        kept: Kept = json.loads(self.keep.get(self._key) or self._empty)
        return kept

    def add_receipt(self, receipt: str) -> None:
        kept = self.read()
        if receipt not in kept["receipts"]:
            kept["receipts"].append(receipt)
            self._write(kept)

    def add_entropy(self, seat: int | None, entropy: str) -> None:
        """The dice must use the first that the server accepts for a seat. A referee's is unused."""
        if seat is not None:
            kept = self.read()
            kept["entropy"].setdefault(str(seat), entropy)
            self._write(kept)

    def _write(self, kept: Kept) -> None:
        self.keep.set(self._key, json.dumps(kept))
