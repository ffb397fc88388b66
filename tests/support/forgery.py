"""What someone who wants to alter a replay would do."""

import hashlib
import json

import rfc8785

from dungeonlog.replays.format.file import decode_replay
from dungeonlog.replays.verify.verifier import verify


def sealed_anew(document):
    head = ""
    for event in document["events"]:
        body = rfc8785.dumps({k: v for k, v in event.items() if k not in ("hash", "secret")})
        event["hash"] = head = hashlib.sha256(head.encode() + body).hexdigest()
    return document | {"head": head}


def verdict_on(document, **how):
    return verify(decode_replay(json.dumps(document).encode()), **how)


def fault_in(document, **how):
    verdict = verdict_on(document, **how)
    assert not verdict.ok
    return verdict.cause, verdict.version
