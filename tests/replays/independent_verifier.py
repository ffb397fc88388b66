"""A replay verifier written from docs/trust.md alone, to learn whether that page suffices."""

import hmac
import json
from hashlib import sha256

import rfc8785


class Invalid(Exception):
    def __init__(self, version, why):
        super().__init__(f"version {version}: {why}")
        self.version = version  # 0 for a fault of the file as a whole


def need(ok, version, why):
    if not ok:
        raise Invalid(version, why)


def unique(pairs):
    need(len(dict(pairs)) == len(pairs), 0, "duplicate key")
    return dict(pairs)


def make_key(event, promise, entropy):
    if event.get("secret") is None:
        return None
    secret = bytes.fromhex(event["secret"])
    need(len(secret) == 32 and sha256(secret).hexdigest() == promise, event["version"], "secret")
    return hmac.digest(secret, rfc8785.dumps(entropy), "sha256")


def verify(text, receipt=None):
    v, head, started, after = 0, "", False, {}
    try:
        file = json.loads(text, object_pairs_hook=unique, parse_float=int)  # int refuses floats
        need((file["format"], file["format_version"]) == ("dungeonlog-replay", 1), 0, "format")
        events, first = file["events"], file["events"][0]
        need(first["type"] == "created", 1, "the first event is not created")
        need(all(file[k] == first[k] for k in ("game", "ruleset")), 1, "game or ruleset")
        for v, e in enumerate(events, 1):
            need(e["version"] == v, v, "version out of order")
            body = rfc8785.dumps({k: x for k, x in e.items() if k not in ("hash", "secret")})
            head = sha256(head.encode() + body).hexdigest()
            need(e["hash"] == head, v, "hash")
            started = started or e["type"] == "started"
            need(not started or e["type"] != "claimed" or e.get("seat") is None, v, "late claim")
        need(file["head"] == head, v, "head is not the last hash")
        need(receipt is None or any(e["hash"] == receipt for e in events), 0, "unknown receipt")
        if first.get("chance") == "scripted":
            return "scripted"
        v, promise, counters = 1, first["next_commitment"], {}
        claims = {e.get("seat"): e.get("entropy") for e in events if e["type"] == "claimed"}
        entropy = [claims.get(seat) or "" for seat in range(len(first["seats"]))]
        key = make_key(first, first["commitment"], entropy)
        for v, e in enumerate(events, 1):
            if e["type"] == "rewound":
                need(e["to_version"] in after and e["chance"] in ("keep", "fresh"), v, "rewind")
                key, counters = after[e["to_version"]]
                if e["chance"] == "fresh":
                    key, counters = make_key(e, promise, e.get("entropy", [])), {}
                    promise = e["next_commitment"]
            for stream, n, value in e.get("draws", []) if key else []:
                i = counters.get(stream, 0)
                mac = hmac.digest(key, f"{stream}:{i}".encode(), "sha256")
                need(n > 0 and int.from_bytes(mac, "big") % n == value, v, f"draw {stream}:{i}")
                counters = {**counters, stream: i + 1}
            after[v] = key, counters
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Invalid(v, f"malformed: {error!r}") from error
    return "checked" if all(key for key, _ in after.values()) else "withheld"
