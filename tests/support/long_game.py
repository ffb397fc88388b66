from tests.support.server import ok


def create_long_game(server):
    """Its stream, and a page of its events, are far more than a socket's buffers hold."""
    game = server.create("dungeon-noob", seats=4)
    seat = game.view()["to_act"][0]
    action, start = game.view(seat)["actions"][0], game.version
    for version in range(start, start + 400, 2):
        ok(game.act(seat, action, at=version))
        undo = {"expected_version": version + 1, "to_version": start, "reason": "x" * 2000}
        ok(game.post("/undos", "referee", **undo))
    return game
