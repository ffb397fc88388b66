"""Plays each game against the server's bot, through the generated client and nothing else."""

import json
import sys
import time
from importlib import import_module
from random import Random

from dungeonlog_client import AuthenticatedClient, Client, models

SEATS = [models.NewSeat(name="Ann"), models.NewSeat(name="Bot", bot="greedy")]


def call(game, operation, *args, **more):
    """The parsed answer, which must have lost nothing of what the server sent."""
    package = game.replace("-", "_")
    module = import_module(f"dungeonlog_client.api.{package}.{package}_{operation}")
    response = module.sync_detailed(*args, **more)
    assert response.parsed.to_dict() == json.loads(response.content), (game, operation)
    if isinstance(response.parsed, models.Problem):
        # The bot may get its move in first.
        assert response.parsed.code in (models.Code.STALE_VERSION, models.Code.GAME_FINISHED)
    return response.parsed


def play(url, game, new_game, action_request):
    rng, played = Random(0), 0
    with Client(url) as anyone:
        call(game, "get_ruleset", client=anyone)
        created = call(game, "create_game", client=anyone, body=new_game)
    table = created.game.id
    with AuthenticatedClient(url, token=created.seats[0].token) as ann:
        while not (view := call(game, "get_game", table, client=ann)).result:
            if 0 not in view.to_act:
                time.sleep(0.01)
                continue
            body = action_request(expected_version=view.version, action=rng.choice(view.actions))
            answer = call(game, "post_action", table, client=ann, body=body)
            played += not isinstance(answer, models.Problem)
        call(game, "list_events", table, client=ann)
        call(game, "get_audit", table, view.version, client=ann)
        assert call(game, "get_replay", table, client=ann).head == view.head
    assert played
    print(game, view.status, "after", played, "actions")


def main(url):
    fighter = models.DungeonFighterNewGame(seats=SEATS, seed="clients")
    play(url, "dungeon-fighter", fighter, models.DungeonFighterActionRequest)
    short = models.DungeonNoobOptions(max_rounds=8)
    noob = models.DungeonNoobNewGame(seats=SEATS, seed="clients", options=short)
    play(url, "dungeon-noob", noob, models.DungeonNoobActionRequest)
    quest = models.DungeonquestNewGame(seats=SEATS, seed="clients")
    play(url, "dungeonquest", quest, models.DungeonquestActionRequest)


if __name__ == "__main__":
    main(sys.argv[1])
