"""Replays that were sealed anew with an event that its actor was not allowed to make."""

import pytest
from showdown import RULESET, Cheer, Gamble, Report

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.device_links import LinkDevice
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.erasure import Erase, ErasePeople
from dungeonlog.core.table.commands.officials import (
    Abort,
    Adjudicate,
    Forfeit,
    GiveTime,
    LeaveNote,
    Pause,
    Resume,
    Retag,
)
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.rematch import EndOffer, OfferRematch
from dungeonlog.core.table.commands.seats import Claim, Join, ReplaceToken
from dungeonlog.core.table.model.events import EVENT_TYPES, Clock, Referee, Seat
from dungeonlog.core.table.model.roles import ANONYMOUS, CLOCK, OPERATOR, REFEREE, SPECTATOR, Person
from tests.replays.correctable import CORRECTABLE, SetScore, installed
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.sitting import Sitting
from tests.support.timed import WEEK, Timed

ANN, BOB, CAT = "seat:0", "seat:1", "seat:2"
OFFICIALS = ("referee", "operator")
STRANGERS = ("seat:3", "bot", "clock", "spectator", "app")
ACTORS = (ANN, BOB, CAT, *OFFICIALS, *STRANGERS)


def the_game_is_created():
    return Sitting(RULESET, (Seat(0, "Ann", True), Seat(1, "Bob", True), Seat(2, "Cat", False)))


def ann_claims_her_seat():
    table = the_game_is_created()
    table.do(0, Claim("an invite"))
    return table


def the_referee_claims():
    table = Sitting(RULESET, 3, referee=Referee("Ref", invited=True))
    table.do(REFEREE, Claim("an invite"))
    return table


def the_game_starts():
    return Sitting(RULESET, 3)


def then(moment, who, command):
    table = moment()
    table.do(who, command)
    return table


def ann_cheers():
    return then(the_game_starts, 0, Act(2, Cheer()))


def ann_gambles():
    return then(the_game_starts, 0, Act(2, Gamble()))


def ann_resigns():
    return then(the_game_starts, 0, Resign())


def ann_hands_her_seat_to_a_bot():
    return then(the_game_starts, 0, Resign(bot="random"))


def the_bot_plays_for_ann():
    return then(ann_hands_her_seat_to_a_bot, CLOCK, RunDue(0))


def the_game_is_aborted():
    return then(the_game_starts, REFEREE, Abort())


def anns_token_is_replaced():
    return then(the_game_starts, REFEREE, ReplaceToken(0))


def the_referees_token_is_replaced():
    return then(the_game_starts, OPERATOR, ReplaceToken("referee"))


def ann_takes_back_her_cheer():
    table = ann_cheers()
    table.undo(0, 2)
    return table


def the_referee_undoes_the_gamble():
    table = ann_gambles()
    table.undo(REFEREE, 2)
    return table


def ann_asks_for_an_undo():
    table = ann_gambles()
    table.undo(0, 2)
    return table


def bob_votes(approve=True):
    table = ann_asks_for_an_undo()
    table.vote(1, table.table.undo, approve)
    return table


def bob_votes_no():
    return bob_votes(approve=False)


def cat_agrees_too():
    table = bob_votes()
    table.vote(2, table.table.undo)
    return table


def ann_disputes():
    return then(ann_gambles, 0, OpenDispute(3, "Cocked die"))


def ann_withdraws():
    return then(ann_disputes, 0, Withdraw(4))


def the_dispute_is_rejected():
    return then(ann_disputes, REFEREE, Rule("rejected", "It lay flat", version=4))


def the_ruling_rewinds():
    return then(ann_disputes, REFEREE, Rule("upheld", "So it was", version=4, to_version=2))


def anns_time_runs_out(on_expiry="bot"):
    table = Sitting(RULESET, 3, clock=Clock(60, on_expiry))
    deadline = table.view().deadline
    table.environment.now = lambda: deadline
    table.do(CLOCK, RunDue(0))
    return table


