"""An example of each request body."""

from msgspec.structs import fields

from dungeonlog.api.http.openapi.normalising import Json
from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.corrections import NoCorrection
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice
from dungeonlog.core.engine.text.telling import narrator_at

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn")

_IN_ANY_GAME: dict[str, Json] = {
    "claim_invite": {"invite": "the-invite-that-you-were-sent", "name": "Ben", "entropy": "owl"},
    "check_in": {"entropy": "owl"},
    "replace_token": {"seat": 1, "reason": "Ben lost his phone."},
    "make_stream_ticket": {},
    "resign": {"reason": "I have a train to catch."},
    "abort": {"reason": "The club is closing."},
    "request_undo": {"expected_version": 9, "to_version": 7, "reason": "A slip of the finger."},
    "vote_on_undo": {"approve": True},
    "open_dispute": {"version": 8, "claim": "That monster was already beaten."},
    "rule_on_dispute": {"verdict": "upheld", "reason": "So it was.", "to_version": 7},
    "withdraw_dispute": {},
    "forfeit_seat": {"seat": 1, "reason": "Ben took advice."},
    "adjudicate": {"winners": [0], "reason": "Time was called, and Ann leads."},
    "pause_game": {"reason": "Lunch."},
    "resume_game": {},
    "give_time": {"seat": 1, "seconds": 120},
    "leave_note": {"text": "Ben is warned for slow play.", "version": 8},
    "erase": {},
    "join_game": {"name": "Ben", "entropy": "owl"},
    "call_for_rematch": {"entropy": "owl"},
    "start_game": {"draws": []},
    "refuse_rematch": {},
    "link_device": {},
    "retag_game": {"tags": ["spring-league", "round-2"]},
    "file_report": {"description": "The monster struck twice in one round."},
}

_ACROSS_GAMES: dict[str, Json] = {
    "add_app": {"name": "Club bot"},
    "add_webhook": {"url": "https://club.example.org/turns"},
    "resume_webhook": {},
    "replace_webhook_secret": {},
    "close_report": {"resolution": "Corrected in rules version 2."},
    "rotate_app_key": {},
    "issue_player_token": {"player": "ann"},
}


def example_bodies(ruleset: AnyRuleset | None) -> dict[str, Json]:
    """By the name of the operation."""
    if ruleset is None:
        return _ACROSS_GAMES
    seats = [{"name": _NAMES[seat % len(_NAMES)]} for seat in range(ruleset.seats[0])]
    examples: dict[str, Json] = {"create_game": {"seats": seats, "referee": {"name": "Rae"}}}
    for action in ruleset.action_types:
        if not any(field.required for field in fields(action)):
            examples["post_action"] = {"expected_version": 7, "action": {"type": type_of(action)}}
            break
    correction = {"correction": _a_correction(ruleset), "reason": "We miscounted."}
    return _IN_ANY_GAME | examples | {"correct_game": {"expected_version": 7, **correction}}


def _a_correction(ruleset: AnyRuleset) -> Json:
    """The first answers to the first form of a game that has just started."""
    for kind in ruleset.correction_types:
        pack, names = ruleset.packs[ruleset.default_pack], _NAMES[: ruleset.seats[0]]
        state = ruleset.initial(len(names), ruleset.options_type(), pack)
        state = runner.start(ruleset, state, CommittedDice(b"", {})).state
        if form := kind.form(state, narrator_at(ruleset, pack, names, state)):
            answers = {
                q.field: q.answers[0].value if q.answers else q.least for q in form.questions
            }
            return {"type": form.type, **answers}
    return {"type": type_of(NoCorrection)}
