"""A real server process on loopback, and a client for its games."""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import httpx
import msgspec

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.shapes import union

ROOT = Path(__file__).parents[2]
DUNGEONLOG = str(Path(sys.executable).with_name("dungeonlog"))
OPERATOR_KEY = "the-operator-key-of-the-tests"


def environment(**more):
    plugins = os.pathsep.join(str(ROOT / "tests" / name) for name in ("plugin", "faulty_plugin"))
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("DUNGEONLOG_")}
    return inherited | {"PYTHONPATH": plugins, "DUNGEONLOG_OPERATOR_KEY": OPERATOR_KEY} | more


def dungeonlog(*args, cwd=None, program=DUNGEONLOG, **env):
    command = [program, *map(str, args)]
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment(**env), cwd=cwd, timeout=600
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


class BaseServer:
    """What tests ask of a server through its `http`, wherever it runs."""

    def __enter__(self):
        return self

    def metrics(self):
        answer = self.http.get("/metrics", headers={"Authorization": f"Bearer {OPERATOR_KEY}"})
        return answer.raise_for_status().text

    def create(self, ruleset="showdown", seats=2, **body):
        if isinstance(seats, int):
            seats = [{"name": f"Player {seat}"} for seat in range(seats)]
        body = {"seats": seats, "referee": {"name": "Ref"}, **body}
        labelled = any("player" in seat for seat in seats)
        headers = {"Authorization": f"Bearer {OPERATOR_KEY}"} if labelled else {}
        made = self.http.post(f"/v1/{ruleset}/games", json=body, headers=headers)
        return Game(self, ok(made, 201))


class Server(BaseServer):
    def __init__(self, data, *flags, program=DUNGEONLOG, **env):
        self.data = Path(data)
        self.errors = self.data.with_suffix(".stderr")
        self._command = [program, "serve", "--port", "0", "--data", str(data), *flags]
        self._env = env
        self.start()

    def start(self, **env):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                self._command,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                cwd=self.data.parent,
                env=environment(**self._env | env),
            )
        announced = re.search(r"http://\S+", self.process.stdout.readline())
        assert announced, self.errors.read_text()[-3_000:]
        self.url = announced[0]
        # The server closes an idle connection after 5 seconds, perhaps just as it is used again.
        limits = httpx.Limits(max_connections=100, keepalive_expiry=2)
        self.http = httpx.Client(base_url=self.url, timeout=60, limits=limits, trust_env=False)
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.http.close()

    def restart(self, **env):
        self.kill()
        self.start(**env)

    def __exit__(self, *_):
        self.kill()


class Game:
    """`who` is a seat's number, "referee", "operator", None for a spectator, or a token."""

    def __init__(self, server, created):
        self.server = server
        self.created = created
        self.id = created["game"]["id"]
        self.path = f"/v1/{created['game']['ruleset']}/games/{self.id}"
        self.tokens = {seat["seat"]: seat.get("token") for seat in created["seats"]}
        self.tokens |= {"referee": created.get("referee_token"), "operator": OPERATOR_KEY}

    def headers(self, who, key=None):
        token = self.tokens.get(who, who)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return headers | ({"Idempotency-Key": key} if key else {})

    def get(self, route="", who=None, **query):
        return self.server.http.get(self.path + route, params=query, headers=self.headers(who))

    def post(self, route, who=None, *, key=None, **body):
        return self.server.http.post(self.path + route, json=body, headers=self.headers(who, key))

    def view(self, who=None, **query):
        return ok(self.get("", who, **query))

    @property
    def version(self):
        return self.view("operator")["version"]

    def events(self, who=None):
        events, after = [], 0
        while after is not None:
            page = ok(self.get("/events", who, after=after, limit=1000))
            events, after = events + page["events"], page["next"]
        return events

    def act(self, who, action, *, at=None, **more):
        action = {"type": action} if isinstance(action, str) else action
        return self.post(
            "/actions", who, expected_version=at or self.version, action=action, **more
        )

    def step(self, rng, bot=None):
        seat = rng.choice(self.view("operator")["to_act"])
        view = self.view(seat)
        action = choice_of(bot, view, rng) if bot else rng.choice(view["actions"])
        return ok(self.act(seat, action, at=view["version"]))

    def finish(self, seed=0, bot=None):
        rng = Random(seed)
        while not self.step(rng, bot)["game"]["result"]:
            pass
        return self


def choice_of(bot, view, rng):
    """A bot decides from the JSON that the server sent, and from nothing else."""
    ruleset = find_ruleset(view["ruleset"])
    state = msgspec.convert(view["state"], ruleset.view_type)
    actions = msgspec.convert(view["actions"], list[union(ruleset.action_types)])
    return msgspec.to_builtins(ruleset.bot(bot)(state, actions, rng))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()