def the_clock_resigns_for_ann():
    return anns_time_runs_out("resign")


def ann_erases_her_name():
    return then(lambda: Sitting(RULESET, 3), 0, Erase(0))


def a_player_is_erased():
    people = (Seat(0, "Ann", False, "ann"), Seat(1, "Bob", False), Seat(2, "Cat", False))
    return then(
        lambda: Sitting(RULESET, people),
        OPERATOR,
        ErasePeople((Person("seat:0"),), with_labels=True),
    )


def ann_joins():
    places = (Seat(0, "Player 1", True, open=True), Seat(1, "Bob", False), Seat(2, "Cat", True))
    table = Sitting(RULESET, places)
    table.do(SPECTATOR, Join("Ann", ""))
    return table


def ann_leaves():
    return then(ann_joins, 0, Resign())


def a_week_passes():
    table = ann_joins()
    table.environment.now = lambda: "2000-01-08T00:00:00.000Z"
    table.do(CLOCK, RunDue(0))
    return table


def ann_calls_for_a_rematch():
    return then(the_game_is_aborted, 0, OfferRematch("0" * 32))


def ann_withdraws_her_call():
    return then(ann_calls_for_a_rematch, 0, EndOffer("0" * 32))


def ann_links_a_device():
    return then(the_game_starts, 0, LinkDevice(f".{2**60}.code"))


def the_creator_calls_the_game_off():
    places = [Seat(seat, f"Player {seat + 1}", True, open=True) for seat in range(3)]
    return then(lambda: Sitting(RULESET, tuple(places), creator=ANONYMOUS), ANONYMOUS, Abort())


def the_referee(command, moment=the_game_starts):
    def happened():
        return then(moment, REFEREE, command)

    happened.__name__ = f"the_referee_uses_{type(command).__name__}"
    return happened


def an_outage_passes():
    table = Timed(3)
    table.at(70).run_due(serving_since=70)
    return table


def nobody_rules():
    table = Timed(3)
    table.do(0, OpenDispute(2, "Bad deal"))
    table.at(WEEK).run_due()
    return table


def the_score_is_corrected():
    return then(lambda: Sitting(CORRECTABLE, 3), REFEREE, Correct(2, SetScore(0, 5), "Miscounted"))


def all_but(*allowed):
    return [actor for actor in ACTORS if actor not in allowed]


