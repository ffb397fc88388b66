"""A marker is planted in every kind of personal text, erased, and searched for everywhere."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psycopg
import pytest

from tests.api.http.routes.test_erasures import MARKER, OPERATOR, in_files, in_redis
from tests.support.apps import App
from tests.support.cli import run_cli
from tests.support.databases import TABLES_OF_FORMAT_3
from tests.support.server import ROOT, Game, Server, dungeonlog, ok
from tests.support.streams import stream


def planted(server):
    """A live game in which seat 0 and the referee wrote every kind of text, and its requests."""
    seats = [{"name": f"{MARKER} invited", "player": f"{MARKER}/label", "invite": True}]
    seats += [{"name": "Bob", "player": "bob"}, {"name": "Cat"}]
    game = server.create(seats=seats, referee={"name": f"{MARKER} ref"}, visibility="public")
    sent = []

    def post(route, who, **body):
        sent.append((route, who, f"key {len(sent)}", body))
        answer = game.post(route, who, key=sent[-1][2], **body)
        return answer.raise_for_status().json()

    invite = game.created["seats"][0]["invite"]
    game.tokens[0] = post("/claims", None, invite=invite, name=f"{MARKER} Ann", entropy=MARKER)[
        "token"
    ]
    post("/actions", 0, expected_version=3, action={"type": "gamble"})
    post(
        "/undos",
        0,
        expected_version=4,
        to_version=3,
        reason=MARKER * 600,
        chance="fresh",
        entropy=MARKER,
    )
    ok(game.post("/undos/5/votes", 2, approve=True))
    post("/undos/5/votes", 1, approve=True, entropy=MARKER)
    post("/disputes", 0, version=4, claim=f"{MARKER} claim")
    post("/disputes/9/ruling", "referee", verdict="upheld", reason=f"{MARKER} ruling", to_version=4)
    game.tokens[2] = post("/tokens", "referee", seat=2, reason=f"{MARKER} lost")["token"]
    post("/abort", "referee", reason=f"{MARKER} abort")
    post("/undos", "referee", expected_version=13, to_version=3, reason=f"{MARKER} reopened")
    for who in (0, "referee"):
        post("/reports", who, description=f"{MARKER} report")
    post("/disputes", 0, version=4, claim=f"{MARKER} still open")
    return game, sent


def answers(game, sent):
    """Of every route that reads, for every role, and of each request again."""
    http, version = game.server.http, game.version
    for who in (None, 0, 1, "referee", "operator"):
        yield from (game.get(route, who).text for route in ("/events", "/replay", "/receipt"))
        yield game.get("/undos/preview", who, to_version=4).text
        for old in range(1, version + 1) if who in (0, "operator") else [version]:
            yield game.get("", who, version=old, labels="true").text
            yield (
                game.get("/board.svg", who, version=old).text + game.get(f"/audit/{old}", who).text
            )
    with stream(game, 0) as messages:
        yield json.dumps([next(messages) for _ in range(version)])
    for route, who, key, body in sent:
        yield game.post(route, who, key=key, **body).raise_for_status().text
    for path in ("games", "disputes", "players/bob", "stats/showdown"):
        yield json.dumps(ok(http.get(f"/v1/{path}?wait=true", headers=OPERATOR)))
    for report in ok(http.get("/v1/reports", headers=OPERATOR))["reports"]:
        yield (
            json.dumps(report)
            + http.get(f"/v1/reports/{report['id']}/replay", headers=OPERATOR).text
        )


def in_postgres(url):
    with psycopg.connect(url) as database:
        tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        rows = [
            database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables.fetchall()
        ]
    return MARKER in repr(rows)


@pytest.mark.parametrize("store", ["sqlite", "postgres and redis"])
def test_an_erasure_leaves_nothing_anywhere(request, tmp_path, store):
    data, backup, flags, elsewhere = tmp_path / "data", tmp_path / "backup", (), list
    if store != "sqlite":
        url, redis = (
            request.getfixturevalue("postgres").new_database(),
            request.getfixturevalue("own_redis"),
        )
        flags, elsewhere = (
            ("--postgres", url, "--redis", redis.url),
            lambda: [in_postgres(url), in_redis(redis)],
        )

    def run(*command):
        done = dungeonlog(*command, "--data", data, *flags)
        assert done.returncode == 0, done
        return done.stdout

    with (
        Server(data, *flags) as server,
        Server(data, *flags, "--no-projections", "--poll-seconds", "999") as second,
    ):
        game, sent = planted(server)
        cached = Game(second, game.created)
        cached.tokens = game.tokens
        receipts = [event["hash"] for event in cached.events()]
        signed = ok(game.get("/receipt"))["receipt"]
        run("backup", "--out", backup)
        assert sum(MARKER in answer for answer in answers(game, sent)) > 80
        assert in_files(backup) and all(elsewhere()) and bool(in_files(data)) == (store == "sqlite")

        erased = server.http.delete(f"/v1/players/{MARKER}/label", headers=OPERATOR)
        assert ok(erased) == {"games": 1, "not_erasable": []}
        ok(game.post("/erasures", "referee"))

        for process in (cached, game):
            assert [answer for answer in answers(process, sent) if MARKER in answer] == []
        record = ok(server.http.get(f"/v1/players/{MARKER}/label", headers=OPERATOR))
        assert (set(record["record"].values()), record["games"]) == ({0}, [])
        run("backup", "--out", backup)
        assert MARKER not in run("export", game.id) + server.errors.read_text()
        assert (in_files(data), in_files(backup), any(elsewhere())) == ([], [], False)

        ok(game.post("/disputes/15/withdrawal", 0))
        assert cached.finish().view()["seats"][0] == {
            "seat": 0,
            "name": "Player 1",
            "invited": True,
        }
        (tmp_path / "game.json").write_bytes(game.get("/replay").content)
        (tmp_path / "keys.json").write_bytes(server.http.get("/.well-known/jwks.json").content)
    proofs = [f"--head={head}" for head in receipts] + ["--receipt", signed, "--keys", "keys.json"]
    verdict = json.loads(run_cli("verify", "game.json", "--json", *proofs, cwd=tmp_path).stdout)
    assert (verdict["ok"], verdict["withheld"]) == (True, 0)
    assert "0 failing" in run("check")


def test_erasing_a_player_is_repeated_after_a_crash(own_server):
    seats = [{"name": MARKER, "player": "ann"}, {"name": "Bob", "player": "bob"}]
    games = [own_server.create(seats=seats) for _ in range(60)]
    first = min(games, key=lambda game: game.id)
    with ThreadPoolExecutor(1) as thread, stream(first, after=2) as messages:
        thread.submit(own_server.http.delete, "/v1/players/ann", headers=OPERATOR)
        next(messages)
        own_server.process.kill()
    own_server.kill()

    done = run_cli("erase", "--player", "ann", "--data", own_server.data, "--json")

    assert json.loads(done.stdout)["not_erasable"] == []
    assert in_files(own_server.data) == []
    own_server.start()
    assert {(game.version, game.view()["seats"][1]["player"]) for game in games} == {(3, "bob")}


@pytest.mark.parametrize("upgraded", [False, True])
def test_the_documented_clean_up_leaves_nothing_in_postgresqls_files(postgres, tmp_path, upgraded):
    url, label = postgres.new_database(), f"{MARKER}@club.example"
    (clean_up,) = re.findall(
        r"VACUUM FULL [^;`]+", (ROOT / "docs/guides/personal-data.md").read_text()
    )
    with (
        Server(tmp_path / "data", "--postgres", url) as server,
        psycopg.connect(url, autocommit=True) as database,
    ):

        def files():
            database.execute("CHECKPOINT")
            (oid,) = database.execute(
                "SELECT oid FROM pg_database WHERE datname = current_database()"
            ).fetchone()
            paths = (postgres.folder / "data/base" / str(oid)).iterdir()
            # Three bytes turn up by chance in compressed events.
            return [path.name for path in paths if f"{MARKER}@".encode() in path.read_bytes()]

        app = App(server)
        for _ in range(2):
            game = app.create({"name": label, "player": label}, "bob")
            # Too long for its row, even when compressed.
            long = label + "".join(map(chr, Random(0).sample(range(0x4E00, 0x9000), 1_900)))
            ok(game.post("/resign", app.token(label), reason=long))
        if upgraded:
            database.execute(
                "ALTER TABLE personal_texts ALTER text SET STATISTICS -1;"
                "ALTER TABLE player_tokens ALTER player SET STATISTICS -1;"
                f"DROP TABLE {', '.join(TABLES_OF_FORMAT_3)};"
                "COMMENT ON TABLE stored_events IS 'dungeonlog store format 2'"
            )
        database.execute("ANALYZE")
        assert len(files()) == 3 + upgraded, "two tables, the long texts, and the statistics"
        server.restart()

        ok(app.delete("/v1/players", player=label))
        database.execute(clean_up)

        assert label.encode().hex() not in repr(database.execute("TABLE pg_stats").fetchall())
        assert files() == []
