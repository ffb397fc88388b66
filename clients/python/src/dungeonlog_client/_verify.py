"""Checks a replay as docs/design/trust.md describes it. It shares no code with the server."""

import hmac
import json
import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

import jwt
import rfc8785

from dungeonlog_client._keep import Kept
from dungeonlog_client._shapes import Json, Problem, Verdict

DETAILS = {
    "unreadable": "The server did not send a replay that this library can read.",
    "altered": "The log was altered.",
    "other_game": "The replay is not of the game that this table followed.",
    "wrong_text": "A name or a remark is not the one that was recorded.",
    "commitment_changed": "The server has changed its commitment since this client saw it.",
    "entropy_left_out": "The server has left this client's entropy out of the dice.",
    "secret_missing": "The server has not published the secret behind the dice.",
    "wrong_secret": "The secret is not the one that the server promised.",
    "wrong_dice": "The dice do not follow from the secret.",
    "bad_signature": "A receipt does not bear the server's signature.",
    "rewritten": "The server has lost or rewritten events since it signed a receipt.",
}
RULESETS_FIELDS = ("content", "options", "action", "facts")


class Mismatch(Exception):
    """A check that the replay fails."""

    def __init__(self, code: str, version: int | None = None) -> None:
        self.problem = Problem(code=code, detail=DETAILS[code])
        if version is not None:
            self.problem["version"] = version


def verify(text: str, view: Json, kept: Kept, keys: list[Json]) -> Verdict:
    """`view` is the game as the player last saw it, which the replay must be of."""
    try:
        replay = _read(text)
        events = replay["events"]
        _check_chain(replay, view)
        _check_texts(replay)
        _check_share(events, kept)
        reported = events[0].get("chance") == "reported"
        if not reported:
            _check_dice(events)
        for receipt in kept["receipts"]:
            _check_receipt(replay, receipt, keys)
        scripted = events[0].get("chance") == "scripted"
        warnings = list(_warnings(events, view))
        if reported:
            return Verdict(ok=True, dice="reported", warnings=warnings)
        return Verdict(ok=True, dice="scripted" if scripted else "checked", warnings=warnings)
    except Mismatch as mismatch:
        return Verdict(ok=False, dice="unchecked", warnings=[], problem=mismatch.problem)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Verdict(
            ok=False, dice="unchecked", warnings=[], problem=Mismatch("unreadable").problem
        )


def _require(holds: object, code: str, version: int | None = None) -> None:
    if not holds:
        raise Mismatch(code, version)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _read(text: str) -> Json:
    def without_repeats(pairs: list[tuple[str, Json]]) -> Json:
        members = dict(pairs)
        _require(len(members) == len(pairs), "unreadable")
        return members

    def no_float(_: str) -> None:
        raise Mismatch("unreadable")

    replay = json.loads(text, object_pairs_hook=without_repeats, parse_float=no_float)
    created = replay["events"][0]
    _require(created["type"] == "created" and replay["format"] == "dungeonlog-replay", "unreadable")
    _require(replay["format_version"] == (2 if created.get("erasable") else 1), "unreadable")
    return replay


def _has(events: list[Json], version: int, hash: str) -> bool:
    return 1 <= version <= len(events) and events[version - 1]["hash"] == hash


def _check_chain(replay: Json, view: Json) -> None:
    events, previous = replay["events"], ""
    for version, event in enumerate(events, 1):
        hashed = {key: value for key, value in event.items() if key not in ("hash", "secret")}
        previous = sha256(previous.encode() + rfc8785.dumps(hashed)).hexdigest()
        is_intact = event["version"] == version and event["hash"] == previous
        _require(is_intact, "altered", version)
    named = {(one["game"], one["ruleset"]) for one in (replay, events[0])}
    _require(
        named == {(view["id"], view["ruleset"])}
        and replay["head"] == previous
        and _has(events, view["version"], view["head"]),
        "other_game",
    )


def _sealed_in(value: Json) -> Iterator[str]:
    if isinstance(value, dict) and list(value) == ["sealed"]:
        yield value["sealed"]
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _sealed_in(part)


def _check_texts(replay: Json) -> None:
    own = [v for e in replay["events"] for key, v in e.items() if key not in RULESETS_FIELDS]
    named = set(_sealed_in(own))
    for digest, one in replay.get("texts", {}).items():
        _require(
            digest in named
            and re.fullmatch("[0-9a-f]{32}", one["salt"])
            and digest == _digest(one["salt"] + one["text"]),
            "wrong_text",
        )


def _check_share(events: list[Json], kept: Kept) -> None:
    _require(
        kept["commitment"] == events[0]["commitment"],
        "commitment_changed",
    )
    claims = _first_claims(events)
    # A seat that was given up before the start has its next holder's entropy.
    given_up = {event["seat"] for event in _before_start(events) if event["type"] == "left"}
    for seat, sent in kept["entropy"].items():
        recorded = _digest(sent) if events[0].get("erasable") else sent
        _require(
            claims[int(seat)]["entropy"] == recorded or int(seat) in given_up,
            "entropy_left_out",
        )


