import json

import pytest
import showdown
from showdown import RULESET, Cheer, Pick, Report

from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.model.events import EVENT_TYPES, Seat
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.views.narration import narrate_event
from tests.support.cli import run_cli
from tests.support.forgery import sealed_anew
from tests.support.sitting import Sitting, random_game


@pytest.fixture
def show(tmp_path):
    def run(document, *flags, status=0):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(document))
        done = run_cli("show", path, *flags)
        assert done.returncode == status, done
        return done.stderr if status else done.stdout

    return run


def after_anns_pick():
    sitting = Sitting(showdown.RULESET)
    card = sitting.state.players[0].hand[0]
    sitting.act(0, Pick(card))
    return sitting.document(), card


def test_a_quarrel_is_told_from_the_first_claim_to_the_abort(show):
    sitting = Sitting(showdown.RULESET, (Seat(0, "Ann", False), Seat(1, "Guest", True)))
    sitting.do(1, Claim("an invite", "Bob"))
    sitting.act(0, Report(1))
    sitting.act(1, Cheer())
    sitting.vote(1, sitting.undo(0, 4, chance="keep", reason="Too fast"))
    sitting.do(1, OpenDispute(4, "It was tails"))
    sitting.do(REFEREE, Rule("rejected", "I saw heads", version=9))
    sitting.do(0, OpenDispute(3, "A bad deal"))
    sitting.do(0, Withdraw(11))
    sitting.do(REFEREE, ReplaceToken(0))
    sitting.do(1, Resign(bot="random"))
    sitting.do(REFEREE, Abort())

    lines = show(sitting.document()).splitlines()

    assert [line for line in lines[1:] if "is dealt" not in line] == [
        " 1  A game of Showdown is set up for Ann and Guest.",
        " 2  Bob takes seat 2.",
        " 3  The game starts.",
        " 4  Attested by Ann.",
        "    Ann scores 1 by a report.",
        " 5  [undone by 8] Bob scores 1 by a cheer.",
        " 6  Ann asks to go back to just after line 4, if Bob will agree. "
        'The reason given: "Too fast"',
        " 7  Bob votes for the undo.",
        ' 8  The game goes back to just after line 4, by consent. The reason given: "Too fast"',
        ' 9  Bob disputes line 4 of the log: "It was tails"',
        '10  The referee rejects the dispute in line 9. The reason given: "I saw heads"',
        '11  Ann disputes line 3 of the log: "A bad deal"',
        "12  Ann withdraws the dispute in line 11.",
        "13  The referee replaces the token for Ann.",
        "14  Bob hands the seat over to the random bot.",
        "15  The referee aborts the game.",
        "An official aborted the game.",
    ]


def test_a_time_out_and_the_resignation_after_it_are_told(show):
    sitting = Sitting(showdown.RULESET)
    sitting.do(1, Resign())
    document = sitting.document()
    resigned = document["events"].pop()
    stamp = {name: resigned[name] for name in ("version", "at", "salt")}
    timed_out = stamp | {"type": "timed_out", "actor": "clock", "seat": 1}
    document["events"] += [timed_out, resigned | {"version": 4}]

    told = show(sealed_anew(document))

    assert "3  Bob runs out of time.\n4  Bob resigns.\n" in told
    assert told.endswith("The game is won by Ann (resignation).\n")


@pytest.mark.parametrize("kind", EVENT_TYPES)
def test_every_kind_of_event_has_a_sentence(kind):
    fields = dict.fromkeys(kind.__struct_fields__, 0)
    given = {"awaiting": [1], "seats": [], "chance": "fresh", "basis": "own", "attested": True}
    given |= {"actor": "seat:0", "winners": [0], "action": Report(1)}
    given |= dict.fromkeys(("name", "claim", "bot", "note"), "x")

    event = kind(**{name: given.get(name, value) for name, value in fields.items()})

    assert narrate_event(event, Sitting(RULESET).table).endswith((".", '"'))


