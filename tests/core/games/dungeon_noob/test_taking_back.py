"""No rule flags a revelation, yet the table knows which actions are harmless."""

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from dungeonlog.core.table.model.events import Played
from dungeonlog.core.table.views.disclosure import is_harmless
from tests.support.sitting import random_game


def test_a_roll_a_tile_or_a_card_cannot_be_taken_back_alone_and_a_plain_choice_can():
    verdicts = {}
    for seed in range(8):
        history = random_game(RULESET, seed)[0].history
        for event in map(history.event, range(3, history.table.version)):
            if isinstance(event, Played):
                verdicts.setdefault(type_of(event.action), set()).add(is_harmless(history, event))

    for revealing in ("roll", "reroll", "explore", "play_card"):
        assert verdicts[revealing] == {False}
    for plain in ("choose_hero", "buy_heart", "end_turn"):
        assert verdicts[plain] == {True}
    assert verdicts["move"] == verdicts["stop"] == {True, False}
