"""A fight that was saved under version 1 of DQ-60 is finished with the die.

Release 0.1.0 wrote the games in `saved/`. It alone can, so they are never regenerated.
"""

from pathlib import Path

import pytest

import dungeonlog
from dungeonlog.core.games.dungeonquest.facts.combat import CardsPutAway
from dungeonlog.core.games.dungeonquest.facts.monsters import MonsterHurt
from dungeonlog.core.games.dungeonquest.model.actions import Attack, Escape
from dungeonlog.core.games.dungeonquest.rules.combat import NextRound
from dungeonlog.core.games.dungeonquest.rules.damage import PressOrFlee
from tests.core.games.dungeonquest.fights import WAY_BACK, Lair

SAVED = Path(__file__).parents[1] / "saved"


def facts_after(game, version):
    return [fact for event in game.events(0, after=version) for fact in event["facts"]]


def test_dq_60_a_game_saved_amid_a_die_combat_finishes_it_and_plays_on(tmp_path):
    game = dungeonlog.load(SAVED / "die-combat.json.gz")
    saved, fight = game.version, game.view(0)["state"]["fight"]
    assert (fight["round"], fight["monster"]["life"], fight["hurt"]) == (4, 4, 0)

    while game.view(0)["state"]["fight"]:
        game.play(0, {"type": "attack"})

    facts = facts_after(game, saved)
    assert any(fact.get("purpose") == "solo_combat" for fact in facts)
    assert {"monster_killed", "hand_drawn"} & {fact["type"] for fact in facts} == {"monster_killed"}
    while not game.result:
        game.play(0, game.suggest(0))
    game.save(tmp_path / "game.json")
    verdict = dungeonlog.verify(tmp_path / "game.json")
    assert (verdict["cause"], verdict["version"]) == ("rules_changed", saved)


@pytest.mark.parametrize(
    ("action", "then"),
    [({"type": "use", "item": "ability"}, "fight_ended"), ({"type": "decline"}, "hand_drawn")],
)
def test_dq_60_a_failed_agility_test_is_saved_by_an_item_or_leads_to_cards(action, then):
    game = dungeonlog.load(SAVED / "agility-escape.json.gz")
    saved = game.version

    game.play(0, action)

    assert {"fight_ended", "hand_drawn"} & {f["type"] for f in facts_after(game, saved)} == {then}


def after_a_5(**options):
    """Lindel has won a round against a troll of life 4, and is to deal its 1 damage."""
    table = Lair(others=(), **options).meet().amid(round=1)
    return table.set(agenda=(PressOrFlee(0, rolled=1), NextRound(0), *table.state.agenda[1:]))


@pytest.mark.parametrize(
    ("die", "wounds", "damage"),
    [(1, 1, 0), (2, 1, 0), (3, 1, 1), (4, 1, 1), (5, 0, 1), (6, 0, 2)],
)
def test_dq_60_a_round_is_one_die(die, wounds, damage):
    table = after_a_5().play(Attack(), solo_combat=[die] + [5] * (3 - damage))

    assert (table.hero().wounds, sum(f.damage for f in table.happened(MonsterHurt))) == (wounds, 4)
    assert table.token_is_in_pool


def test_dq_75_so_it_is_after_the_cards_were_put_away():
    table = after_a_5().run(lambda play: play.emit(CardsPutAway("DQ-75", 1)))

    assert table.play(Attack(), solo_combat=6).token_is_in_pool


def test_dq_88_with_the_die_a_second_round_won_escapes():
    table = after_a_5(live_to_fight=True).play(Escape(), solo_combat=6)

    assert (table.hero().at, table.token_stays) == (WAY_BACK, True)
