import hashlib

from showdown import RULESET

from tests.support.scene import Script
from tests.support.sitting import Sitting


def test_a_seed_gives_the_secret_and_the_view_says_so():
    sitting = Sitting(RULESET, seed="abc")

    assert sitting.table.created.secret == hashlib.sha256(b"abc").hexdigest()
    assert sitting.view().seeded
    assert not Sitting(RULESET, seed=None).view().seeded


def test_dice_are_honest_unless_seeded_scripted_or_derived():
    script = Script({"deck": [1, 2, 3, 4, 5, 6]})

    assert Sitting(RULESET, seed=None).table.has_honest_dice
    for plan in ({"seed": ""}, {"script": script}, {"derived_from": "0" * 64}):
        assert not Sitting(RULESET, **{"seed": None, **plan}).table.has_honest_dice
