"""Whatever a replay holds, `import` stores a sound game, or says why not and stores nothing."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing

from dungeonlog.api.cli.terminal import FINE
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.table.model.events import App
from tests.fuzz.cases import Cases
from tests.fuzz.mangling import by_name, copied, mangle, mangled_bytes
from tests.fuzz.test_replays import eventful, seal_anew
from tests.support.cli import run_cli


def mangled(sound, likes, rng):
    """The whole game, as only a finished one is imported."""
    document = copied(sound)
    if (how := rng.random()) < 0.1:
        return mangled_bytes(json.dumps(document).encode(), rng)
    if how < 0.25:
        mangle(document.get("texts") or document, likes, rng)
    else:
        # The first event has most of what the store indexes.
        mangle(rng.choice([document["events"][0], rng.choice(document["events"])]), likes, rng)
        seal_anew(document)
    return json.dumps(document).encode()


def rows(data):
    with closing(sqlite3.connect(data / "log.sqlite")) as database:
        return list(database.iterdump())


def test_a_mangled_replay_is_imported_whole_or_not_at_all(ruleset, tmp_path):
    sources = [
        eventful(ruleset, plain=True),
        eventful(ruleset, app=App("0" * 16, "Club"), tags=("cup",)),
    ]
    likes, verdicts = [by_name(source) for source in sources], Counter()
    empty, data = tmp_path / "empty", tmp_path / "data"
    open_log(empty, create=True).close()

    for rng in (cases := Cases(f"import {ruleset.id}", 6, tmp_path)):
        place = rng.randrange(len(sources))
        cases.path.write_bytes(mangled(sources[place], likes[place], rng))
        shutil.rmtree(data, ignore_errors=True)
        shutil.copytree(empty, data)
        with cases.watching("import"):
            done = run_cli("import", cases.path, "--data", data, "--json")
            verdicts[done.returncode] += 1
            assert done.stdout, done.stderr
            if done.returncode == FINE:
                checked = run_cli("check", "--data", data)
                assert checked.returncode == FINE, checked.stdout + checked.stderr
            else:
                (why,) = json.loads(done.stdout)["refused"]
                assert cases.path.name in why
                assert rows(data) == rows(empty)

    print(ruleset.id, sorted(verdicts.items()))
    assert verdicts[FINE] and verdicts.total() > verdicts[FINE], "the cases reach too little"
