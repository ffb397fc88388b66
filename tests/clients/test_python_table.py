"""The Python library against the real application. tests/system has the faults of a network."""

import asyncio
import json

import httpx
import pytest
from dungeonlog_client import AsyncClient, Client, HttpTransport, Refusal

URL = "http://127.0.0.1"
SEATS = [{"name": "Ann"}, {"name": "Bob"}]


class InProcess(httpx.AsyncBaseTransport):
    """`forge` may change the replay on its way."""

    forge = None

    def __init__(self, server):
        self._server = server

    async def handle_async_request(self, request):
        is_stream = request.url.path.endswith("/stream")
        answer = await asyncio.to_thread(self._server.http.send, request, stream=is_stream)
        if is_stream:
            return httpx.Response(answer.status_code, headers=answer.headers, stream=Body(answer))
        body = answer.json()
        if self.forge and request.url.path.endswith("/replay"):
            self.forge(body)
        return httpx.Response(answer.status_code, text=json.dumps(body))


class Body(httpx.AsyncByteStream):
    def __init__(self, answer):
        self._answer = answer

    async def __aiter__(self):
        chunks = self._answer.iter_raw()
        while (chunk := await asyncio.to_thread(next, chunks, None)) is not None:
            yield chunk

    async def aclose(self):
        await asyncio.to_thread(self._answer.close)


@pytest.fixture
def line(server):
    return InProcess(server)


def transport(line):
    return HttpTransport(URL, http=httpx.AsyncClient(transport=line))


@pytest.fixture
def tables(line):
    with Client(URL, transport=transport(line)) as client:
        made = client.create("dungeon-noob", seats=SEATS, options={"first_seat": 0})
        yield [
            client.open("dungeon-noob", made["game"]["id"], token=seat["token"])
            for seat in made["seats"]
        ]


def test_an_action_from_an_old_view_is_stale_even_if_a_newer_view_was_read(tables):
    ann, _ = tables
    old = ann.turn(timeout=10)
    ann.play(old["actions"][0])

    with pytest.raises(Refusal, match="stale_version"):
        ann.play(old["actions"][1])


def test_an_undo_and_an_erasure_reach_earlier_events(tables):
    ann, _ = tables
    played = ann.play(ann.turn(timeout=10)["actions"][0])["event"]["version"]

    rewound = ann.undo_last_move()["event"]
    ann.erase()

    assert ann.events[played - 1]["undone_by"] == rewound["version"]
    assert "Ann" not in json.dumps(ann.events)


@pytest.mark.parametrize(
    ("forge", "code"),
    [
        (None, None),
        (lambda replay: replay["events"][1].update(actor="bot"), "altered"),
        (lambda replay: replay["events"][0].update(secret="00" * 32), "wrong_secret"),
        (lambda replay: next(iter(replay["texts"].values())).update(text="Eve"), "wrong_text"),
        (lambda replay: replay.update(events=None), "unreadable"),
    ],
)
def test_only_a_true_replay_verifies(tables, line, forge, code):
    ann, _ = tables
    ann.resign()
    line.forge = forge

    verdict = ann.verify()

    assert (verdict["ok"], verdict.get("problem", {}).get("code")) == (code is None, code)


def test_a_claim_and_a_rematch_keep_their_entropy_with_asyncio(line):
    async def play():
        async with AsyncClient(URL, transport=transport(line)) as client:
            made = await client.create("dungeon-noob", seats=[s | {"invite": True} for s in SEATS])
            game = made["game"]["id"]
            places = [await client.claim("dungeon-noob", game, s["invite"]) for s in made["seats"]]
            for _ in range(2):
                ann, bob = [
                    await client.open("dungeon-noob", place["game"]["id"], token=place["token"])
                    for place in places
                ]
                await ann.resign()
                assert await ann.verify() == {"ok": True, "dice": "checked", "warnings": []}
                places = [await ann.rematch(), await bob.rematch()]

    asyncio.run(play())


def first_outcome(question, _facts):
    return question["outcomes"][0]["value"]


def test_a_real_table_is_asked_for_each_draw_and_again_after_an_impossible_one(line):
    with Client(URL, transport=transport(line)) as client:
        made = client.create("showdown", seats=SEATS, chance="reported")
        bob = client.open("showdown", made["game"]["id"], token=made["seats"][1]["token"])
        with pytest.raises(Refusal, match="draw_needed"):
            bob.start()
        with pytest.raises(ZeroDivisionError):
            bob.start(draw=lambda *_: 1 // 0)
        bob.start(draw=first_outcome)
        asked = []

        def seven_then_six(question, _facts):
            asked.append(question)
            assert {"type": "gamble"} in bob.view_at(seat=0)["actions"]
            return 8 - len(asked)

        event = bob.play({"type": "gamble"}, seat=0, draw=seven_then_six)["event"]

    assert "7 cannot come up" in asked[1].pop("detail")
    assert asked == [asked[0]] * 2
    assert (event["actor"], event["seat"], event["facts"][0]["points"]) == ("seat:1", 0, 1)


def test_a_reported_game_that_started_twice_verifies_with_asyncio(line):
    async def draw(question, facts):
        return first_outcome(question, facts)

    async def play():
        async with AsyncClient(URL, transport=transport(line)) as client:
            made = await client.create(
                "showdown", seats=SEATS, chance="reported", referee={"name": "Ref"}
            )
            referee = await client.open("showdown", made["game"]["id"], token=made["referee_token"])
            await referee.start(draw=draw)
            await referee.undo(1, chance="fresh")
            await referee.start(draw=draw)
            await referee.forfeit(0, "Went home", draw=draw)
            return await referee.verify()

    assert asyncio.run(play()) == {"ok": True, "dice": "reported", "warnings": ["shared_token"]}
