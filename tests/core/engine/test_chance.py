import hashlib
import hmac

import pytest
import rfc8785

from dungeonlog.core.engine.runtime.chance import (
    CommittedDice,
    DrawMismatch,
    RecordedDraws,
    commitment_to,
    dice_key,
    secret_from_seed,
)

SHA256_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_seeds_secret_is_its_sha256():
    assert secret_from_seed("abc") == SHA256_OF_ABC


def test_the_commitment_is_the_sha256_of_the_secrets_bytes():
    assert commitment_to(b"abc".hex()) == SHA256_OF_ABC


def test_a_draw_is_the_hmac_of_its_stream_and_number():
    entropy = ["é\n", ""]
    key = hmac.new(bytes.fromhex(SHA256_OF_ABC), rfc8785.dumps(entropy), hashlib.sha256).digest()
    dice = CommittedDice(dice_key(SHA256_OF_ABC, entropy), {"red": 7})

    drawn = [dice.draw(stream, range(1000)) for stream in ("green", "red", "green")]

    labels = (b"green:0", b"red:7", b"green:1")
    assert drawn == [int(hmac.new(key, n, hashlib.sha256).hexdigest(), 16) % 1000 for n in labels]


@pytest.mark.parametrize(
    "draws", [[], [("red", 6, 1)], [("green", 8, 1)], [("green", 6, -1)], [("green", 6, 6)]]
)
def test_a_record_gives_only_the_draw_that_is_asked_for(draws):
    with pytest.raises(DrawMismatch, match="one of 6 from 'green'"):
        RecordedDraws(draws).draw("green", range(6))
