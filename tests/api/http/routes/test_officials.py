"""What the referee, a game's app and the operator can do, on real servers."""

import pytest

from tests.support.apps import App
from tests.support.forgery import verdict_on
from tests.support.server import ok, refused

CLOCK = {"seconds": 600, "on_expiry": "resign"}


@pytest.fixture(scope="module")
def app(server):
    return App(server)


@pytest.fixture
def game(app):
    return app.create("ann", "bob", "cat", referee={"name": "Ref"}, clock=CLOCK)


def undo(game, who, to_version):
    return game.post("/undos", who, expected_version=game.version, to_version=to_version)


@pytest.mark.parametrize("who", ["referee", "app", "operator"])
def test_each_official_does_all_that_a_referee_does_and_is_named(app, who):
    setup = {"referee": {"name": "Ref"}, "clock": CLOCK, "options": {"first_seat": 0}}
    game = app.create("ann", "bob", "cat", ruleset="dungeon-noob", **setup)
    answers = [
        game.act(who, {"type": "choose_hero", "hero": "elf"}, seat=0),
        game.post("/pause", who, reason="Lunch"),
        game.post("/time", who, seat=1, seconds=30),
        game.post("/notes", who, text="Slow play", version=3),
        game.post("/forfeits", who, seat=0, reason="Advice"),
        game.post("/resume", who),
        game.post("/adjudication", who, winners=[2, 1], reason="Time"),
    ]

    events = [ok(answer)["event"] for answer in answers]
    assert {event["actor"] for event in events} == {who}
    assert [event["text"].removeprefix(f"The {who} ") for event in events] == [
        "acts for Ann.",
        'pauses the game. The reason given: "Lunch"',
        "gives Bob 30 s.",
        'notes on line 3: "Slow play"',
        'removes Ann from the game. The reason given: "Advice"',
        "ends the pause.",
        'ends the game in favour of Bob and Cat. The reason given: "Time"',
    ]
    assert game.view()["result"] == {"winners": [1, 2], "reason": "adjudicated"}
    assert [note["version"] for note in ok(game.get("/audit/3"))["notes"]] == [6]
    verdict = verdict_on(ok(game.get("/replay")))
    assert (verdict.ok, verdict.dice) == (True, "checked")
    last = ok(app.get("/v1/feed", limit=1000))["entries"][-7:]
    assert [(one["type"], one["status"]) for one in last] == [
        ("turn", "playing"),
        *[("changed", "frozen")] * 4,
        ("turn", "playing"),
        ("finished", "finished"),
    ]


def test_an_adjudication_counts_in_the_standings_until_it_is_undone(server):
    app = App(server)
    game = app.create("ann", "bob")
    ok(game.post("/adjudication", "app", winners=[1], reason="Ann never came"))

    assert ok(app.get("/v1/players", wait="true"))["players"] == [
        {"player": "bob", "won": 1, "not_won": 0, "shared": 0, "score": 0, "disputed": 0},
        {"player": "ann", "won": 0, "not_won": 1, "shared": 0, "score": 0, "disputed": 0},
    ]
    ok(undo(game, "app", 2))
    assert ok(app.get("/v1/players", wait="true"))["players"] == []


def test_a_pause_freezes_play_until_it_is_resumed(game):
    refused(game.post("/resume", "referee"), 409, "not_paused")

    view = ok(game.post("/pause", "referee"))["game"]

    assert (view["status"], view["paused"], view["deadlines"]) == ("frozen", True, [])
    for answer in (game.act(0, "cheer"), game.post("/resign", 0), game.post("/pause", "app")):
        refused(answer, 409, "game_frozen")
    assert len(ok(game.post("/resume", "app"))["game"]["deadlines"]) == 3


@pytest.mark.parametrize(
    ("route", "body"), [("/forfeits", {"seat": 0}), ("/adjudication", {"winners": [1]})]
)
def test_only_an_official_rewinds_a_forfeit_or_an_adjudication(game, route, body):
    ok(game.post(route, "referee", reason="So", **body))

    refused(undo(game, 0, 2), 403, "forbidden")
    assert ok(undo(game, "app", 2))["game"]["to_act"] == [0, 1, 2]
    refused(undo(game, 1, 3), 403, "forbidden")


