"""Seeded damage to a JSON document: to its bytes, or to its structure."""

import gzip
import json
import re

NUMBERS = [-1, 0, 0, 1, 1, 2, 3, 6, 7, 12, 20, 99, 200, 100_000, -100_000, 2**53, 2**64, -(10**30)]
TEXTS = ["", " ", "none", "0", "a" * 40, "a" * 5_000, "a/b", "a:b", "a-1", "Zoë 🎲", "\ud800", "\0"]
TEXTS += ["line\n", "{0}", "%s", '</text>"&', "\x1b[2J", "\uffff", "seat:-1", "4d6*9999", "1d6-99"]
STRANGERS = [None, True, False, 1.5, 1e300, "1", 1, [], {}, [[]], [None], {"type": "x"}]
SPLINTERS = [b"\0", b"\xff", b'"', b"\\", b"\\ud800", b"{", b"]", b",", b"\n```\n", b"\xef\xbb\xbf"]
SPLINTERS += [b"[" * 2_000, b"9" * 5_000, b"e999", b"-", b".0", b"NaN"]


def mangled_bytes(document, rng):
    if rng.random() < 0.2:
        document = document.decode().encode(rng.choice(["utf-16", "utf-16-be", "utf-32"]))
    if rng.random() < 0.2:
        document = b"See:\n```json\n%s\n```\n" % document
    if rng.random() < 0.15:
        document = gzip.compress(document, mtime=0)
    for _ in range(rng.choice([1, 1, 2, 5])):
        digits = [found.end() for found in re.finditer(rb":\d+", document)]
        at = rng.choice(digits) if digits and rng.random() < 0.3 else rng.randint(0, len(document))
        before, after, size = document[:at], document[at:], rng.choice([1, 1, 10, 500])
        splinter = rng.choice(SPLINTERS)
        endings = [b"", after[size:], after[:size] + after, rng.randbytes(1) + after[1:]]
        document = before + rng.choice([*endings, splinter + after, splinter + after])
    return document


def copied(value):
    return json.loads(json.dumps(value))


def members(value, name=""):
    """Each member at any depth: its holder, its key, and a name that its likes share."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = key if isinstance(key, str) else f"{name}[]"
            yield value, key, inner
            yield from members(value[key], inner)


def by_name(value):
    found = {}
    for holder, key, name in members(value):
        found.setdefault(name, []).append((holder, key))
    return found


def mangle(value, likes, rng):
    """Change one member in place. `likes` is a sound document `by_name`, to borrow from."""
    if not (places := by_name(value)):
        return
    # By name first, so that a rare field is hit as often as a common one.
    name = rng.choice(list(places))
    holder, key = rng.choice(places[name])
    other, other_key = rng.choice(likes.get(name) or places[name])
    like = copied(other[other_key])
    match rng.randrange(10):
        case 0:
            holder[key] = copied(rng.choice(STRANGERS))
        case 1:
            del holder[key]
        case 2:
            holder[key] = like
        case 3:
            other, other_key = rng.choice(places[name])
            holder[key], other[other_key] = copied(other[other_key]), copied(holder[key])
        case 4 if isinstance(holder, list):
            holder.insert(key, copied(holder[key]))
        case 4 if isinstance(holder[key], dict) and isinstance(like, dict):
            holder[key] = like | holder[key]
        case 5 if isinstance(old := holder[key], str):
            # Every use of an id, so that references to it still hold.
            odd = _twisted(old, rng)
            for inner, at in [(inner, at) for inner, at, _ in members(value) if inner[at] == old]:
                inner[at] = odd
        case 6:
            odd = rng.choice([like, _twisted(holder[key], rng)])
            for inner, at in places[name]:
                inner[at] = copied(odd)
        case _:
            holder[key] = _twisted(holder[key], rng)


def _twisted(value, rng):
    """Another value of the same type, which gets past the types to the code behind them."""
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([value + 1, value - 1, rng.choice(NUMBERS), rng.choice(NUMBERS)])
        case str() if value and rng.random() < 0.4:
            at = rng.randrange(len(value))
            return value[:at] + rng.choice(value) + value[at + 1 :]
        case str():
            return rng.choice(TEXTS)
        case list():
            some = rng.sample(value, rng.randint(0, len(value)))
            return copied(rng.choice([[], some[:1], some, value * 2, value[::-1]]))
        case dict():
            return {key: inner for key, inner in value.items() if rng.random() < 0.8}
    return copied(rng.choice([*NUMBERS, *STRANGERS]))
