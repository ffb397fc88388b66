import hashlib
import json

import rfc8785
from showdown import RULESET

from dungeonlog.core.table.model.events import Seat
from tests.support.sitting import Sitting


def test_a_hash_covers_the_last_hash_and_the_event_without_its_hash_and_secret():
    seats = (Seat(0, 'Zoë "🐉"\u2028', False), Seat(1, "\x1b[0m\\", False))
    previous = ""

    for record in Sitting(RULESET, seats).finish().records:
        event = json.loads(record.json)
        body = rfc8785.dumps({k: v for k, v in event.items() if k not in ("hash", "secret")})
        previous = hashlib.sha256(previous.encode() + body).hexdigest()
        assert event["hash"] == previous


def test_each_event_has_its_own_salt():
    salts = [json.loads(record.json)["salt"] for record in Sitting(RULESET).finish().records]

    assert len(set(salts)) == len(salts)
