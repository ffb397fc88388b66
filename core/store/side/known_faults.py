"""Faults in stored games that the operator has acknowledged, as the log cannot be repaired."""

import msgspec
from msgspec import Struct

from dungeonlog.core.store.database.interface import Database, reading, select
from dungeonlog.core.store.side.tables import change_side_store


class Acknowledgement(Struct, frozen=True):
    """It covers these faults, each a version and a cause, and no others."""

    reason: str
    faults: frozenset[tuple[int, str]]


def acknowledge(database: Database, game: str, acknowledgement: Acknowledgement) -> None:
    sql = (
        "INSERT INTO known_faults VALUES (?, ?) "
        "ON CONFLICT (game) DO UPDATE SET known = excluded.known"
    )
    change_side_store(database, sql, game, msgspec.json.encode(acknowledgement))


def withdraw(database: Database, game: str) -> None:
    change_side_store(database, "DELETE FROM known_faults WHERE game = ?", game)


def acknowledgements(database: Database) -> dict[str, Acknowledgement]:
    """By game."""
    if database.format < 2:
        return {}
    with reading():
        rows = select(database, tuple[str, bytes], "SELECT * FROM known_faults")
    return {game: msgspec.json.decode(known, type=Acknowledgement) for game, known in rows}