def test_before_the_start_a_forfeit_frees_an_open_seat(server):
    game = server.create(seats=[{"name": "Host"}, {"open": True}, {"open": True}])
    squatter = ok(game.post("/join", name="Zed"))["token"]

    left = ok(game.post("/forfeits", "referee", seat=1, reason="Not a member"))

    assert (left["event"]["actor"], left["game"]["open_seats"]) == ("referee", [1, 2])
    refused(game.get("", squatter), 401, "bad_token")
    assert verdict_on(ok(game.get("/replay", "referee"))).ok


def test_what_cannot_be_done_is_refused_with_its_cause(server):
    game = server.create()

    refused(game.post("/time", "referee", seat=0, seconds=5), 409, "no_clock")
    refused(game.post("/forfeits", "referee", seat=2, reason="?"), 404, "unknown_seat")
    refused(game.post("/adjudication", "referee", winners=[2], reason="?"), 404, "unknown_seat")
    refused(
        game.post("/adjudication", "referee", winners=[1, 1], reason="?"), 400, "malformed_request"
    )
    refused(game.post("/notes", "referee", text="?", version=9), 404, "unknown_version")


def test_a_policy_keeps_undo_reopening_and_handing_over_from_the_players(server):
    strict = server.create(policy={"undo": "officials", "hand_over": False})
    final = server.create(policy={"reopen": "officials"})
    for game in (strict, final):
        ok(game.act(0, "cheer"))

    refused(undo(strict, 0, 2), 403, "forbidden")
    refused(strict.post("/resign", 0, bot="random"), 403, "forbidden")
    ok(undo(final, 0, 2))
    ok(final.post("/resign", 0))
    refused(undo(final, 0, 2), 403, "forbidden")
    ok(undo(final, "referee", 2))
    assert final.view()["policy"] == {"undo": "consent", "hand_over": True, "reopen": "officials"}


def test_a_new_token_gives_a_seat_back_from_its_bot(game):
    ok(game.post("/resign", 0, bot="random"))

    token = ok(game.post("/tokens", "referee", seat=0))["token"]

    assert "bot" not in game.view()["seats"][0]
    assert ok(game.post("/resign", token))["event"]["actor"] == "seat:0"
    assert verdict_on(ok(game.get("/replay", "referee"))).ok


def test_a_ruling_from_a_stale_view_is_refused(server):
    game = server.create(referee=None)
    ok(game.post("/disputes", 0, version=2, claim="Bad deal"))
    ok(game.act(1, "cheer"))
    ruling = {"verdict": "upheld", "reason": "So", "to_version": 2}

    refused(
        game.post("/disputes/3/ruling", "operator", expected_version=3, **ruling),
        409,
        "stale_version",
    )
    ok(game.post("/disputes/3/ruling", "operator", expected_version=4, **ruling))


def test_a_referee_who_replaced_their_own_token_can_repeat_the_request(game):
    first = ok(game.post("/tokens", "referee", key="k", seat="referee"))

    assert ok(game.post("/tokens", "referee", key="k", seat="referee")) == first
    refused(game.get("", "referee"), 401, "bad_token")


def test_a_report_that_is_sent_again_is_filed_once(game):
    ids = [ok(game.post("/reports", 0, description=text), 201)["id"] for text in "AAB"]

    assert ids[0] == ids[1] != ids[2]


@pytest.mark.parametrize("blank", [" ", "\t\n", "\u00a0\u200b"])
def test_blank_words_are_refused(game, blank):
    for answer in (
        game.post("/disputes", 0, version=2, claim=blank),
        game.post("/resign", 0, reason=blank),
        game.post("/reports", 0, description=blank),
        game.post("/notes", "referee", text=blank),
        game.post("/forfeits", "referee", seat=0, reason=blank),
    ):
        assert "blank" in refused(answer, 400, "malformed_request")["detail"]


def test_a_note_is_erased_with_its_writer(game):
    ok(game.post("/notes", "referee", text="Call 555-0100"))
    ok(game.post("/erasures", "referee"))

    assert "555" not in game.events()[2]["text"] and game.events()[2]["note"] == "[erased]"
