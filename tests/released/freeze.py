"""Adds the fixtures of a release: `python -m tests.released.freeze`. They never change again."""

import gzip
import json
import shutil
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from random import Random

import msgspec

from dungeonlog.api.http.openapi.files import built_in_rulesets
from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.table.views.game import show_state
from dungeonlog.replays.format.file import encode_replay, replay_of
from tests.released.surface import command_line, python_names
from tests.support.apps import App
from tests.support.receiver import LOOPBACK
from tests.support.server import ROOT, Server, dungeonlog, ok
from tests.support.sitting import random_game

SEATS = [{"name": "Ann", "player": "ann"}, {"name": "Böb ☃", "player": "bob"}]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    document = content if isinstance(content, bytes) else msgspec.json.encode(content)
    path.write_bytes(gzip.compress(document, mtime=0))


def steps(game, count):
    rng = Random(count)
    for _ in range(count):
        game.step(rng, "greedy")
    return game


def quarrelsome(server, ruleset):
    """A finished game on a custom pack, with every kind of undo and dispute."""
    pack = msgspec.to_builtins(ruleset.packs[ruleset.default_pack]) | {"id": "house-rules"}
    game = server.create(ruleset.id, [SEATS[0], SEATS[1] | {"invite": True}], content=pack)
    claim = {"invite": game.created["seats"][1]["invite"], "entropy": "a stone's throw"}
    game.tokens[1] = ok(game.post("/claims", **claim))["token"]
    for chance in ("keep", "fresh"):
        now = steps(game, 4).version
        undo = {"expected_version": now, "to_version": now - 3, "chance": chance, "entropy": "x"}
        asked = ok(game.post("/undos", 0, **undo))["event"]["version"]
        ok(game.post(f"/undos/{asked}/votes", 1, approve=True, entropy="y"))
    now = steps(game, 3).version
    ok(game.post("/disputes", 0, version=now, claim="A slip"))
    ok(game.post(f"/disputes/{now + 1}/withdrawal", 0))
    ok(game.post("/disputes", 1, version=now, claim="Out of turn"))
    ruling = {"verdict": "upheld", "reason": "So it was", "to_version": now - 1}
    ok(game.post(f"/disputes/{now + 3}/ruling", "referee", **ruling))
    game.tokens[0] = ok(game.post("/tokens", "referee", seat=0))["token"]
    return game.finish(bot="greedy")


def timed_out(server, ruleset):
    game = server.create(ruleset.id, SEATS, clock={"seconds": 1, "on_expiry": "bot"})
    ok(game.post("/resign", 1, bot="random"))
    while "timed_out" not in [event["type"] for event in game.events()]:
        time.sleep(0.1)
    ok(game.post("/abort", "referee", reason="Nobody is here"))
    return game


def unfinished(server, ruleset):
    """With a bug report, and a last action whose key must still be honoured."""
    game = steps(server.create(ruleset.id, SEATS, visibility="public"), 12)
    seat = game.view()["to_act"][0]
    body = {"expected_version": game.version, "action": game.view(seat)["actions"][0]}
    answer = ok(game.post("/actions", seat, key="last", **body))
    report = ok(game.post("/reports", 0, description="Something is odd"), 201)["id"]
    about = {"last": {"seat": seat, "body": body, "hash": answer["event"]["hash"]}}
    return game, about | {"report": report}


def club(server):
    """An app with an erased player, a stored pack, a webhook and a paused game."""
    app, ruleset = App(server), built_in_rulesets()[0]
    pack = msgspec.to_builtins(ruleset.packs[ruleset.default_pack]) | {"id": "club-rules"}
    ok(app.post(f"/v1/{ruleset.id}/packs", **pack), 201)
    clock = {"seconds": 30 * 86_400, "bank": 60, "on_expiry": "bot_turn"}
    setup = {"ruleset": ruleset.id, "content": "club-rules", "tags": ["cup"], "clock": clock}
    paused, adjudicated = (steps(app.create("ann", "zoe", **setup), 6) for _ in range(2))
    for game in (paused, adjudicated):
        ok(game.post("/time", "app", seat=0, seconds=60))
        ok(game.post("/notes", "app", text="Slow play", version=3))
    ok(paused.post("/pause", "app", reason="Lunch"))
    ok(adjudicated.post("/forfeits", "app", seat=1, reason="Coaching"))
    if not adjudicated.view()["result"]:
        ok(adjudicated.post("/adjudication", "app", winners=[0], reason="Time is called"))
    ok(app.delete("/v1/players/zoe"))
    return {
        "key": app.key,
        "player token": app.token("ann"),
        "ruleset": ruleset.id,
        "paused": paused.view("app"),
        "receipt": ok(paused.get("/receipt"))["receipt"],
        "replay": ok(adjudicated.get("/replay", "app")),
        "feed": ok(app.get("/v1/feed")),
        "webhook": ok(app.post("/v1/webhooks", url="http://127.0.0.1:9/turns"), 201)["id"],
    }


