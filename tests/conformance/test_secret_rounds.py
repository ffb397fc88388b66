"""No undo lets a player pick again after seeing another's pick."""

from itertools import pairwise

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.model.events import Played
from dungeonlog.core.table.model.roles import REFEREE
from dungeonlog.core.table.views.game import show_game
from tests.conformance.games import games_with_secrets


def refusal_of(sitting, to_version):
    try:
        sitting.decide(REFEREE, Undo(sitting.version, to_version))
    except Refusal as refusal:
        return refusal
    return None


def answers_a_pick(history, first, second):
    """Two seats' picks in a row, of which the second was on offer before the first was made."""
    return (
        all(isinstance(event, Played) and event.action.secret for event in (first, second))
        and first.seat != second.seat
        and second.action in show_game(history.at(first.version - 1), Viewer(second.seat)).actions
    )


def test_no_undo_parts_two_picks_and_the_suggested_version_is_accepted(ruleset):
    parted = 0
    for sitting in games_with_secrets(ruleset):
        history = sitting.history
        for first, second in pairwise(map(history.event, range(2, sitting.version + 1))):
            if answers_a_pick(history, first, second):
                refusal, parted = refusal_of(sitting, first.version), parted + 1
                assert refusal.code == Code.SPLITS_SECRET_ROUND
                assert refusal.suggested_version < first.version
                assert refusal_of(sitting, refusal.suggested_version) is None

    assert bool(parted) == any(action.secret for action in ruleset.action_types)
