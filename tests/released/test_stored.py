"""What users stored with a release opens whole. These guard against change, and prove no rule."""

import gzip
import json
from random import Random

import msgspec

import dungeonlog
from dungeonlog.core.engine.runtime.registry import find_ruleset
from tests.support.server import Game, ok
from tests.support.wire import eventually


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def as_then(now, then):
    """Today's value without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(value, then[name]) for name, value in now.items() if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def assert_holds(verdict):
    assert verdict["ok"] or verdict["cause"] == "rules_changed", verdict


def test_every_replay_loads_is_told_and_verifies_unless_a_rule_was_corrected(release):
    paths = sorted((release / "replays").iterdir())

    assert len(paths) > 9
    for path in paths:
        assert_holds(dungeonlog.verify(path))
        assert len(dungeonlog.load(path).events("referee")) == len(read(path)["events"])


def test_every_golden_game_passes_through_the_same_states(release):
    for name, states in read(release / "states.json.gz").items():
        game = dungeonlog.load(release / "replays" / name)

        for version, state in states.items():
            assert as_then(game.view("referee", int(version))["state"], state) == state, name


def test_no_built_in_pack_has_changed(release):
    for name, packs in read(release / "packs.json.gz").items():
        today = json.loads(msgspec.json.encode(find_ruleset(name).packs))

        assert as_then(today, packs) == packs


def test_a_data_folder_opens_whole_and_its_games_play_on(release, reopened, tmp_path):
    games = read(release / "games.json.gz")
    for stored in games:
        tokens, then = stored["tokens"], stored["view"]
        seats = [{"seat": seat, "token": tokens[str(seat)]} for seat in (0, 1)]
        game = Game(reopened, {"game": then, "seats": seats, "referee_token": tokens["referee"]})
        if "rules_changed" in then and then["result"]:
            played_by = next(e for e in game.events() if e["type"] == "started")["rules_version"]
            then["rules_changed"] = find_ruleset(then["ruleset"]).rules_version > played_by

        assert as_then(game.view("referee", version=then["version"]), then) == then
        if stored["kind"] == "unfinished":
            last = stored["last"]
            repeated = ok(game.post("/actions", last["seat"], key="last", **last["body"]))
            assert repeated["event"]["hash"] == last["hash"]
            report = f"/v1/reports/{stored['report']}/replay"
            assert (
                ok(reopened.http.get(report, headers=game.headers("operator")))["head"]
                == last["hash"]
            )
            game.step(Random(0))
            for seat in (0, 1):
                ok(game.post("/resign", seat, bot="greedy"))
        eventually(lambda game=game: game.view()["result"])
        (tmp_path / "game.json").write_bytes(game.get("/replay").content)
        assert_holds(dungeonlog.verify(tmp_path / "game.json"))

    record = ok(reopened.http.get("/v1/players/ann", params={"wait": "true"}))["record"]
    assert (record["live"], sum(record.values())) == (0, len(games))