def test_every_game_is_told_to_its_end_and_shown_midway(show, ruleset):
    sitting, _ = random_game(ruleset, 0)

    told = json.loads(show(sitting.document(), "--json", "--seat", 0))

    assert [entry["version"] for entry in told["events"]] == list(range(1, sitting.version + 1))
    assert all(entry["sentences"] for entry in told["events"])
    assert told["result"]["winners"] == list(sitting.table.result.winners)
    assert "Version 2: playing\nAwaited: " in show(sitting.document(), "--at", 2)


def test_a_seat_is_told_only_what_it_could_see(show):
    document, card = after_anns_pick()

    assert f"Ann picks a {card}." in show(document)
    assert "Ann picks a card." in show(document, "--seat", 1)
    pick = json.loads(show(document, "--seat", 1, "--json"))["events"][-1]["event"]
    assert pick["action"] == {"type": "pick"}
    assert "card" not in pick["facts"][0]


def test_a_version_is_shown_as_it_stood(show):
    document, card = after_anns_pick()

    before = json.loads(show(document, "--at", 2, "--json"))
    bobs = json.loads(show(document, "--at", 3, "--json", "--seat", 1))
    text = show(document, "--at", 3)

    assert (before["to_act"], before["state"]["players"][0]["pick"]) == ([0, 1], None)
    assert card in before["state"]["players"][0]["hand"]
    assert before["board"]
    assert [bobs["state"]["players"][0][name] for name in ("hand", "pick")] == [None, None]
    assert "Version 3: playing\nAwaited: Bob\n" in text
    assert f'"pick": {card}' in text
    assert show(document, "--at", 1).endswith("Version 1: waiting\nAwaited: nobody\n")


def test_only_the_referee_learns_what_a_crash_was_about(show):
    pending = {"seat": 1, "action": {"type": "gamble"}, "draws": [], "error": "KeyError: a 7"}
    document = after_anns_pick()[0] | {"pending": pending}

    assert '  Action: {"type": "gamble"}\n  Error: KeyError: a 7\n' in show(document)
    assert "an action by Bob.\nNo result yet" in show(document, "--seat", 0)
    assert json.loads(show(document, "--seat", 0, "--json"))["pending"] == {"seat": 1}
    assert "`pending` cannot be read" in show(document | {"pending": {"seat": "x"}}, status=2)


def test_a_game_under_an_older_rule_shows_as_it_was_played(show):
    sitting = Sitting(showdown.RULESET)
    sitting.act(0, Cheer())
    document = sitting.document()
    document["events"][-1]["facts"][0]["points"] = 5
    document["events"][-1]["rules_version"] = 0
    document = sealed_anew(document)

    assert "Ann scores 5 by a cheer." in show(document)
    assert json.loads(show(document, "--at", 3, "--json"))["state"]["players"][0]["score"] == 5


def test_names_and_claims_stay_text(show):
    text = "\x1b[2J\x9b\n9  \"'{0}__import__('os')\u202e"
    name = "[2J 9 \"'{0}__import__('os')"
    claim = name.replace('"', "'")
    sitting = Sitting(showdown.RULESET, (Seat(0, text, False), Seat(1, "Bob", False)))
    sitting.do(0, OpenDispute(2, text))
    document = sitting.document()

    told = show(document, "--seat", 0)

    assert f'3  {name} disputes line 2 of the log: "{claim}"' in told.split("\n")
    assert (told + show(document, "--at", 2)).replace("\n", "").isprintable()
    assert json.loads(show(document, "--json"))["events"][-1]["event"]["claim"] == text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--at", 4), "versions 1 to 3 only"),
        (("--at", 0), "not a whole number from 1"),
        (("--seat", 2), "seats 0 to 1 only"),
    ],
)
def test_a_version_or_seat_that_the_game_lacks_is_refused(show, flags, message):
    assert message in show(after_anns_pick()[0], *flags, status=2)


def test_the_scores_follow_the_result(show):
    sitting, _ = random_game(showdown.RULESET, 0)
    result, names = sitting.table.result, sitting.table.names

    last = show(sitting.document()).splitlines()[-1]

    assert last.startswith(f"Scores: {result.scores[0]} for {names[0]}, {result.scores[1]} for ")
