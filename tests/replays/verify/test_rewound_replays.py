"""Both verifiers, on a game with claims and many rewinds."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from showdown import RULESET, Gamble

from dungeonlog.core.table.commands.disputes import OpenDispute, Rule
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Claim
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import REFEREE
from tests.replays import independent_verifier
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.sitting import Sitting


def rewound_sitting():
    sitting = Sitting(RULESET, (Seat(0, "Ann", True), Seat(1, "Bob", False), Seat(2, "Cat", True)))
    sitting.do(2, Claim("an invite", "Zoë", "🎲"))
    sitting.do(0, Claim("an invite", None, "abc"))
    rng = Random(0)
    for round_number in range(30):
        before = sitting.version
        sitting.act(1, Gamble())
        chance = rng.choice(["keep", "fresh"])
        if round_number % 3 == 0:
            request = sitting.undo(1, before, chance=chance, entropy="asked")
            sitting.vote(0, request, entropy="agreed")
            sitting.vote(2, request)
        elif round_number % 3 == 1:
            opened = sitting.do(0, OpenDispute(before + 1, "No"))
            sitting.do(REFEREE, Rule("upheld", "So", version=opened.version, to_version=before))
        else:
            sitting.undo(REFEREE, 4, chance=chance)
    return sitting


@pytest.fixture
def game():
    return rewound_sitting().finish().document()


def first(document, **fields):
    return next(event for event in document["events"] if event.items() >= fields.items())


def rejected_at(document, receipt=None):
    with pytest.raises(independent_verifier.Invalid) as invalid:
        independent_verifier.verify(json.dumps(document), head=receipt)
    return invalid.value.version


def test_the_independent_verifier_stands_alone():
    source = Path(independent_verifier.__file__).read_text("utf-8")

    assert "import dungeonlog" not in source and "from dungeonlog" not in source


def test_both_accept_it_finished_and_live(game):
    for document, dice in ((game, "checked"), (rewound_sitting().document(), "withheld")):
        verdict = verdict_on(document)
        assert (verdict.ok, verdict.dice) == (True, dice)
        assert independent_verifier.verify(json.dumps(document))["dice"] == dice


def test_both_take_any_hash_as_a_receipt_and_no_other(game):
    for event in game["events"][::7]:
        assert verdict_on(game, receipts=[event["hash"]]).ok
        independent_verifier.verify(json.dumps(game), head=event["hash"])
    receipt = game["events"][5]["hash"]
    game["events"][4]["at"] = "1999-01-01T00:00:00.000Z"
    forged = sealed_anew(game)

    assert verdict_on(forged).ok
    assert fault_in(forged, receipts=[receipt])[0] == "head"
    rejected_at(forged, receipt)


def test_both_reject_a_changed_or_missing_event(game):
    cut = deepcopy(game)
    del cut["events"][9]
    first(game, type="disputed")["claim"] = "Yes"

    assert rejected_at(cut) == fault_in(cut)[1] == 10
    assert rejected_at(game) == fault_in(game)[1] == first(game, type="disputed")["version"]


def test_both_reject_every_changed_die(game):
    for index in [i for i, event in enumerate(game["events"]) if event.get("draws")]:
        forged = deepcopy(game)
        draw = forged["events"][index]["draws"][0]
        draw[2] = (draw[2] + 1) % draw[1]
        forged = sealed_anew(forged)
        assert fault_in(forged) == ("dice", index + 1) == ("dice", rejected_at(forged))


def test_both_reject_a_swapped_secret_or_entropy(game):
    other = deepcopy(game)
    fresh = first(game, chance="fresh", type="rewound")
    fresh["secret"] = "00" * 32
    first(other, type="claimed")["entropy"] = "0" * 64

    assert fault_in(game) == ("dice", fresh["version"]) == ("dice", rejected_at(game))
    assert fault_in(sealed_anew(other)) == ("dice", 4) == ("dice", rejected_at(sealed_anew(other)))


@pytest.mark.parametrize(
    ("which", "forged"),
    [
        ({"basis": "referee"}, {"actor": "seat:1"}),
        ({"basis": "referee"}, {"actor": "seat:1", "basis": "own"}),
        ({"basis": "referee"}, {"basis": "consent"}),
        ({"basis": "referee"}, {"basis": "ruling"}),
        ({"basis": "referee"}, {"to_version": 9999}),
        ({"basis": "consent", "chance": "fresh"}, {"entropy": ["0" * 64]}),
        ({"type": "undo_requested"}, {"awaiting": [0]}),
        ({"type": "voted"}, {"actor": "seat:1"}),
        ({"type": "ruled"}, {"actor": "seat:0"}),
        ({"type": "claimed"}, {"seat": 1, "actor": "seat:1"}),
    ],
    ids=str,
)
def test_an_event_without_its_authority_fails_the_rules(game, which, forged):
    event = first(game, **which)
    event |= forged

    assert fault_in(sealed_anew(game)) == ("rules", event["version"])


def test_a_return_to_a_published_secret_fails_the_dice():
    sitting = Sitting(RULESET)
    sitting.do(0, Resign())
    sitting.undo(REFEREE, 2)
    document = sitting.document()
    rewound = document["events"][-1]
    rewound["chance"] = "keep"
    del rewound["next_commitment"], rewound["entropy"]

    assert fault_in(sealed_anew(document)) == ("dice", 4)
