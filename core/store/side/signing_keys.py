"""The Ed25519 keys that sign receipts. They are read for each use, so all processes agree."""

import secrets
import time
from typing import Literal

import jwt
import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.utils import base64url_encode
from msgspec import Struct

from dungeonlog.core.store.database.interface import Database, Transaction, reading, select, writing
from dungeonlog.core.store.side.tables import note_change
from dungeonlog.core.table.log.chain import Receipt

_CURRENT = "SELECT kid, private FROM signing_keys WHERE private IS NOT NULL ORDER BY created DESC"


class PublicKey(Struct, frozen=True, kw_only=True):
    """A JSON Web Key (RFC 8037)."""

    kid: str
    x: str
    kty: Literal["OKP"] = "OKP"
    crv: Literal["Ed25519"] = "Ed25519"
    alg: Literal["EdDSA"] = "EdDSA"
    use: Literal["sig"] = "sig"


def ensure_key(database: Database) -> None:
    def make_first(transaction: Transaction) -> None:
        if not transaction.execute(_CURRENT):
            _add_key(transaction)

    if not database.execute(_CURRENT):
        database.write(make_first)


def rotate_key(database: Database) -> str:
    """Gives the new key's id. Only the public halves of the old ones are kept."""

    def rotate(transaction: Transaction) -> str:
        transaction.execute("UPDATE signing_keys SET private = NULL")
        note_change(transaction)
        return _add_key(transaction)

    with writing():
        kid = database.write(rotate)
        database.purge()
    return kid


def sign(database: Database, receipt: Receipt) -> str:
    """As a compact JWS."""
    with reading():
        # A fail-over may have lost the first key.
        ensure_key(database)
        kid, private = select(database, tuple[str, bytes], _CURRENT)[0]
    key = Ed25519PrivateKey.from_private_bytes(private)
    return jwt.encode(msgspec.structs.asdict(receipt), key, "EdDSA", {"kid": kid, "typ": None})


def public_keys(database: Database) -> list[PublicKey]:
    """The newest first."""
    with reading():
        rows = select(
            database,
            tuple[str, bytes],
            "SELECT kid, public FROM signing_keys ORDER BY created DESC",
        )
    return [PublicKey(kid=kid, x=base64url_encode(public).decode()) for kid, public in rows]


def _add_key(transaction: Transaction) -> str:
    kid, key = secrets.token_hex(8), Ed25519PrivateKey.generate()
    row = kid, time.time_ns() // 1_000, key.public_key().public_bytes_raw(), key.private_bytes_raw()
    transaction.execute("INSERT INTO signing_keys VALUES (?, ?, ?, ?)", row)
    return kid