# The kind of event, a moment that has one, and the actors who may not have made it.
FORBIDDEN = [
    ("claimed", ann_claims_her_seat, all_but(ANN)),
    ("claimed", the_referee_claims, all_but("referee")),
    ("started", the_game_starts, STRANGERS),
    ("played", ann_cheers, all_but(ANN, *OFFICIALS)),
    ("played", the_bot_plays_for_ann, all_but("bot", *OFFICIALS)),
    ("played", anns_time_runs_out, all_but("bot", ANN, *OFFICIALS)),
    ("resigned", ann_resigns, all_but(ANN)),
    ("resigned", the_clock_resigns_for_ann, all_but("clock", ANN)),
    ("aborted", the_game_is_aborted, all_but(*OFFICIALS)),
    ("undo_requested", ann_asks_for_an_undo, all_but(ANN)),
    ("voted", bob_votes, all_but(BOB)),
    ("voted", bob_votes_no, all_but(BOB)),
    ("rewound", ann_takes_back_her_cheer, all_but(ANN)),
    ("rewound", the_referee_undoes_the_gamble, all_but(*OFFICIALS)),
    ("rewound", the_ruling_rewinds, all_but(*OFFICIALS)),
    ("rewound", cat_agrees_too, STRANGERS),
    ("disputed", ann_disputes, all_but(ANN)),
    ("dispute_withdrawn", ann_withdraws, all_but(ANN)),
    ("ruled", the_dispute_is_rejected, all_but(*OFFICIALS)),
    ("token_replaced", anns_token_is_replaced, all_but(*OFFICIALS)),
    ("token_replaced", the_referees_token_is_replaced, all_but(*OFFICIALS)),
    ("handed_over", ann_hands_her_seat_to_a_bot, all_but(ANN)),
    ("erased", ann_erases_her_name, all_but(ANN, *OFFICIALS)),
    ("erased", a_player_is_erased, all_but("operator")),
    ("forfeited", the_referee(Forfeit(0, "Out")), all_but(*OFFICIALS)),
    ("adjudicated", the_referee(Adjudicate([0], "So")), all_but(*OFFICIALS)),
    ("paused", the_referee(Pause()), all_but(*OFFICIALS)),
    (
        "resumed",
        the_referee(Resume(), moment=the_referee(Pause())),
        all_but(*OFFICIALS),
    ),
    ("time_given", the_referee(GiveTime(0, 5), moment=Timed), all_but(*OFFICIALS)),
    ("noted", the_referee(LeaveNote("Hm")), all_but(*OFFICIALS)),
    ("deadline_extended", an_outage_passes, all_but("clock")),
    ("freeze_ended", nobody_rules, all_but("clock")),
    ("claimed", ann_joins, all_but(ANN)),
    ("left", ann_leaves, all_but(ANN, *OFFICIALS)),
    ("expired", a_week_passes, all_but("clock")),
    ("rematch_offered", ann_calls_for_a_rematch, all_but(ANN)),
    ("rematch_ended", ann_withdraws_her_call, [a for a in STRANGERS if a != "clock"]),
    ("device_linked", ann_links_a_device, all_but(ANN)),
    ("called_off", the_creator_calls_the_game_off, all_but("anonymous")),
    ("retagged", the_referee(Retag(("cup",))), all_but(*OFFICIALS)),
    ("corrected", the_score_is_corrected, all_but(*OFFICIALS)),
    ("timed_out", anns_time_runs_out, all_but("clock")),
]
# Nobody may add one of these to a game that has begun.
ONLY_ONCE = ("created", "started")


def last(document, kind):
    return [event for event in document["events"] if event["type"] == kind][-1]


def assert_caught(table, kind, **forged):
    """The honest replay passes, and fails at its last event of that kind once that is forged."""
    document = table.document()
    assert verdict_on(sealed_anew(document)).ok
    event = last(document, kind)
    event |= forged

    assert fault_in(sealed_anew(document)) == ("rules", event["version"])


def test_every_kind_of_event_is_in_the_table():
    forged = {kind for kind, _, actors in FORBIDDEN if actors}

    assert {*forged, *ONLY_ONCE} == set(map(type_of, EVENT_TYPES))


@pytest.mark.parametrize(
    ("kind", "moment", "actor"),
    [(kind, moment, actor) for kind, moment, actors in FORBIDDEN for actor in actors],
)
def test_an_event_by_an_actor_who_may_not_make_it_fails_at_its_version(kind, moment, actor):
    table = moment()
    with installed(table.ruleset):
        assert_caught(table, kind, actor=actor)


def test_a_game_without_a_referee_is_not_aborted_by_one():
    table = Sitting(RULESET, referee=None)
    table.do(OPERATOR, Abort())

    assert_caught(table, "aborted", actor="referee")


def test_a_seat_is_not_given_up_once_the_game_has_started():
    document = ann_resigns().document()
    stamp = {name: last(document, "resigned")[name] for name in ("version", "at", "actor", "salt")}
    document["events"][-1] = stamp | {"type": "left", "seat": 0, "cancels": True}

    assert fault_in(sealed_anew(document)) == ("rules", 3)


def test_a_seat_does_not_claim_anothers_invite():
    assert_caught(ann_claims_her_seat(), "claimed", seat=1)


@pytest.mark.parametrize("action", [Cheer(), Report(1)], ids=type_of)
def test_a_report_and_nothing_else_is_attested(action):
    table = the_game_starts()
    table.act(0, action)

    assert_caught(table, "played", attested=action == Cheer())


