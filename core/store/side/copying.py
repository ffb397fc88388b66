"""Makes one side store the same as another, a page at a time."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.store.database.interface import ROWS_AT_ONCE, Executor, placeholders, select
from dungeonlog.core.store.side.tables import TABLES, SideTable, note_change

Row = tuple[object, ...]

_LARGE_ROWS = ("stored_packs",)


def copy_side_store(source: Executor, source_format: int, target: Executor) -> None:
    if source_format < 2:
        return
    for table in (one for one in TABLES if one.since <= source_format):
        for rows in _pages(source, table, "*"):
            held = _same_keys(target, table, "*", rows)
            _replace(target, table, [row for row in rows if row not in held])
        for keys in () if table.only_grows else _pages(target, table, table.key):
            for key in set(keys) - _same_keys(source, table, table.key, keys):
                target.execute(f"DELETE FROM {table.name} WHERE {table.key} = ?", key)
    ((changed,),) = select(source, tuple[int], "SELECT changed FROM side_store")
    note_change(target, changed)


def _pages(store: Executor, table: SideTable, columns: str) -> Iterator[list[Row]]:
    size = 1 if table.name in _LARGE_ROWS else ROWS_AT_ONCE
    sql = f"SELECT {columns} FROM {table.name} WHERE {table.key} > ? ORDER BY 1 LIMIT {size}"
    after: object = ""
    while rows := store.execute(sql, [after]):
        yield rows
        after = rows[-1][0]


def _same_keys(store: Executor, table: SideTable, columns: str, rows: Sequence[Row]) -> set[Row]:
    sql = f"SELECT {columns} FROM {table.name} WHERE {table.key} IN {placeholders(1, len(rows))}"
    return set(store.execute(sql, [row[0] for row in rows]))


def _replace(store: Executor, table: SideTable, rows: Sequence[Row]) -> None:
    changes = ", ".join(f"{column} = excluded.{column}" for column in list(table.columns)[1:])
    for row in rows:
        store.execute(
            f"INSERT INTO {table.name} VALUES {placeholders(1, len(row))} "
            f"ON CONFLICT ({table.key}) DO UPDATE SET {changes}",
            row,
        )
