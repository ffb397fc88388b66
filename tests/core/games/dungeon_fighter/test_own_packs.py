"""What the owner of a box can say in a pack."""

import msgspec
import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.games.dungeon_fighter.facts.turns import TextRead
from dungeonlog.core.games.dungeon_fighter.model import actions as do
from dungeonlog.core.games.dungeon_fighter.model.content import PACKS, FighterPack
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.rules.pack_check import check_pack
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from dungeonlog.core.games.dungeon_fighter.words.form import form
from dungeonlog.core.games.dungeon_fighter.words.pack_texts import pack_texts
from dungeonlog.replays.simulate import Match, Playout
from tests.core.games.dungeon_fighter.party import PACK, Party


def pack_with(**changes):
    """A list is added to the first pack's, and a function changes it."""
    written = msgspec.json.decode(msgspec.json.encode(PACK))
    for key, value in changes.items():
        if callable(value):
            value(written[key])
        else:
            written[key] = written[key] + value if isinstance(value, list) else value
    pack = msgspec.convert(written, FighterPack)
    check_pack(pack)
    return pack


def place(name, kind, *to):
    return {"name": name, "room": {"kind": kind}, "to": to}


def laid_out(*layout, **changes):
    def on_every_side(boards):
        for board in boards:
            board["sides"] = [
                {"id": side["id"], "boss": side.get("boss", False), "layout": layout}
                for side in board["sides"]
            ]

    return pack_with(boards=on_every_side, **changes)


def item(does, **more):
    return [{"id": "idol", "name": "Idol", "kind": "item", "price": 1, "does": does, **more}]


SHORT_CUT = (place("E", "plain", "S", "X"), place("S", "shop", "X"), place("X", "well"))


def test_df_17_a_map_has_its_own_corridors_and_a_shop_anywhere():
    party = Party("torm", pack=laid_out(*SHORT_CUT)).fight("cellar_rat", "E").throw("red", "ring6")
    assert party.actions() == [do.ChooseRoom("S"), do.ChooseRoom("X")]

    party.play(do.ChooseRoom("S"), monster_1="slime")
    party.throw("red", "ring6", equipment=["bomb"] * 3 + ["picnic"])

    assert party.decision == "shop"


@pytest.mark.parametrize("bot", ["greedy", "random"])
def test_df_27_the_boss_comes_after_the_third_exit_however_short_the_way(bot):
    pack = laid_out(place("E", "shop", "X"), place("X", "well"))
    played = Playout(Match(RULESET, "1", [bot] * 4, FighterOptions(skill=(5,) * 4), pack))

    assert played.failure is None
    assert (played.kinds["fact room_entered"], played.kinds["fact monster_revealed"]) == (6, 7)


@pytest.mark.parametrize(
    ("layout", "why"),
    [
        ((place("A", "plain", "B"), place("B", "plain", "A")), "later in the layout"),
        ((place("A", "plain", "Z"), place("B", "plain")), "later in the layout"),
        ((place("A", "plain", "B", "C"), place("B", "well"), place("C", "well")), "the exit"),
        ((place("A", "plain", "C"), place("B", "well", "C"), place("C", "well")), "leads to B"),
        ((place("A", "plain", "A"), place("A", "plain")), "twice"),
        ((), "missing"),
    ],
)
def test_df_17_a_map_that_cannot_be_crossed_is_refused(layout, why):
    with pytest.raises(Refusal, match=why):
        laid_out(*layout)


def test_df_23_the_piles_must_last_for_the_longest_way():
    five = [place(a, "plain", *b.strip()) for a, b in zip("ABCDE", "BCDE ", strict=True)]
    with pytest.raises(Refusal, match="12 monsters are dealt for up to 15 rooms"):
        laid_out(*five)


def test_df_23_a_pack_has_its_own_difficulty_table():
    pack = pack_with(difficulties={"easy": {"piles": [9, 3, 0, 0], "bonus": 2}})
    party = Party("torm", pack=pack)
    assert [pile.size for pile in party.state.piles] == [9, 3, 0, 0]

    party.boss("archfiend").change_fight(life=1).throw("red", "ring2")

    # The bonus, a player, a white die, 2 gold, and nobody fainted.
    assert party.state.result.scores == (2 + 1 + 2 + 1 + 5,)


