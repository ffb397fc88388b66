"""The personal texts of erasable games."""

from collections.abc import Iterable, Sequence

from dungeonlog.core.store.database.interface import Executor, in_batches, placeholders, select
from dungeonlog.core.store.side.tables import note_change
from dungeonlog.core.table.log.records import PersonalText, Texts


def store_texts(transaction: Executor, texts: Texts) -> None:
    for some in in_batches(list(texts.items())):
        rows = [part for digest, one in some for part in (digest, one.salt, one.text.encode())]
        transaction.execute(f"INSERT INTO personal_texts VALUES {placeholders(len(some), 3)}", rows)


def find_texts(database: Executor, digests: Iterable[str]) -> dict[str, PersonalText]:
    """Those that are not erased."""
    sql = "SELECT * FROM personal_texts WHERE salt IS NOT NULL AND digest IN {}"
    return {
        digest: PersonalText(salt, text.decode(errors="replace"))
        for some in in_batches(list(digests))
        for digest, salt, text in select(
            database, tuple[str, str, bytes], sql.format(placeholders(1, len(some))), *some
        )
    }


def erase_texts(transaction: Executor, digests: Sequence[str]) -> None:
    for some in in_batches(digests):
        among = placeholders(1, len(some))
        transaction.execute(
            f"UPDATE personal_texts SET salt = NULL, text = NULL WHERE digest IN {among}", some
        )
        for index in ("player_games", "rewritten_labels"):
            transaction.execute(f"DELETE FROM {index} WHERE id IN {among}", some)
    if digests:
        note_change(transaction)
