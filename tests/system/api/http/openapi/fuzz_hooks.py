"""Points schemathesis at real games, in the state that each operation needs, with real tokens.

Most of the well-formed requests are completed from the game. All others go as they were generated.
"""

import json
import os
from functools import cache
from pathlib import Path
from random import Random

import httpx
import msgspec
import schemathesis

from dungeonlog.core.engine.runtime.registry import find_ruleset
from tests.support.apps import App, bearer
from tests.support.server import OPERATOR_KEY, Server, ok

RNG = Random(0)


class Running(Server):
    def __init__(self, url):
        self.http = httpx.Client(base_url=url, trust_env=False)


SERVER = Running(os.environ["FUZZ_URL"])


@cache
def set_up_draws(ruleset):
    game, draws = SERVER.create(ruleset, chance="reported"), []
    while asked := game.post("/start", 0, draws=draws).json().get("draw"):
        draws.append(RNG.choice(asked["outcomes"])["value"])
    return draws


def a_correction(game):
    form = RNG.choice(game.view("referee")["corrections"])
    answers = {
        one["field"]: RNG.choice(one["answers"])["value"] if one["answers"] else one["least"]
        for one in form["questions"]
    }
    return {"type": form["type"], **answers}


@cache
def stage(ruleset, route):
    """A game, with the role, path version and fields under which the route succeeds in it.

    Most cases are refused or only read, so it serves until one changes something.
    """
    if route == "claims":
        game = SERVER.create(ruleset, [{"name": "Ann", "invite": True}, {"name": "Bob"}])
        return game, None, None, {"invite": game.created["seats"][0]["invite"]}
    if route == "check-in":
        return SERVER.create(ruleset, check_in=True), 0, None, {"seat": None}
    if route == "start":
        return SERVER.create(ruleset, chance="reported"), 0, None, {"draws": set_up_draws(ruleset)}
    if route == "join":
        return SERVER.create(ruleset, [{"name": "Ann"}, {"open": True}]), "referee", None, {}
    clock = {"seconds": 600, "on_expiry": "nothing"}
    game = SERVER.create(ruleset, seed="fuzz", clock=clock)
    game.step(RNG)
    match route:
        case "actions":
            seat = game.view()["to_act"][0]
            action = game.view(seat)["actions"][0]
            return (
                game,
                seat,
                None,
                {"expected_version": 3, "action": action, "seat": None, "draws": []},
            )
        case "votes":
            ok(game.post("/undos", 0, expected_version=3, to_version=2, chance="fresh"))
            return game, 1, 4, {}
        case "corrections":
            correction = {"correction": a_correction(game), "reason": "So", "draws": []}
            return game, "referee", None, {"expected_version": 3, **correction}
        case "resume":
            ok(game.post("/pause", "referee"))
        case "rematch":
            ok(game.post("/abort", "referee"))
        case "refusal":
            ok(game.post("/abort", "referee"))
            ok(game.post("/rematch", 1))
        case "ruling" | "withdrawal":
            ok(game.post("/disputes", 0, version=3, claim="No"))
            ruling = {"verdict": "upheld", "reason": "So", "to_version": 2, "expected_version": 4}
            return (game, "referee", 4, ruling) if route == "ruling" else (game, 0, 4, {})
    who = 0 if route in ("disputes", "resign", "undos", "rematch", "refusal") else "referee"
    fields = {
        "undos": {"expected_version": 3, "to_version": 2},
        "preview": {"to_version": 2},
        "disputes": {"version": 3},
        "resign": {"bot": None, "draws": []},
        "tokens": {"seat": 0},
        "time": {"seat": 0, "seconds": 5},
        "forfeits": {"seat": 0, "reason": "So", "draws": []},
        "adjudication": {"winners": [0], "reason": "So", "scores": [1, 0]},
        "notes": {"version": 3},
        "erasures": {"seat": 0, "version": None},
        "receipt": {"version": 2},
        "{id}": {"version": 2, "seat": 0},
    }
    return game, who, 3, fields.get(route, {})


def a_report():
    if RNG.random() < 0.5:
        return SERVER.create("faulty").act(0, "gamble").json()["report"]
    return ok(SERVER.create().post("/reports", 0, description="Odd."), 201)["id"]


