from dungeonlog import new_game
from dungeonlog.core.games.dungeon_noob.model.tiles import FEATURES, GROUNDS


def test_the_views_legend_explains_every_character_that_a_tile_may_hold():
    state = new_game("dungeon-noob", 2).view(0)["state"]
    grounds, features = state["legend"]["grounds"], state["legend"]["features"]

    ground, feature = state["tiles"][0]["rows"][2].split()[2]

    assert (set(grounds), set(features)) == (set(GROUNDS), FEATURES)
    assert (grounds[ground], features[feature]) == ("floor", "start_stone")
    assert [features[mark] for mark in "b9N"] == ["blue_door", "monster", "noob"]
