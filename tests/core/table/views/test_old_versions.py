"""What is shown of a version that older rules decided."""

import dataclasses

import msgspec
import pytest

from dungeonlog.api.http.openapi.files import built_in_rulesets
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.viewers import ALL_SEEING, Viewer
from dungeonlog.core.games.dungeon_noob.rules import fights, hearts
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.views.audit import audit
from dungeonlog.core.table.views.game import show_version
from dungeonlog.replays.inspect.timeline import view_at
from tests.conformance.games import games
from tests.support.sitting import Sitting

NOOB = find_ruleset("dungeon-noob")
THE_REFEREES_GUIDE = [
    {"type": "choose_hero", "hero": "elf"},
    {"type": "choose_hero", "hero": "elf"},
    {"type": "roll"},
    {"type": "buy_heart", "green": 1, "black": 2},
    {"type": "move", "to": {"x": 2, "y": 0}},
    {"type": "explore", "direction": "north"},
    {"type": "place_tile", "rotation": 0},
    {"type": "move", "to": {"x": 1, "y": -1}},
    {"type": "settle_fight"},
]


def after_an_upgrade(sitting):
    newer = dataclasses.replace(sitting.ruleset, rules_version=sitting.ruleset.rules_version + 1)
    return History.load(sitting.records, lambda name: newer)


@pytest.fixture
def game():
    sitting = Sitting(
        NOOB, seed="guide-90", content="dungeon-noob-1", options=NOOB.options_type(first_seat=0)
    )
    for action in THE_REFEREES_GUIDE:
        sitting.act(sitting.view().to_act[0], msgspec.convert(action, union(NOOB.action_types)))
    return sitting


def test_a_corrected_total_is_not_shown_for_the_fight_that_was_lost(game, monkeypatch):
    then, total = audit(game.history, 11, ALL_SEEING), fights.total
    monkeypatch.setattr(fights, "total", lambda state: total(state) + 3)
    history = after_an_upgrade(game)

    now = audit(history, 11, ALL_SEEING)

    assert (then.rules_changed, then.before.turn.fight.total) == (False, 1)
    assert (now.rules_changed, now.before, now.after, now.event) == (True, None, None, then.event)
    assert now.changes == [
        one for one in then.changes if one.path in ("/turn/phase", "/guilds/0/hearts")
    ]
    for old in (show_version(history, 10, Viewer(0), labels=True), view_at(history, 10, Viewer(0))):
        assert old.rules_changed and old.state.turn.fight is None


def test_a_move_that_was_legal_does_not_look_illegal_afterwards(game, monkeypatch):
    monkeypatch.setattr(hearts, "HEART_PRICES", (4, 4, 5, 6))
    history = after_an_upgrade(game)

    assert audit(history, 6, ALL_SEEING).legal_actions is None
    assert show_version(history, 5, Viewer(0)).actions == ()


def test_where_a_live_game_stands_todays_rules_apply(game):
    now = show_version(after_an_upgrade(game), 11, Viewer(0))

    assert now.actions and not now.rules_changed


@pytest.mark.parametrize("built_in", built_in_rulesets(), ids=lambda ruleset: ruleset.id)
def test_every_old_version_is_still_drawn_and_audited(built_in):
    sitting, _ = games(built_in)[0]
    history = after_an_upgrade(sitting)

    for version in range(2, min(sitting.version, 150)):
        assert audit(history, version, ALL_SEEING).rules_changed
        assert view_at(history, version, ALL_SEEING).fault is None
