"""A game that release 0.1.0 saved, in which the first die killed the Red Sprite, who bans red."""

from pathlib import Path

import dungeonlog

SAVED = Path(__file__).with_name("rules-1.json.gz")


def test_df_52_an_old_reward_stays_as_it_was_played():
    assert dungeonlog.verify(SAVED)["cause"] == "rules_changed"
    assert dungeonlog.load(SAVED).view()["state"]["treasury"]["white_dice"] == 1 + 1


def test_a_game_saved_on_a_bullseye_plays_on_to_its_end(tmp_path):
    game = dungeonlog.load(SAVED)

    game.play(game.to_act[0], {"type": "resolve_throw", "symbol": "xp"})

    # Its 10 damage kill any monster of level I, but no longer outright.
    told = [fact["type"] for fact in game.events()[-1]["facts"]]
    assert "fight_won" in told
    assert "killed_outright" not in told
    while not game.result:
        game.play(game.to_act[0], game.suggest(game.to_act[0]))
    game.save(tmp_path / "game.json")
    assert dungeonlog.verify(tmp_path / "game.json")["cause"] == "rules_changed"
