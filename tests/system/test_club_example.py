"""The example app, as a club and its members would use it."""

import re
import subprocess
import sys

from dungeonlog_client import Client

from tests.support.apps import App
from tests.support.server import ROOT, environment

MEMBERS = ("ann", "bob", "cy", "di")


def test_it_pairs_winners_announces_turns_rates_and_erases(server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    script = [sys.executable, ROOT / "docs/examples/club.py"]
    with (
        Client(server.url) as client,
        subprocess.Popen(
            ["timeout", "120", *script, server.url, App(server).key, "dungeon-noob", *MEMBERS],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=tmp_path,
            env=environment(),
        ) as club,
    ):
        heard = []

        def hear(pattern):
            while not (found := next(filter(None, (re.search(pattern, h) for h in heard)), 0)):
                heard.append(club.stdout.readline())
                assert heard[-1], heard
            heard.remove(found.string)
            return found

        def type_in(line):
            print(line, file=club.stdin, flush=True)

        def new_round():
            type_in("round")
            sent = {who: hear(rf"to {who}: open (\w+) with the token (\S+)") for who in MEMBERS}
            return {who: client.open("dungeon-noob", m[1], token=m[2]) for who, m in sent.items()}

        tables = new_round()
        assert tables["ann"].view["id"] == tables["bob"].view["id"]
        hear(f"it is your turn in {tables['ann'].view['id']}")
        type_in("round")
        hear("not over")
        tables["bob"].resign()
        tables["cy"].resign()

        tables = new_round()
        assert tables["ann"].view["id"] == tables["di"].view["id"]
        tables["ann"].resign()
        tables["cy"].resign()

        type_in("standings")
        # Everyone begins at 25.
        assert float(hear(r"1\. di: 2, rated (\S+)")[1]) > 25
        assert float(hear(r"4\. cy: 0, rated (\S+)")[1]) < 25
        type_in("erase bob")
        hear(r"bob is erased from 2 game")

    assert club.returncode == 0
    assert (tmp_path / "club.cursor").read_text()
