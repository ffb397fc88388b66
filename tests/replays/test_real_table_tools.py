"""The replay tools, on games that hold a correction and on reported games."""

import gzip
import json
import re
from base64 import b64decode
from dataclasses import replace
from unittest.mock import patch

import pytest
from showdown import Cheer, Gamble, Pick

from dungeonlog import Refusal, Rehearsal
from dungeonlog.core.engine.errors import Code, RuleCrash
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.officials import Pause
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.start import Start
from dungeonlog.core.table.model.roles import REFEREE, SPECTATOR
from dungeonlog.replays.format.file import decode_replay, encode_replay, replay_of
from dungeonlog.replays.shrink.diagnosis import diagnose
from dungeonlog.replays.shrink.regression import regression_test
from dungeonlog.replays.shrink.script import play_again, script_of
from dungeonlog.replays.verify.verifier import verify
from dungeonlog.rules import illegal
from tests.replays.correctable import CORRECTABLE, ScoreSet, SetScore, installed
from tests.support.cli import run_cli
from tests.support.forgery import sealed_anew
from tests.support.sitting import Sitting, refusal


@pytest.fixture(autouse=True)
def correctable():
    with installed(CORRECTABLE):
        yield


def corrected_game():
    table = Sitting(CORRECTABLE)
    table.act(1, Gamble())
    table.do(REFEREE, Correct(table.version, SetScore(0, 500), "Ann miscounted"))
    table.act(1, Pick(table.state.players[1].hand[0]))
    table.act(0, Cheer())
    return table


def reported_game():
    """It starts twice, Bob corrects it, and he enters Ann's move."""
    table = Sitting(CORRECTABLE, seed=None, reported=True)
    cards = list(table.ruleset.packs["showdown-1"].cards)
    table.do(0, Start(draws=cards[:6]))
    table.act(1, Cheer())
    table.undo(REFEREE, 1)
    table.do(0, Start(draws=cards[-6:]))
    table.do(0, Act(table.version, Gamble(), 1, [5]))
    table.do(1, Correct(table.version, SetScore(0, 500), "Ann miscounted"))
    table.do(1, Act(table.version, Cheer(), 0))
    return table


games = pytest.mark.parametrize("game", [corrected_game, reported_game])


def with_invariant(is_broken):
    return replace(CORRECTABLE, broken_invariants=lambda state: ["wrong"] * is_broken(state))


def run_test(source):
    exec(source, names := {})
    next(test for name, test in names.items() if name.startswith("test_"))()


def smallest(table):
    case = diagnose(replay_of(table.history))
    return decode_replay(encode_replay([case.replay, *case.smaller(600)][-1]))


def data_in(page):
    return gzip.decompress(b64decode(re.search(r"H4sI[\w+/=]+", page)[0])).decode()


def types_in(replay):
    return [event["type"] for event in replay.events[2:]]


@games
@pytest.mark.parametrize(
    ("is_broken", "needed"),
    [
        (lambda state: state.players[0].score == 501, ["corrected", "played"]),
        (lambda state: "cheer" in state.players[0].used, ["played"]),
    ],
)
def test_a_shrunk_game_keeps_a_correction_only_if_the_bug_needs_it(game, is_broken, needed):
    table = game()
    with installed(with_invariant(is_broken)):
        small = smallest(table)
        source = regression_test(diagnose(small))
        with pytest.raises(AssertionError):
            run_test(source)

    assert types_in(small) == needed
    run_test(source)


@games
@pytest.mark.parametrize(
    ("method", "faulty", "error"),
    [
        ("apply", lambda one, play: play.emit(ScoreSet("SD-3", one.seat, 1)), AssertionError),
        (
            "apply",
            lambda one, play: [play.emit(ScoreSet("SD-3", 0, 500)) for _ in "ab"],
            AssertionError,
        ),
        ("apply", lambda one, play: 1 / 0, RuleCrash),
        ("objection", lambda one, state: illegal("SD-3", "No."), Refusal),
    ],
    ids=["wrong", "twice", "crash", "refused"],
)
def test_a_bug_in_a_correction_gives_a_test(game, method, faulty, error):
    table = game()
    with patch.object(SetScore, method, faulty):
        small = smallest(table)
        source = regression_test(diagnose(small))
        with pytest.raises(error):
            run_test(source)

    # A crash in a correction can only be cut short.
    assert types_in(small) == ["played"] * (error is RuleCrash) + ["corrected"]
    assert verify(small).ok
    run_test(source)


def test_a_reported_game_is_played_again_from_the_start_in_force_by_the_same_people():
    table = reported_game()
    again = play_again(script_of(table.history)).history

    assert again.table.undoable.state == table.state
    assert [again.event(version).actor for version in (3, 4, 5)] == ["seat:0", "seat:1", "seat:1"]


def test_a_fault_at_a_reported_table_gives_a_test():
    table = reported_game()
    table.do(0, Resign())
    document = table.document()
    del document["events"][-1]["attested"]
    forged = decode_replay(json.dumps(sealed_anew(document)).encode())

    source = regression_test(diagnose(forged), mended=True)

    assert "game.correct({'type': 'set_score', 'seat': 0, 'score': 500}, by=1)" in source
    run_test(source)


def test_a_seat_corrects_only_a_reported_rehearsal():
    correction = {"type": "set_score", "seat": 0, "score": 7}
    game = Rehearsal("showdown", seats=2, table={"reported": True})
    game.correct(correction, by=1)

    assert game.view()["state"]["players"][0]["score"] == 7
    with pytest.raises(Refusal, match="Only an official"):
        Rehearsal("showdown", seats=2).correct(correction, by=1)


@games
def test_the_commands_read_it(game, tmp_path):
    def run(*args):
        done = run_cli(*args, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "game.json").write_bytes(encode_replay(replay_of(game().history, secrets=True)))
    (tmp_path / "anonymous.json").write_text(anonymous := run("anonymise", "game.json"))

    assert "Ann now has 500." in run("show", "game.json")
    assert "Ann now has 500." in data_in(run("html", "game.json"))
    assert "miscounted" not in anonymous
    assert verify(decode_replay(anonymous.encode())).ok
    assert "500" in run("show", "anonymous.json")
    other = game()
    other.do(REFEREE, Correct(other.version, SetScore(1, 77), "Bob too"))
    (tmp_path / "other.json").write_bytes(encode_replay(replay_of(other.history)))
    assert "Bob now has 77." in run_cli("diff", "game.json", "other.json", cwd=tmp_path).stdout
    run("fork", "game.json", "--data", "data")
    run("check", "--data", "data")


def test_only_an_official_corrects_a_reported_game_that_is_not_in_play():
    table = reported_game()

    def correct(who):
        return table.do(who, Correct(table.version, SetScore(0, 7), "So"))

    with refusal(Code.FORBIDDEN):
        correct(SPECTATOR)
    table.do(REFEREE, Pause("Lunch"))
    with pytest.raises(Refusal, match="paused"):
        correct(0)
    assert correct(REFEREE).actor == "referee"


def test_a_resignation_takes_the_draws_that_it_needs():
    def resign(play, seat):
        play.emit(ScoreSet("SD-3", seat, play.roll("die")))
        CORRECTABLE.resign(play, seat)

    table = Sitting(replace(CORRECTABLE, resign=resign), seed=None, reported=True)
    table.do(0, Start(draws=table.ruleset.packs["showdown-1"].cards[:6]))

    with refusal(Code.DRAW_NEEDED):
        table.do(1, Resign())
    table.do(1, Resign(draws=[4]))
    assert table.state.players[1].score == 4
