"""A verifier of both replay formats and of signed receipts, written from docs/design/trust.md."""

import hmac
import json
import re
from base64 import urlsafe_b64decode
from hashlib import sha256

import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


class Invalid(Exception):
    def __init__(self, why, version=None):
        super().__init__(why)
        self.version = version


def need(ok, why, version=None):
    if not ok:
        raise Invalid(why, version)


def unique(pairs):
    need(len(dict(pairs)) == len(pairs), "duplicate key")
    return dict(pairs)


def verify(text, receipt=None, keys=None, head=None):
    """Gives the state of the dice, the counts of absent texts, and the warnings but `reopened`."""
    try:
        file = json.loads(text, object_pairs_hook=unique, parse_float=int)  # int refuses floats
        events = check_chain(file)
        absent = check_texts(events, file["texts"]) if file["format_version"] == 2 else {}
        dice = check_dice(events)
        need(head is None or head in [event["hash"] for event in events], "another log")
        if receipt is not None:
            check_receipt(file, receipt, keys)
        return {"dice": dice, "warnings": warnings(events), **absent}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Invalid(f"malformed: {error!r}") from error


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def check_chain(file):
    head, events, created = "", file["events"], file["events"][0]
    need(file["format"] == "dungeonlog-replay" and created["type"] == "created", "format")
    need(file["format_version"] == (2 if created.get("erasable") else 1), "format")
    for version, event in enumerate(events, 1):
        body = rfc8785.dumps({k: v for k, v in event.items() if k not in ("hash", "secret")})
        head = sha256(head.encode() + body).hexdigest()
        need((event["version"], event["hash"]) == (version, head), f"hash at {version}", version)
    need(file["head"] == head, "head")
    need(all(file[key] == created[key] for key in ("game", "ruleset")), "game or ruleset")
    return events


def digests_in(value):
    if isinstance(value, dict) and list(value) == ["sealed"]:
        yield value["sealed"]
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from digests_in(inner)


def check_texts(events, texts):
    rulesets_own = ("content", "options", "action", "facts")
    named = set(digests_in([v for e in events for k, v in e.items() if k not in rulesets_own]))
    for digest, one in texts.items():
        need(digest in named, "unnamed text")
        need(re.fullmatch("[0-9a-f]{32}", one["salt"]), "salt")
        need(sha256((one["salt"] + one["text"]).encode()).hexdigest() == digest, "changed text")
    absent = named - texts.keys()
    erased = {digest for event in of_type(events, "erased") for digest in event["digests"]}
    return {"erased": len(absent & erased), "withheld": len(absent - erased)}


def first_entropy(events, but=None):
    claims = {}
    for event in events:
        if event["type"] == "started":
            break
        if event["type"] == "claimed":
            claims[event["seat"]] = "" if event["actor"] == but else event["entropy"]
    return [claims.get(seat, "") for seat in range(len(events[0]["seats"]))]


def is_fresh(event):
    return event["type"] == "rewound" and event["chance"] == "fresh"


def make_key(event, commitment, entropy):
    if "secret" not in event:
        return None
    secret = bytes.fromhex(event["secret"])
    need(len(secret) == 32 and sha256(secret).hexdigest() == commitment, "secret", event["version"])
    return hmac.digest(secret, rfc8785.dumps(entropy), "sha256")


def check_dice(events):
    created = events[0]
    scripted, commitment = created.get("chance") == "scripted", created["next_commitment"]
    key = None if scripted else make_key(created, created["commitment"], first_entropy(events))
    counters, after, whole = {}, {}, key is not None
    for event in events[1:]:
        need("secret" not in event or is_fresh(event), "stray secret")
        if event["type"] == "rewound":
            need(event["to_version"] in after and event["chance"] in ("keep", "fresh"), "rewind")
            key, counters = after[event["to_version"]]
        if is_fresh(event):
            key, counters = make_key(event, commitment, event["entropy"]), {}
            commitment, whole = event["next_commitment"], whole and key is not None
        for stream, n, value in event.get("draws", []) if key else []:
            i = counters.get(stream, 0)
            mac = hmac.digest(key, f"{stream}:{i}".encode(), "sha256")
            need(n > 0 and int.from_bytes(mac, "big") % n == value, "draw", event["version"])
            counters = counters | {stream: i + 1}
        if after or event["type"] == "started":
            after[event["version"]] = key, counters
    return "scripted" if scripted else "checked" if whole else "withheld"


def decoded(part):
    return urlsafe_b64decode(part + "=" * (-len(part) % 4))


def check_receipt(file, receipt, keys):
    header, payload, signature = receipt.split(".")
    how = json.loads(decoded(header))
    need(how["alg"] == "EdDSA", "algorithm")
    key = next((key for key in keys["keys"] if key["kid"] == how["kid"]), None)
    need(key and (key["kty"], key["crv"]) == ("OKP", "Ed25519"), "unknown key")
    try:
        public = Ed25519PublicKey.from_public_bytes(decoded(key["x"]))
        public.verify(decoded(signature), f"{header}.{payload}".encode())
    except InvalidSignature as error:
        raise Invalid("signature") from error
    signed = json.loads(decoded(payload))
    need(all(signed[name] == file[name] for name in ("game", "ruleset")), "another game")
    held = [(event["version"], event["hash"]) for event in file["events"]]
    need((signed["version"], signed["hash"]) in held, "another log")


def warnings(events):
    created, scripted = events[0], events[0].get("chance") == "scripted"
    lists = [[] if e["actor"] == "operator" else e["entropy"] for e in events if is_fresh(e)]
    if of_type(events, "started") and not scripted:
        lists.append(first_entropy(events, but="operator"))

    def is_shared(seat):
        own = [event for event in events if event.get("seat") == seat["seat"]]
        claims, replaced = of_type(own, "claimed"), of_type(own, "token_replaced")
        since = claims and replaced and replaced[-1]["version"] > claims[-1]["version"]
        of_an_app = created.get("app") and (seat.get("player") or seat.get("open"))
        return not seat.get("bot") and (not seat["invited"] or since or of_an_app)

    applies = {
        "seeded": created["seeded"],
        "derived": created.get("derived_from") or scripted,
        "no_entropy": not all(map(any, lists)),
        "shared_token": any(map(is_shared, created["seats"])),
    }
    return {code for code, so in applies.items() if so}
