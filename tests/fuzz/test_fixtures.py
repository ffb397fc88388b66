"""Whatever a fixture holds, the Python library plays it or refuses it."""

import asyncio
import json
from collections import Counter
from contextlib import suppress

import pytest
from dungeonlog_client import AsyncClient, Refusal
from showdown import RULESET

from dungeonlog.core.table.model.events import Clock, Seat
from tests.fuzz.cases import Cases
from tests.fuzz.mangling import by_name, copied, mangle, mangled_bytes
from tests.support.cli import run_cli
from tests.support.sitting import Sitting


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    seats = Seat(0, "Zoë\u2028", False), Seat(1, "Bob", False)
    sitting = Sitting(RULESET, seats, clock=Clock(60, "nothing")).finish()
    (file := tmp_path_factory.mktemp("fixture") / "game.json").write_text(
        json.dumps(sitting.document())
    )
    return run_cli("fixture", file, "--seat", 0).stdout


async def played(fixture):
    async with AsyncClient.replaying(fixture) as client, await client.open("any", "any") as table:
        views = [table.view]
        with suppress(Refusal):
            await table.turn()
            await table.play({"type": "cheer"})
        async for update in table.follow():
            table.seconds_left()
            views.append(update["view"])
        return views


def mangled(sound, rng):
    if rng.random() < 0.25:
        return mangled_bytes(sound.encode(), rng)
    messages = [json.loads(line) for line in sound.rstrip().split("\n")]
    likes = by_name(copied(messages))
    mangle(rng.choice([messages[0], rng.choice(messages)]), likes, rng)
    return "\n".join(map(json.dumps, messages)).encode()


def test_a_mangled_fixture_is_played_or_refused(sound, tmp_path):
    verdicts = Counter()
    for rng in (cases := Cases("fixture", 60, tmp_path)):
        cases.path.write_bytes(document := mangled(sound, rng))
        with cases.watching("replaying"):
            try:
                asyncio.run(played(rng.choice([cases.path, document.decode(errors="replace")])))
                verdicts["played"] += 1
            except Refusal as refusal:
                verdicts[refusal.code] += 1

    assert set(verdicts) == {"played", "bad_fixture"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", "\n \n"])
def test_a_fixture_reads_the_same_however_it_was_saved(sound, tmp_path, encoding, newline):
    (file := tmp_path / "bug.jsonl").write_bytes(sound.replace("\n", newline).encode(encoding))

    views = asyncio.run(played(file))

    assert views[-1]["result"]
    assert views == asyncio.run(played(sound))


@pytest.mark.parametrize("given", ["missing.jsonl", "<html>" * 100, "\0", ".", "", [{1}], [None]])
def test_what_is_no_fixture_is_refused_with_the_remedy(given):
    with pytest.raises(Refusal, match=r"bad_fixture: .*`dungeonlog fixture`"):
        AsyncClient.replaying(given)
