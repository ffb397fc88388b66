from dungeonlog import new_game


def test_the_towers_stand_in_the_corners_of_the_views_board():
    state = new_game("dungeonquest", 2).view(0)["state"]

    towers = {(c["cell"]["x"], c["cell"]["y"]) for c in state["chambers"] if c["kind"] == "tower"}

    assert towers == {(x, y) for x in (0, state["width"] - 1) for y in (0, state["height"] - 1)}
