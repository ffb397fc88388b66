"""Checks a signed receipt against a server's public keys."""

from pathlib import Path

import jwt
import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.text.documents import MAX_NESTING, parse
from dungeonlog.core.table.log.chain import Receipt
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.format.json_input import read_bytes, unwrap
from dungeonlog.replays.verify.result import Finding


class _KeyFile(Struct):
    keys: list[dict[str, object]]


def read_keys(path: Path) -> object:
    """As `/.well-known/jwks.json` gave them."""
    try:
        keys = parse(unwrap(read_bytes(path)), MAX_NESTING)
        _key_set(keys)
    except OSError as error:
        raise UnusableInput(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, TypeError, jwt.PyJWTError) as error:
        detail = f"{path} holds no usable key. Save the server's /.well-known/jwks.json there."
        raise UnusableInput(detail) from error
    return keys


def check_signed(replay: Replay, signed: str, keys: object) -> None:
    last = len(replay.events)
    try:
        key = _key_set(keys)[str(jwt.get_unverified_header(signed).get("kid"))]
        receipt = msgspec.convert(jwt.decode(signed, key, algorithms=["EdDSA"]), Receipt)
    except KeyError as error:
        raise Finding(
            last, "signature", "the receipt was signed with none of these keys"
        ) from error
    except (jwt.PyJWTError, ValueError) as error:
        raise Finding(
            last, "signature", f"the receipt is not one that the server signed: {error}"
        ) from error
    if (receipt.game, receipt.ruleset) != (replay.game, replay.ruleset):
        raise Finding(last, "head", f"the receipt is for another game, {receipt.game}")
    if receipt.version not in range(1, last + 1):
        detail = f"the server signed version {receipt.version}, and this log ends before it"
        raise Finding(last, "head", detail)
    if replay.events[receipt.version - 1]["hash"] != receipt.hash:
        detail = "the server signed another event at this version, so it has shown two logs"
        raise Finding(receipt.version, "head", detail)


def _key_set(keys: object) -> jwt.PyJWKSet:
    return jwt.PyJWKSet(msgspec.convert(keys, _KeyFile).keys)
