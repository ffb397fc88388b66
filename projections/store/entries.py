"""A projection, and what one game puts into its read model.

A game's entry is worked out from the game as it stands, and replaces its last one. So an undo needs
no handling of its own, and reading an event twice counts nothing twice.
"""

import base64
import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import msgspec
from msgspec import Raw, Struct

from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.table import Table

NO_ROW = Raw(b"null")


class GameEntry(Struct, frozen=True, omit_defaults=True):
    row: Raw = NO_ROW
    listings: tuple[str, ...] = ()
    """The lists that the game stands in, each ordered by `rank`."""
    rank: str = ""
    counts: Mapping[str, Mapping[str, int]] = {}
    """What it adds to each tally, by field."""
    rankings: tuple[str, ...] = ()
    """Those that `results` count in."""
    results: Mapping[str, Mapping[str, int]] = {}
    """What it adds to each player's standing, by field."""
    version: int = 0


@dataclass(frozen=True)
class Projection:
    name: str
    version: int
    """Raise it whenever `entry_of` changes, and the read model rebuilds itself."""
    entry_of: Callable[[Table, Callable[[], History]], GameEntry]
    """Its second argument loads the game's history, which reaches at least to that table."""


def key(*parts: object) -> str:
    """A name made of parts, which users' text in one of them cannot confuse with another."""
    return msgspec.json.encode(parts).decode()


def short_key(*parts: object) -> str:
    """For a name that is stored with every game. At 96 bits, nobody can match another's."""
    digest = hashlib.blake2b(msgspec.json.encode(parts), digest_size=12).digest()
    return base64.urlsafe_b64encode(digest).decode()


def row_of(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def game_in(member: str) -> str:
    return member.rpartition("_")[2]


@dataclass
class Changes:
    """What a backend is to write."""

    entries: dict[str, bytes] = field(default_factory=dict)
    listed: list[tuple[str, str]] = field(default_factory=list)
    unlisted: list[tuple[str, str]] = field(default_factory=list)
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    results: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By ranking, player and field. `update_rankings` turns them into the rest."""

    def replace(self, game: str, old: GameEntry | None, new: GameEntry) -> None:
        old = old or GameEntry()
        if msgspec.structs.replace(old, version=new.version) == new:
            return
        self.entries[game] = msgspec.json.encode(new)
        was, now = ({(name, f"{e.rank}_{game}") for name in e.listings} for e in (old, new))
        self.unlisted += was - now
        self.listed += now - was
        for entry, sign in ((old, -1), (new, 1)):
            for tally, counts in entry.counts.items():
                self.counts.update({(tally, name): sign * n for name, n in counts.items()})
            for ranking in entry.rankings:
                for player, counts in entry.results.items():
                    self.results.update({(ranking, player, f): sign * n for f, n in counts.items()})


decode_entry = msgspec.json.Decoder(GameEntry).decode
