"""Content packs that an app or the operator has stored, so as not to send one with every game."""

import msgspec

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.store.database.interface import Database, reading, select
from dungeonlog.core.store.side.tables import change_side_store


def store_pack(database: Database, owner: str, ruleset: AnyRuleset, pack: Pack) -> str:
    """Gives the pack's own id, unless that names another pack: then a longer one."""
    for name in (pack.id, f"{pack.id}-{pack.sha256[:16]}"):
        if name not in ruleset.packs:
            row = _key(owner, ruleset, name), pack.sha256, msgspec.json.encode(pack)
            change_side_store(
                database, "INSERT INTO stored_packs VALUES (?, ?, ?) ON CONFLICT DO NOTHING", *row
            )
            with reading():
                if database.execute("SELECT sha256 FROM stored_packs WHERE id = ?", row[:1]) == [
                    row[1:2]
                ]:
                    return name
    raise Refusal(Code.INVALID_CONTENT, "Other packs are stored under that id. Give it another.")


def find_pack(database: Database, owner: str, ruleset: AnyRuleset, name: str) -> Pack | None:
    with reading():
        sql = "SELECT pack FROM stored_packs WHERE id = ?"
        rows = select(database, tuple[bytes], sql, _key(owner, ruleset, name))
    pack: Pack | None = msgspec.json.decode(rows[0][0], type=ruleset.pack_type) if rows else None
    return pack


def _key(owner: str, ruleset: AnyRuleset, name: str) -> str:
    """In ASCII, which a database of any encoding holds."""
    return f"{owner} {ruleset.id} {name!a}"