def evening(server, scratch):
    """Games that wait for a check-in or a rematch, one at a real table, and an imported one."""
    seats = [{"name": "Cy"}, {"name": "Di"}]
    waiting = server.create("dungeon-noob", seats, check_in=True)
    ok(waiting.post("/check-in", 0, entropy="Cy is here"))

    reported = server.create("dungeonquest", seats, chance="reported")
    draws = ["gherinn", "tatianna", 5, 2, "rune/passing", "rune/warding"]
    ok(reported.post("/start", 0, draws=draws))
    for seat, x in enumerate((0, 12)):
        ok(reported.act(0, {"type": "choose_tower", "cell": {"x": x, "y": 0}}, seat=seat))
    handicap = {"correction": {"type": "set_life", "seat": 1, "life": 3}, "reason": "A handicap"}
    ok(reported.post("/corrections", 1, expected_version=reported.version, **handicap))
    code = ok(reported.post("/device-links", 1))["code"]
    reported.tokens[1] = ok(reported.post("/claims", invite=code))["token"]
    write(scratch / "reported.json.gz", reported.get("/replay", "referee").content)

    finished = steps(server.create("dungeon-noob", seats), 4)
    ok(finished.post("/resign", 1))
    ok(finished.post("/rematch", 0, entropy="again"))

    with Server(scratch / "elsewhere", PYTHONPATH="") as other:
        guest = steps(other.create("dungeon-noob", seats), 4)
        ok(guest.post("/resign", 1))
        (scratch / "guest.json").write_bytes(guest.get("/replay").content)
    assert dungeonlog("import", scratch / "guest.json", "--data", scratch / "data").returncode == 0
    guest.server = server

    games = {"waiting": waiting, "reported": reported, "finished": finished, "imported": guest}
    return {
        kind: {"tokens": [game.tokens[0], game.tokens[1]], "view": game.view("operator")}
        for kind, game in games.items()
    }


def freeze_store(folder, scratch):
    games = []

    def note(kind, game, **more):
        places = {str(place): game.tokens[place] for place in (0, 1, "referee")}
        games.append({"kind": kind, "tokens": places, "view": game.view("referee"), **more})

    with Server(scratch / "data", *LOOPBACK, PYTHONPATH="") as server:
        for ruleset in built_in_rulesets():
            for make in (quarrelsome, timed_out):
                note(make.__name__, game := make(server, ruleset))
                name = f"{ruleset.id}-{make.__name__}.json.gz"
                write(folder / "replays" / name, game.get("/replay").content)
            game, about = unfinished(server, ruleset)
            note("unfinished", game, **about)
            live = game.get("/replay", "referee").content
            write(folder / "replays" / f"{ruleset.id}-unfinished.json.gz", live)
        write(folder / "club.json.gz", about_club := club(server))
        write(folder / "replays" / "erased.json.gz", about_club["replay"])
        write(folder / "evening.json.gz", evening(server, scratch))
        shutil.move(scratch / "reported.json.gz", folder / "replays")
        clock = {"seconds": 5, "on_expiry": "resign"}
        note("overdue", server.create("dungeon-noob", SEATS, clock=clock))
        ok(server.http.get("/v1/games", params={"wait": "true"}))
        server.process.terminate()
        server.process.wait()
    assert dungeonlog("check", "--data", scratch / "data").returncode == 0
    for path in (scratch / "data").iterdir():
        write(folder / "data" / f"{path.name}.gz", path.read_bytes())
    write(folder / "games.json.gz", games)


def kinds_in(history):
    for event in map(history.event, range(1, history.table.version + 1)):
        for fact in getattr(event, "facts", ()):
            yield type_of(fact)
            yield from (f"step {type_of(step)}" for step in getattr(fact, "agenda", ()))


def freeze_goldens(folder):
    """Short games that between them hold every kind of fact and step that 150 games do."""
    states = {}
    for ruleset in built_in_rulesets():
        histories = [random_game(ruleset, seed)[0].history for seed in range(150)]
        unseen = {history: set(kinds_in(history)) for history in histories}
        while any(unseen.values()):
            best = max(unseen, key=lambda history: len(unseen[history]) / (100 + len(history.json)))
            unseen = {history: kinds - unseen[best] for history, kinds in unseen.items()}
            name, last = f"{ruleset.id}-{histories.index(best)}.json.gz", best.table.version
            write(folder / "replays" / name, encode_replay(replay_of(best)))
            states[name] = {
                v: show_state(best.at(v), ALL_SEEING) for v in (*range(2, last, 20), last)
            }
    write(folder / "states.json.gz", states)


if __name__ == "__main__":
    release = Path(__file__).with_name(version("dungeonlog"))
    if release.exists():
        raise SystemExit(f"{release.name} is frozen already. Raise the version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as temporary:
        draft = Path(temporary, "release")
        freeze_store(draft, Path(temporary))
        freeze_goldens(draft)
        write(draft / "openapi.json.gz", (ROOT / "openapi/openapi.json").read_bytes())
        write(draft / "packs.json.gz", {rules.id: rules.packs for rules in built_in_rulesets()})
        surface = {"command line": command_line(), "python": python_names()}
        (draft / "surface.json").write_text(json.dumps(surface, indent=1, sort_keys=True) + "\n")
        shutil.move(draft, release)
