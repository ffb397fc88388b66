"""What must stay hidden in DungeonQuest stays hidden on every route."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import msgspec

from tests.core.games.dungeonquest.dungeon import PACK
from tests.support.server import ok
from tests.support.streams import stream


def rigged(server, card, **body):
    """A game in which every chamber is a room, and every dungeon card is this one."""
    pack = msgspec.to_builtins(PACK) | {"tiles": [{"kind": "room", "sides": "oooo", "copies": 99}]}
    pack["decks"] = [
        deck | {"cards": [{"card": card, "copies": 20}]} if deck["id"] == "dungeon" else deck
        for deck in pack["decks"]
    ]
    # Lives that appear nowhere else, so that a leak of one can be searched for.
    pack["monsters"] = [kind | {"tokens": [87]} for kind in pack["monsters"]]
    options = {"first_seat": 0, "heroes": ["hugo", "lindel", "gherinn"], **body.pop("options", {})}
    game = server.create("dungeonquest", 3, content=pack, options=options, seed="s", **body)
    for seat in range(3):
        ok(game.act(seat, game.view(seat)["actions"][0]))
    ok(game.act(0, {"type": "move", "to": {"x": 1, "y": 0}}))
    return game


def in_combat(server):
    game = rigged(server, "troll")
    while game.view()["state"]["decision"]["type"] != "pick_card":
        listed = game.view(0)["actions"]
        ok(game.act(0, next(a for a in listed if a["type"] in ("decline", "attack"))))
    return game


def all_it_can_learn(game, who):
    """Every answer that a caller can get, but for the public pack and for hashes and times."""
    versions = range(2, game.version + 1)
    answers = [
        game.get("/events", who, after=1),
        game.get("/replay", who),
        game.get("", who, labels="true"),
        *(game.get("", who, version=version) for version in versions),
        *(game.get("", who, seat=seat) for seat in range(3)),
        *(game.get(f"/audit/{version}", who) for version in versions),
        *(game.get("/undos/preview", who, to_version=version) for version in versions),
        game.act(who, {"type": "counter", "card": "melee_1"}),
    ]
    varying = ("id", "hash", "head", "next_commitment", "rules", "related_rules")

    def steady(pairs):
        return {
            k: v for k, v in pairs if k not in varying and not (k == "at" and isinstance(v, str))
        }

    with stream(game, who, after=1, labels="true") as messages:
        streamed = json.dumps([*islice(filter(None, messages), len(versions))])
    texts = [streamed, *(answer.text for answer in answers)]
    return json.dumps([json.loads(text, object_pairs_hook=steady) for text in texts])


def test_both_sides_post_their_cards_at_one_version_and_both_land(server):
    for _ in range(5):
        game = in_combat(server)
        version, picks = game.version, [game.view(seat)["actions"][0] for seat in (0, 1)]
        assert game.view()["to_act"] == [0, 1]

        with ThreadPoolExecutor(2) as pool:
            sent = [pool.submit(game.act, seat, picks[seat], at=version) for seat in (0, 1)]

        events = sorted(
            (ok(answer.result())["event"] for answer in sent), key=lambda e: e["version"]
        )
        assert [event["version"] for event in events] == [version + 1, version + 2]
        shown = [fact["card"] for fact in events[1]["facts"] if fact["type"] == "pick_shown"]
        assert shown == [pick["card"] for pick in picks]


def test_until_both_have_picked_no_route_tells_one_card_from_another(server):
    for picker in (0, 1):
        twins = in_combat(server), in_combat(server)
        for choice, game in enumerate(twins):
            ok(game.act(picker, game.view(picker)["actions"][choice]))

        for who in (1 - picker, 2, None):
            assert all_it_can_learn(twins[0], who) == all_it_can_learn(twins[1], who)
        assert all_it_can_learn(twins[0], picker) != all_it_can_learn(twins[1], picker)


def test_only_the_monsters_player_reads_its_life(server):
    game, rng = in_combat(server), Random(0)
    for _ in range(4):
        game.step(rng)

    for who, reads in ((1, True), ("referee", True), (0, False), (2, False), (None, False)):
        learnt = all_it_can_learn(game, who)
        assert ('"life": 87' in learnt, "87 life" in learnt) == (reads, reads)


def test_under_camouflage_nobody_sees_anothers_loot(server):
    game = rigged(server, "gold_4000", options={"camouflage": True})

    for who, sees in ((0, True), (1, False), (None, False)):
        assert ("4000" in all_it_can_learn(game, who)) == sees
    assert game.view(1)["state"]["heroes"][0]["loot_decks"] == ["dungeon"]
