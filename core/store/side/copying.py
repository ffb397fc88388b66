"""Makes one side store the same as another, a page at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from dungeonlog.core.store.database.interface import (
    ROWS_AT_ONCE,
    Database,
    Transaction,
    placeholders,
)
from dungeonlog.core.store.side.tables import TABLES, SideTable, last_changed, note_change

Row = tuple[object, ...]


def copy_side_store(source: Database, target: Database) -> None:
    if source.format < 2:
        return
    changed = last_changed(source)
    for table in (one for one in TABLES if one.since <= source.format):
        for rows in _pages(source, table):
            held = _same_keys(target, table, rows)
            if differing := [row for row in rows if row not in held]:
                target.write(partial(_replace, table, differing))
        for rows in () if table.only_grows else _pages(target, table):
            kept = {row[0] for row in _same_keys(source, table, rows)}
            if gone := [row[0] for row in rows if row[0] not in kept]:
                target.write(partial(_delete, table, gone))
    target.write(lambda transaction: note_change(transaction, changed))
    target.purge()


def _pages(database: Database, table: SideTable) -> Iterator[list[Row]]:
    sql = f"SELECT * FROM {table.name} WHERE {table.key} > ? ORDER BY 1 LIMIT {ROWS_AT_ONCE}"
    after: object = ""
    while rows := database.execute(sql, [after]):
        yield rows
        after = rows[-1][0]


def _same_keys(database: Database, table: SideTable, rows: Sequence[Row]) -> set[Row]:
    sql = f"SELECT * FROM {table.name} WHERE {table.key} IN {placeholders(1, len(rows))}"
    return set(database.execute(sql, [row[0] for row in rows]))


def _replace(table: SideTable, rows: Sequence[Row], transaction: Transaction) -> None:
    changes = ", ".join(f"{column} = excluded.{column}" for column in list(table.columns)[1:])
    for row in rows:
        transaction.execute(
            f"INSERT INTO {table.name} VALUES {placeholders(1, len(row))} "
            f"ON CONFLICT ({table.key}) DO UPDATE SET {changes}",
            row,
        )


def _delete(table: SideTable, keys: Sequence[object], transaction: Transaction) -> None:
    sql = f"DELETE FROM {table.name} WHERE {table.key} IN {placeholders(1, len(keys))}"
    transaction.execute(sql, keys)