def test_df_5_a_die_has_only_the_faces_that_the_pack_gives_it():
    pack = pack_with(dice={"red": ["blank"] * 6})
    party = Party("torm", pack=pack).fight("ogre").play(do.Throw("red"))

    assert {report.face for report in party.actions()} == {"blank"}
    assert [answer.value for answer in form(party.view(0)).questions[1].answers] == ["blank"]
    with pytest.raises(Refusal, match="no such face"):
        party.play(do.ReportThrow(True, "ring2", "target", "hero"))


def test_df_122_a_simulated_die_has_the_faces_that_the_pack_gives_it():
    pack = pack_with(dice={"red": ["blank"] * 5 + ["hero"]})
    party = Party("torm", pack=pack, mode="simulated").fight("ogre")

    party.play(do.Throw("red"), red=5, bounce=99, zone=500)

    assert party.state.last_throw.observation.face == "hero"


def test_df_133_a_lasting_bonus_adds_to_every_hit_and_to_no_miss():
    pack = pack_with(equipment=item({"effect": "bonus", "n": 2}))
    party = Party("torm", pack=pack).give(0, "idol").fight("ogre")

    party.throw("red", "ring1").throw("green", "off").throw("blue", "ring3")

    assert party.monster_life == 12 - (1 + 2) - (3 + 2)
    assert party.hero().equipment == ("idol",)


def test_df_134_an_ability_calls_for_the_fire_die_which_cannot_call_for_itself():
    pack = pack_with(heroes=lambda heroes: heroes[-1].update(red={"effect": "fire_throw"}))
    party = Party("melissa", "torm", pack=pack, fire=True).fight("ogre")

    party.throw("red", "ring2", "hero").play(do.ResolveThrow("ability", "red"))

    fight = party.view().fight
    assert (fight.life, fight.active, fight.throw.die) == (10, 0, "fire")
    assert fight.dice == ["green", "blue"]
    party.play(do.ReportThrow(True, "ring3", "target", "hero"))
    assert do.ResolveThrow("ability", "red") not in party.actions()
    assert party.play(do.ResolveThrow()).monster_life == 7


TEXT = {"effect": "text", "words": "Swap seats with the leader."}


def test_df_135_a_card_that_is_only_text_is_read_out_and_discarded():
    pack = pack_with(equipment=item(TEXT, once=True))
    party = Party("torm", pack=pack).give(0, "idol").fight("ogre").play(do.UseItem("idol"))

    assert TextRead("DF-135", 0, TEXT["words"]) in party.facts
    assert (party.hero().equipment, party.monster_life, party.decision) == ((), 12, "turn")


def test_df_135_lasting_text_is_shown_and_is_not_used_up():
    pack = pack_with(equipment=item(TEXT))
    party = Party("torm", pack=pack).give(0, "idol").fight("ogre")

    assert TEXT["words"] in pack_texts(pack)["idol"].text
    assert do.UseItem("idol") not in party.actions()


def test_df_135_a_text_needs_its_words():
    with pytest.raises(Refusal, match="give `words`"):
        pack_with(equipment=item({"effect": "text"}))


def test_df_136_the_default_pack_keeps_the_ids_and_what_is_published():
    second = PACKS[RULESET.default_pack]

    assert second.id == "dungeon-fighter-2"
    assert (second.any_card.keys(), second.map.keys()) == (PACK.any_card.keys(), PACK.map.keys())
    assert (second.heroes, second.styles) == (PACK.heroes, PACK.styles)
    for card in (
        *("common_goblin", "sweet_bear", "circus_goblin", "smoked_zombie", "torch_man", "bullrog"),
        *("dragons_burp", "light_of_knowledge", "flammable_tome", "barbecue_armour"),
        *("ring_of_fire", "helm_of_bravery", "dragons_vent", "sword_of_friendship"),
    ):
        assert second.any_card[card] == PACK.any_card[card]
    assert second.faces["red"].count("hero") == 2


def test_a_map_of_another_shape_is_drawn_with_its_corridors():
    party = Party("torm", pack=laid_out(*SHORT_CUT)).fight("cellar_rat", "E").throw("red", "ring6")

    lines = RULESET.board(party.view(0), party.narrator)
    svg = as_svg(RULESET.picture(party.view(0), party.narrator, []))

    assert lines[1:3] == ["*E*   plain -> S, X", " S    shop -> X"]
    assert "E (plain) leads to S or X." in svg
    assert "X (fountain) leads to the next level." in svg
