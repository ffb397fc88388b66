"""Whatever a replay holds, each tool works, reports a finding or refuses it."""

import json
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import BytesIO, TextIOWrapper
from random import Random

import msgspec

from dungeonlog.api.cli.main import app
from dungeonlog.api.cli.server import replay_server
from dungeonlog.api.cli.terminal import FINDING, FINE, UNUSABLE
from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.erasure import Erase
from dungeonlog.core.table.commands.officials import Abort, GiveTime, LeaveNote, Pause, Resume
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.log.chain import link_json
from dungeonlog.core.table.model.events import App, Clock, Seat
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from tests.fuzz.cases import SCALE, Cases
from tests.fuzz.mangling import by_name, copied, mangle, mangled_bytes
from tests.support.sitting import Sitting, random_game


def eventful(ruleset, **plan):
    """A short game with most types of event."""
    seats, rng = (Seat(0, "Ann", False, "ann"), Seat(1, "Bob", True)), Random(0)
    sitting = Sitting(ruleset, seats, clock=Clock(60, "bot", bank=60), **plan)
    sitting.do(1, Claim("an invite", "Zoë", "entropy"))
    for chance in ("keep", "fresh"):
        before = sitting.version
        sitting.step(rng), sitting.step(rng)
        sitting.undo(REFEREE, before, chance=chance)
    sitting.step(rng)
    sitting.vote(1, sitting.undo(0, before, chance="fresh", entropy="mine"), entropy="yours")
    sitting.do(0, Withdraw(sitting.do(0, OpenDispute(3, "A slip")).version))
    before, played = sitting.version, sitting.step(rng)
    opened = sitting.do(1, OpenDispute(played.version, "Out of turn"))
    sitting.do(REFEREE, Rule("upheld", "So", version=opened.version, to_version=before))
    sitting.do(REFEREE, ReplaceToken(0))
    sitting.do(REFEREE, Pause("Lunch"))
    sitting.do(REFEREE, GiveTime(0, 30))
    sitting.do(REFEREE, LeaveNote("Noted", 3))
    sitting.do(REFEREE, Resume())
    if sitting.history.erasable:
        sitting.do(1, Erase(1))
    sitting.environment.now = lambda: "2000-01-01T01:00:00.000Z"
    sitting.do(CLOCK, RunDue(0))
    sitting.do(1, Resign(bot="random"))
    sitting.do(0, Resign("Enough"))
    if not sitting.table.result:
        sitting.do(REFEREE, Abort())
    return sitting.document()


def crash_report(ruleset):
    sitting = Sitting(ruleset)
    sitting.step(Random(0))
    seat = runner.awaited(ruleset, sitting.state)[0]
    action = msgspec.to_builtins(sitting.actions(seat)[0])
    pending = {"seat": seat, "action": action, "draws": [["die", 6, 0]], "error": "KeyError"}
    return copied(sitting.document() | {"pending": pending})


def sound_replays(ruleset):
    short = [
        eventful(ruleset, plain=True),
        eventful(ruleset, content=ruleset.packs[ruleset.default_pack]),
    ]
    sealed = eventful(ruleset, app=App("0" * 16, "Club"), tags=("cup",))
    short += [sealed, sealed]
    whole = [random_game(ruleset, seed)[0].document() for seed in range(min(SCALE, 8))]
    return [*short, *short, crash_report(ruleset), crash_report(ruleset), *whole]


def mangled(sound, likes, rng):
    """The file, and the version near which it was changed."""
    events = sound["events"]
    at = rng.choice([0, *(rng.randrange(min(len(events), 150)) for _ in range(5))])
    # The rest of a long game would cost time and show little.
    kept = events if len(events) < 40 and rng.random() < 0.5 else events[: at + rng.choice([1, 4])]
    document = copied(sound | {"events": kept, "head": kept[-1]["hash"]})
    if "texts" in document:
        # Or most files would be refused at once, for texts that no event names.
        named = json.dumps(kept)
        document["texts"] = {d: text for d, text in document["texts"].items() if d in named}
    if (how := rng.random()) < 0.15:
        return mangled_bytes(json.dumps(document).encode(), rng), at + 1
    events = document["events"]
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if how < 0.2 and document.get("texts"):
            mangle(
                document["texts"] if isinstance(document["texts"], dict) else document, likes, rng
            )
        elif how < 0.25:
            mangle(document, likes, rng)
        elif how < 0.35:
            moved = copied(rng.choices(sound["events"], k=rng.randrange(3)))
            events[at : at + rng.randrange(2)] = moved
        else:
            mangle(rng.choice([events[at], document.get("pending", events[at])]), likes, rng)
    if how >= 0.25 and rng.random() < 0.95:
        seal_anew(document)
    return json.dumps(document).encode(), at + 1


def seal_anew(document):
    """By the product's own canonical form, which takes numbers that RFC 8785 does not."""
    head = ""
    with suppress(UnicodeError):
        for version, event in enumerate(document["events"], 1):
            event["version"] = version
            event["hash"] = document["head"] = head = link_json(event, head)[0]


def commands(path, sound, version, rng):
    out, at = path.with_name("out"), ["--at", version]
    view = rng.choice([[], ["--seat", 0]]) + rng.choice([[], ["--json"]])
    yield ["verify", path, "--jobs", 1, *rng.choice([[], ["--json"]])]
    yield ["show", path, *view]
    yield ["show", path, *view, *at]
    yield ["diff", sound, path, *view, *rng.choice([[], at])]
    yield ["anonymise", path, "--out", out]
    yield ["to-test", path, "--out", out]
    yield ["shrink", path, "--out", out]
    yield ["fork", path, "--data", path.with_name("data"), *rng.choice([[], at])]
    yield ["fixture", path, "--seat", 0, *rng.choice([[], ["--frames", "--labels"]])]
    yield ["serve", "--replay", path, *rng.choice([[], at])]
    if version < 25 or rng.random() < 0.2:
        yield ["html", path, "--out", out]


def status_of(argv):
    command, given, _ = app.parse_args(map(str, argv))
    # `shrink` diagnoses and writes its first candidate, but does not search.
    more = {"seconds": 0} if argv[0] == "shrink" else {}
    nowhere = TextIOWrapper(BytesIO(), "utf-8")
    with redirect_stdout(nowhere), redirect_stderr(nowhere), suppress(DungeonlogError):
        return command(*given.args, **given.kwargs, **more)
    return UNUSABLE


def test_a_mangled_replay_is_read_or_refused_by_every_tool(ruleset, tmp_path, monkeypatch):
    monkeypatch.setattr(replay_server, "serve", lambda *_: None)
    sources, verdicts = sound_replays(ruleset), Counter()
    likes = [by_name(source) for source in sources]
    for place, source in enumerate(sources):
        (tmp_path / f"sound-{place}.json").write_text(json.dumps(source))

    for rng in (cases := Cases(f"replay {ruleset.id}", 12, tmp_path)):
        place = rng.randrange(len(sources))
        document, version = mangled(sources[place], likes[place], rng)
        cases.path.write_bytes(document)
        for argv in commands(cases.path, tmp_path / f"sound-{place}.json", version, rng):
            with cases.watching(argv[0]):
                verdicts[argv[0], status_of(argv)] += 1

    print(ruleset.id, sorted(verdicts.items()))
    assert verdicts["verify", FINDING] and verdicts["show", FINE], "the cases reach too little"