@schemathesis.hook
def before_call(context, case, kwargs):
    parts = case.operation.path.split("/")
    positive = case.meta is not None and case.meta.generation.mode.is_positive
    if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
        # No webhook may lead off this server. A body that was malformed stays so, by its length.
        path = "healthz" if positive else "x" * 2_000
        case.body = case.body | {"url": f"{os.environ['FUZZ_URL']}/{path}"}
    if positive and "Idempotency-Key" in (case.headers or {}) and "{id}" not in parts:
        # The operator's key is the same for every case, and generated keys often are too.
        case.headers["Idempotency-Key"] = RNG.randbytes(16).hex()
    # A stream never ends, so only its refusals can be fuzzed.
    if parts[-2:] == ["feed", "stream"]:
        case.headers.pop("Authorization", None)
    elif parts[-1] == "stream":
        case.path_parameters["id"] = "0"
    elif parts[1] == "v1" and parts[2] in ("players", "player-tokens", "feed", "webhooks"):
        app = App(SERVER)
        # So that a request for the feed has nothing to wait for.
        app.create("ann", "bob")
        case.headers["Authorization"] = f"Bearer {app.key}"
        if parts[2] == "feed" and case.query and positive:
            case.query = {k: v for k, v in case.query.items() if k not in ("after", "types")}
        if "{webhook}" in parts and positive:
            made = app.post("/v1/webhooks", url=f"{os.environ['FUZZ_URL']}/healthz")
            case.path_parameters["webhook"] = ok(made, 201)["id"]
    elif "packs" in parts:
        case.headers["Authorization"] = f"Bearer {OPERATOR_KEY}"
        ruleset = find_ruleset(parts[2])
        pack = json.loads(msgspec.json.encode(ruleset.packs[ruleset.default_pack]))
        if positive and "{pack}" in parts:
            stored = SERVER.http.post("/".join(parts[:-1]), json=pack, headers=bearer(OPERATOR_KEY))
            case.path_parameters["pack"] = ok(stored, 201)["id"]
        elif positive and case.method.upper() == "POST" and RNG.random() < 0.3:
            case.body = pack
    elif parts[1] == "v1" and parts[2] in ("games", "disputes", "apps", "stats", "results"):
        if parts[2] == "results" and case.query and positive and RNG.random() < 0.8:
            case.query = {k: v for k, v in case.query.items() if k in ("tag", "format", "limit")}
        if "{app}" in parts and positive and RNG.random() < 0.8:
            case.path_parameters["app"] = App(SERVER).id
        case.headers["Authorization"] = f"Bearer {OPERATOR_KEY}"
        if parts[2] == "stats" and positive and RNG.random() < 0.8:
            case.path_parameters["ruleset"] = "showdown"
    elif parts[1:3] == ["v1", "reports"] or parts[1] == "metrics":
        case.headers["Authorization"] = f"Bearer {OPERATOR_KEY}"
        if "{report}" in parts and positive and RNG.random() < 0.8:
            case.path_parameters["report"] = a_report()
    elif parts[-1] == "games" and positive and RNG.random() < 0.5:
        case.body = {"seats": [{"name": "Ann"}, {"name": "Bob"}], "referee": {"name": "Ref"}}
    elif "{id}" in parts and "stateful" in str(case.meta and case.meta.phase.name).lower():
        case.headers["Authorization"] = f"Bearer {OPERATOR_KEY}"
    elif "{id}" in parts:
        game, who, version, fields = stage(parts[2], parts[-1])
        case.path_parameters["id"] = game.id
        case.headers.pop("Authorization", None)
        case.headers.update(game.headers(who))
        if positive and RNG.random() < 0.8:
            if "version" in case.path_parameters:
                case.path_parameters["version"] = version
            if case.method.upper() == "GET":
                case.query = (case.query or {}) | fields
            elif isinstance(case.body, dict):
                case.body = case.body | fields


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code < 400 and case.method.upper() != "GET":
        stage.cache_clear()
    if not case.operation.path.endswith("/stream"):
        with Path("answers.jsonl").open("a") as answers:
            print(json.dumps([case.operation.label, response.status_code]), file=answers)
