"""kill -9 during concurrent play. `make drill` runs it 20 times over."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import httpx

from dungeonlog.core.engine.runtime.registry import installed_rulesets
from tests.support.server import dungeonlog, ok

KILLS = int(os.environ.get("DRILL_KILLS", "3"))
PLAYERS = 8


class Player:
    """Plays game after game, and keeps every answer that it got."""

    def __init__(self, server, number):
        self.server, self.rng = server, Random(number)
        self.ruleset = installed_rulesets()[number % len(installed_rulesets())]
        self.keys = (f"key {n}" for n in count())
        self.game = self.unanswered = None
        self.answered = []

    def play(self, progress):
        try:
            while True:
                self.step()
                progress.release()
        except httpx.TransportError:
            return

    def step(self):
        if self.game is None or self.game.view()["result"]:
            self.game = self.server.create(self.ruleset.id, self.ruleset.seats[-1])
        seat = self.game.view()["to_act"][0]
        view = self.game.view(seat)
        action = self.rng.choice(view["actions"])
        self.unanswered = (self.game, seat, action, view["version"], next(self.keys))
        self.settle()

    def settle(self):
        if self.unanswered:
            self.answered.append((self.unanswered, send(*self.unanswered)))
            self.unanswered = None


def send(game, seat, action, version, key):
    answer = ok(game.act(seat, action, at=version, key=key))
    assert answer["event"]["version"] == version + 1
    return answer


def test_no_acknowledged_action_is_lost_or_doubled(own_server):
    rng = Random(0)
    players = [Player(own_server, number) for number in range(PLAYERS)]
    for _ in range(KILLS):
        progress = threading.Semaphore(0)
        with ThreadPoolExecutor(PLAYERS) as pool:
            playing = [pool.submit(player.play, progress) for player in players]
            moved = all(progress.acquire(timeout=60) for _ in range(rng.randint(30, 150)))
            own_server.process.kill()
        assert [future.result() for future in playing] == [None] * PLAYERS
        assert moved
        own_server.restart()

        for player in players:
            logs = {game: game.events() for game in {sent[0] for sent, _ in player.answered}}
            for (game, *_), answer in player.answered:
                assert logs[game][answer["event"]["version"] - 1]["hash"] == answer["event"]["hash"]
            for sent, answer in player.answered[-3:]:
                assert send(*sent) == answer
            player.settle()
        assert dungeonlog("check", "--data", own_server.data).returncode == 0
    print(f"{sum(len(p.answered) for p in players)} acknowledged actions survived {KILLS} kills")
