"""The dispute that this game is known for."""

from tests.support.forgery import verdict_on
from tests.support.server import ok, refused

BULLSEYE = {
    "type": "report_throw",
    "bounced": True,
    "zone": "bullseye",
    "contact": "target",
    "face": "blank",
}


def kinds(event):
    return [fact["type"] for fact in event["facts"]]


def test_a_disputed_bullseye_is_rewound_and_reported_truly(server):
    game = server.create(
        "dungeon-fighter", 2, seed="tavern", options={"mode": "reported", "leader": 0}
    )
    ok(game.act(0, {"type": "choose_hero", "hero": "torm"}))
    ok(game.act(1, {"type": "choose_hero", "hero": "kesh"}))
    declared = ok(game.act(0, {"type": "throw", "die": "green"}))["game"]
    life = declared["state"]["fight"]["life"]

    impossible = refused(game.act(0, BULLSEYE | {"contact": "table"}), 409, "illegal_action")
    claimed = ok(game.act(0, BULLSEYE))["event"]
    dispute = ok(game.post("/disputes", 1, version=claimed["version"], claim="It was the 2."))[
        "event"
    ]
    ruling = {"verdict": "upheld", "reason": "I saw the 2.", "to_version": declared["version"]}
    ok(game.post(f"/disputes/{dispute['version']}/ruling", "referee", **ruling))
    corrected = ok(game.act("referee", BULLSEYE | {"zone": "ring2"}, seat=0))

    assert impossible["rule"] == "DF-121"
    assert "fight_won" in kinds(claimed)
    assert corrected["game"]["state"]["fight"]["life"] == life - 2
    first, second = (
        ok(game.get(f"/audit/{e['version']}", 1))["event"] for e in (claimed, corrected["event"])
    )
    assert [
        (e["actor"], e["seat"], e["action"]["zone"], e["attested"]) for e in (first, second)
    ] == [
        ("seat:0", 0, "bullseye", True),
        ("referee", 0, "ring2", True),
    ]
    assert (first["undone_by"], second.get("undone_by")) == (dispute["version"] + 2, None)
    assert "hits the bullseye." in first["facts"][0]["text"]
    said = [
        (e["actor"], e.get("claim") or e["reason"]) for e in game.events()[claimed["version"] :][:2]
    ]
    assert said == [("seat:1", "It was the 2."), ("referee", "I saw the 2.")]
    assert verdict_on(ok(game.get("/replay", "referee"))).ok