def _before_start(events: list[Json]) -> Iterator[Json]:
    for event in events:
        if event["type"] == "started":
            return
        yield event


def _first_claims(events: list[Json]) -> list[Json]:
    """By seat, the claim or check-in whose entropy went into the first dice."""
    claims = {one["seat"]: one for one in _before_start(events) if one["type"] == "claimed"}
    return [claims.get(seat, {"entropy": ""}) for seat in range(len(events[0]["seats"]))]


def _is_fresh(event: Json) -> bool:
    return bool(event["type"] == "rewound" and event["chance"] == "fresh")


class Dice(NamedTuple):
    """`key` is None while a script supplies the draws."""

    key: bytes | None
    counters: Counter[str]


def _secret_of(event: Json, commitment: str) -> bytes:
    _require(event.get("secret"), "secret_missing")
    secret = bytes.fromhex(event["secret"])
    _require(
        len(secret) == 32 and sha256(secret).hexdigest() == commitment,
        "wrong_secret",
        event["version"],
    )
    return secret


def _new_dice(secret: bytes | None, entropy: list[str]) -> Dice:
    return Dice(secret and hmac.digest(secret, rfc8785.dumps(entropy), "sha256"), Counter())


def _check_dice(events: list[Json]) -> None:
    created = events[0]
    scripted = created.get("chance") == "scripted"
    first = None if scripted else _secret_of(created, created["commitment"])
    promised = created["next_commitment"]
    # By version, the dice just after it. There are none before the start.
    after: dict[int, Dice] = {}
    for version, event in enumerate(events, 1):
        wrong = ("wrong_dice", version)
        dice, draws = after.get(version - 1), event.get("draws", [])
        _require(not event.get("secret") or version == 1 or _is_fresh(event), *wrong)
        if event["type"] == "started":
            _require(dice is None, *wrong)
            dice = _new_dice(first, [claim["entropy"] for claim in _first_claims(events)])
        elif event["type"] == "rewound":
            dice = after.get(event["to_version"])
            _require(dice and event["chance"] in ("fresh", "keep"), *wrong)
        if _is_fresh(event):
            dice = _new_dice(_secret_of(event, promised), event.get("entropy") or [])
            promised = event["next_commitment"]
        if dice is None:
            _require(not draws, *wrong)
            continue
        if draws and (key := dice.key):
            dice = Dice(key, dice.counters.copy())
            for stream, outcomes, value in draws:
                drawn = hmac.digest(key, f"{stream}:{dice.counters[stream]}".encode(), "sha256")
                _require(outcomes > 0 and int.from_bytes(drawn) % outcomes == value, *wrong)
                dice.counters[stream] += 1
        after[version] = dice


def _check_receipt(replay: Json, receipt: str, keys: list[Json]) -> None:
    try:
        key = jwt.PyJWKSet(keys)[jwt.get_unverified_header(receipt)["kid"]]
        said = jwt.decode(receipt, key, algorithms=["EdDSA"])
    except (jwt.PyJWTError, KeyError):
        raise Mismatch("bad_signature") from None
    _require(
        (said["game"], said["ruleset"]) == (replay["game"], replay["ruleset"])
        and _has(replay["events"], said["version"], said["hash"]),
        "rewritten",
        said["version"],
    )


def _warnings(events: list[Json], view: Json) -> Iterator[str]:
    created = events[0]
    if created.get("seeded"):
        yield "seeded"
    if created.get("derived_from") or created.get("chance") == "scripted":
        yield "derived"
    if created.get("chance") != "reported" and _lacks_entropy(events):
        yield "no_entropy"
    if _has_shared_token(events):
        yield "shared_token"
    # Only the rules can tell this from the log, so it is the server's word.
    if view.get("exposed"):
        yield "reopened"


def _lacks_entropy(events: list[Json]) -> bool:
    def players(event: Json) -> Json:
        return event.get("actor") != "operator" and event.get("entropy")

    lists = [players(event) or [] for event in events if _is_fresh(event)]
    if events[0].get("chance") != "scripted" and any(e["type"] == "started" for e in events):
        lists.append([players(claim) for claim in _first_claims(events)])
    return not all(map(any, lists))


def _has_shared_token(events: list[Json]) -> bool:
    created = events[0]
    last = {e["seat"]: e["type"] for e in events if e["type"] in ("claimed", "token_replaced")}
    return any(
        not seat["invited"]
        or last.get(number) == "token_replaced"
        or (created.get("app") and (seat.get("player") or seat.get("open")))
        for number, seat in enumerate(created["seats"])
        if not seat.get("bot")
    )
