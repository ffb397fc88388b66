"""The example app, as a club and its members would use it."""

import re
import subprocess
import sys

from tests.support.apps import App
from tests.support.server import ROOT, Game, Server, environment, ok, refused


def test_it_creates_notifies_plays_forced_moves_ranks_and_erases(tmp_path):
    with Server(tmp_path / "data", "--webhook-networks", "127.0.0.1") as server:
        app = App(server)
        with subprocess.Popen(
            ["timeout", "120", sys.executable, ROOT / "docs/examples/club.py", server.url, app.key],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment(no_proxy="*"),
        ) as club:
            heard = []

            def hear(pattern):
                while not (found := next(filter(None, (re.search(pattern, h) for h in heard)), 0)):
                    heard.append(club.stdout.readline())
                    assert heard[-1], heard
                heard.remove(found.string)
                return found

            def type_in(line):
                print(line, file=club.stdin, flush=True)

            type_in("game dungeon-noob ann bob")
            invited = [hear(rf"to {who}: .*/(\w+) with the token (\S+)") for who in ("ann", "bob")]
            game = Game(
                server, {"game": {"id": invited[0][1], "ruleset": "dungeon-noob"}, "seats": []}
            )
            game.tokens |= {"ann": invited[0][2], "bob": invited[1][2]}
            for _ in range(2):
                member = hear(r"to (\w+): it is your turn")[1]
                ok(game.act(member, {"type": "choose_hero", "hero": "elf"}))
            hear("it is your turn")

            forced = game.events()[4]
            assert (forced["action"], forced["actor"]) == ({"type": "roll"}, "app")
            ok(game.post("/resign", "bob"))
            type_in("standings")
            hear("ann has won 1 of 1")
            type_in("game chess ann bob")
            hear("no such route")
            type_in("erase bob")
            hear(r"bob is erased from 1 game")
            refused(game.get("", "bob"), 401, "bad_token")

        assert club.returncode == 0
        assert ok(app.get("/v1/webhooks")) == {"webhooks": []}
