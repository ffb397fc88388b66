"""Content packs that an app or the operator has stored, so as not to send one with every game."""

from ast import literal_eval

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.store.database.interface import Database, reading, select
from dungeonlog.core.store.side.tables import change_side_store


class ListedPack(Struct, frozen=True):
    """`id` is what to give as `content`, and `sha256` is as in a game's view."""

    id: str
    sha256: str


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


def list_packs(database: Database, owner: str, ruleset: AnyRuleset) -> list[ListedPack]:
    prefix = f"{owner} {ruleset.id} "
    sql = f"SELECT id, sha256 FROM stored_packs WHERE substr(id, 1, {len(prefix)}) = ?"
    with reading():
        rows = select(database, tuple[str, str], sql, prefix)
    return [ListedPack(literal_eval(key.removeprefix(prefix)), sha) for key, sha in sorted(rows)]


def delete_pack(database: Database, owner: str, ruleset: AnyRuleset, name: str) -> ListedPack:
    """Each game that was created with it holds its own copy."""
    key = _key(owner, ruleset, name)
    with reading():
        rows = select(database, tuple[str], "SELECT sha256 FROM stored_packs WHERE id = ?", key)
    if not rows:
        detail = f"You have stored no pack with that id. /v1/{ruleset.id}/packs lists yours."
        raise Refusal(Code.UNKNOWN_PACK, detail)
    change_side_store(database, "DELETE FROM stored_packs WHERE id = ?", key)
    return ListedPack(name, rows[0][0])


def _key(owner: str, ruleset: AnyRuleset, name: str) -> str:
    """In ASCII, which a database of any encoding holds."""
    return f"{owner} {ruleset.id} {name!a}"
