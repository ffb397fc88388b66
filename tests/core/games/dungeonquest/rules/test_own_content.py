"""What a pack can say that `dungeonquest-1` does not."""

import msgspec
import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.games.dungeonquest.model.actions import Move, Search
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.content import PACKS, QuestPack
from dungeonlog.core.games.dungeonquest.rules.pack_check import check_pack
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.fights import Lair

EXTRA_MOVE, READ_OUT = {"effect": "extra_move"}, {"effect": "read_out"}


def pack_with(*effects, card=(), lindel=(), power=(), **fields):
    """Its dungeon card `odd` has these effects. `power` changes `lindel_1`, a ranged 3."""
    pack = msgspec.json.decode(msgspec.json.encode(PACK))
    pack["cards"].append({"id": "odd", "name": "Odd", "effects": effects, **dict(card)})
    pack["decks"][0]["cards"].append({"card": "odd", "copies": 1})
    pack["heroes"][4].update(lindel)
    pack["heroes"][4]["powers"][0].update(power)
    pack = msgspec.convert(pack | fields, QuestPack)
    check_pack(pack)
    return pack


def draws_odd(pack, kind="room", sides="oooo", **draws):
    table = Dungeon("lindel", "hugo", pack=pack).put(0, 2, 3).tile(3, 3, kind, sides).begin()
    return table.play(Move(Cell(3, 3)), dungeon="dungeon/odd", **draws)


def table_on(dice, *faces):
    outcome = {"faces": faces, "do": [{"effect": "wounds", "n": 2}]}
    return {"effect": "roll", "dice": dice, "outcomes": [outcome]}


@pytest.mark.parametrize(("faces", "wounds"), [([6, 5], 2), ([6, 4], 0)])
def test_a_table_on_two_dice(faces, wounds):
    assert draws_odd(pack_with(table_on(2, 11, 12)), card=faces).hero().wounds == wounds


@pytest.mark.parametrize(("faces", "wounds"), [([6, 3], 5), ([1, 2], 0)])
def test_wounds_less_an_attribute(faces, wounds):
    table = draws_odd(pack_with({"effect": "wounds", "n": "2d6", "less": "armor"}), wounds=faces)

    assert table.hero().wounds == wounds
    assert f"takes off 4 for armor, which leaves {wounds} wounds" in table.story()


@pytest.mark.parametrize(
    ("quarters", "sides", "side"), [(1, "od--", "north"), (2, "-od-", "east"), (3, "--od", "south")]
)
def test_a_chamber_turns_with_its_hero(quarters, sides, side):
    table = draws_odd(pack_with({"effect": "rotate", "quarters": quarters}), sides="d--o")

    assert table.state.chamber_of(0).sides == sides
    assert (table.hero().side, table.hero().way_back) == (side, None)
    assert f"turns {90 * quarters}° clockwise" in table.story()


def test_extra_moves_follow_one_another():
    table = draws_odd(pack_with(EXTRA_MOVE, EXTRA_MOVE)).tile(4, 3).tile(5, 3)

    for x in (4, 5):
        table.play(Move(Cell(x, 3)), by=0, dungeon="dungeon/empty")

    assert (table.hero().at, table.to_act) == (Cell(5, 3), (1,))


@pytest.mark.parametrize("then", ["lose_turn", "die"])
def test_an_extra_move_is_lost_by_a_hero_who_cannot_go_on(then):
    assert draws_odd(pack_with(EXTRA_MOVE, {"effect": then})).to_act == (1,)


def test_a_card_that_is_only_text_is_read_out_and_discarded():
    table = draws_odd(pack_with(READ_OUT, card={"text": "Swap {places} with a rival."}))

    assert "“Swap {places} with a rival.”" in table.story()
    assert table.state.stock("dungeon").discards == ("dungeon/odd",)


def test_a_passive_ability_acts_unasked_every_time():
    passive = {"effect": "keep", "moment": "trap", "do": [{"effect": "cancel"}]}
    table = Dungeon("lindel", pack=pack_with(lindel={"passive": passive})).put(0, 3, 3).begin()

    for trap in ("trap/blade", "trap/explosion"):
        table.play(Search(), search="search/hidden_trap", trap=trap)
        assert "has a passive ability, on drawing a trap" in table.story()

    assert (table.hero().whereabouts, table.hero().wounds) == ("inside", 0)


@pytest.mark.parametrize(("sun", "face", "night"), [(7, 3, True), (7, 4, False), (9, 5, True)])
def test_the_sun_follows_the_packs_track(sun, face, night):
    pack = pack_with(sun={"safe": 7, "numbers": [3, 5]})
    table = Dungeon("lindel", pack=pack).put(0, 3, 3).set(sun=sun).begin()

    table.play(Search(), search="search/empty", sun=face)

    assert (table.state.sun, table.state.result is not None) == (min(sun + 1, 9), night)


def fight(power, *foe):
    lair = Lair(life=5, pack=pack_with(power=power))
    return lair.attack(["magic_4"], foe, hero_power="lindel_1", foe_power="troll_1")


@pytest.mark.parametrize(("foe", "damage"), [("melee_1", 2), ("ranged_1", 1)])
def test_a_pierce_against_one_type(foe, damage):
    assert fight({"against": "melee"}, foe).clash("lindel_1", foe).damage == (0, damage)


@pytest.mark.parametrize(
    ("power", "after_each_round"),
    [("edge", [(1, 0), (1, 1)]), ("block", [(1, 0), (1, 1)]), ("pierce", [(1, 0), (1, 0)])],
)
def test_a_power_that_acts_next_round(power, after_each_round):
    table = fight({"power": power, "against": "melee", "next_round": True}, "melee_4", "melee_4")

    first = table.clash("lindel_1", "melee_4").damage
    assert [card.id for card in table.view().fight.hero.readied] == ["lindel_1"]
    second = table.clash("magic_4", "melee_4").damage

    assert [first, second] == after_each_round
    assert table.view().fight.hero.readied == []


def test_a_pierce_that_acts_next_round():
    table = fight({"next_round": True}, "ranged_1", "melee_1")

    assert table.clash("lindel_1", "ranged_1").damage == (0, 1)
    assert table.clash("magic_4", "melee_1").damage == (0, 3)


@pytest.mark.parametrize(
    ("effects", "changes", "fault"),
    [
        ([table_on(1, 7)], {}, "1d6 cannot roll 7"),
        ([table_on(2, 1)], {}, "2d6 cannot roll 1"),
        ([READ_OUT], {}, "give it a `text`"),
        ([READ_OUT, EXTRA_MOVE], {"card": {"text": "Sing."}}, "no other effect"),
        ([{"effect": "may", "do": [READ_OUT]}], {}, "inside another effect"),
        ([], {"lindel": {"passive": {"effect": "keep", "moment": "turn"}}}, "passive.moment"),
    ],
)
def test_what_cannot_be_played_is_refused(effects, changes, fault):
    with pytest.raises(Refusal, match=fault):
        pack_with(*effects, **changes)


def test_the_second_pack_keeps_the_published_sizes():
    first, second = PACKS["dungeonquest-1"], PACKS["dungeonquest-2"]

    check_pack(second)
    assert len(second.full_bag) == 117
    assert [len(s.cards) for s in second.full_stocks] == [len(s.cards) for s in first.full_stocks]