def test_an_undo_is_not_asked_for_in_another_seats_name():
    assert_caught(ann_asks_for_an_undo(), "undo_requested", seat=1)


def test_an_undo_that_needs_no_consent_is_not_recorded_as_a_request():
    table = ann_cheers()
    table.undo(0, 2, chance="fresh")

    assert_caught(table, "undo_requested", chance="keep", awaiting=[])


def test_a_rewind_by_consent_goes_to_the_version_that_was_agreed():
    table = ann_cheers()
    table.act(0, Gamble())
    request = table.undo(0, 3)
    table.vote(1, request)
    table.vote(2, request)

    assert_caught(table, "rewound", to_version=2)


def test_a_rewind_by_ruling_goes_to_the_version_that_was_ordered():
    table = ann_cheers()
    table.act(0, Gamble())
    opened = table.do(0, OpenDispute(4, "Cocked die"))
    table.do(REFEREE, Rule("upheld", "So it was", version=opened.version, to_version=3))

    assert_caught(table, "rewound", to_version=2)


def test_a_rewind_by_consent_waits_for_the_last_vote():
    table = bob_votes()
    table.undo(REFEREE, 2)

    assert_caught(table, "rewound", actor=BOB, basis="consent")


def test_one_seats_time_out_lets_no_bot_play_for_another():
    document = anns_time_runs_out().document()
    last(document, "timed_out")["seat"] = 1
    for event in document["events"]:
        event.pop("clocks", None)

    assert fault_in(sealed_anew(document)) == ("rules", 4)


@pytest.mark.parametrize(("on_expiry", "other"), [("bot", "resign"), ("resign", "bot")])
def test_a_time_out_has_only_the_consequence_that_the_clock_was_set_to(on_expiry, other):
    document = anns_time_runs_out(on_expiry).document()
    document["events"][0]["clock"]["on_expiry"] = other
    document["events"][3]["actor"] = {"bot": "bot", "resign": "clock"}[other]

    assert fault_in(sealed_anew(document)) == ("rules", 4)


def test_a_game_does_not_start_while_a_seat_is_unclaimed():
    document = the_game_starts().document()
    document["events"][0]["seats"][1]["invited"] = True

    assert fault_in(sealed_anew(document)) == ("rules", 2)


@pytest.mark.parametrize("actor", ACTORS)
@pytest.mark.parametrize("kind", ONLY_ONCE)
def test_nobody_creates_or_starts_a_game_a_second_time(kind, actor):
    document = the_game_starts().document()
    document["events"].append(last(document, kind) | {"version": 3, "actor": actor})

    assert fault_in(sealed_anew(document)) == ("rules", 3)


def test_whoever_left_their_seat_to_a_bot_only_watches():
    table = ann_hands_her_seat_to_a_bot()
    table.do(1, OpenDispute(2, "Bad deal"))

    assert_caught(table, "disputed", actor=ANN, seat=0)


def test_a_game_does_not_start_after_it_was_aborted():
    document = the_game_is_aborted().document()
    created, started, aborted = document["events"]
    document["events"] = [created, aborted | {"version": 2}, started | {"version": 3}]

    assert fault_in(sealed_anew(document)) == ("rules", 3)


def test_a_seat_cannot_be_handed_to_a_bot_that_does_not_exist():
    assert_caught(ann_hands_her_seat_to_a_bot(), "handed_over", bot="cheater")


def test_a_rejected_dispute_cannot_order_a_rewind():
    assert_caught(the_ruling_rewinds(), "ruled", verdict="rejected")


def test_a_game_does_not_expire_before_its_seventh_day():
    assert_caught(a_week_passes(), "expired", at="2000-01-07T23:59:59.999Z")


def test_an_outage_gives_no_more_than_a_decisions_time():
    assert_caught(an_outage_passes(), "deadline_extended", seconds=61)


def test_a_freeze_does_not_end_before_its_seventh_day():
    assert_caught(nobody_rules(), "freeze_ended", at="2000-01-07T23:59:59.999Z")
