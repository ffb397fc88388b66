"""Every hero's abilities, and the cards that share their effects."""

from functools import partial

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.cards import CardDrawn
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ChooseRoom,
    ReportThrow,
    ResolveThrow,
    Throw,
    UseItem,
)
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS
from tests.core.games.dungeon_fighter.party import PACK, Party


def ability(colour, target=None):
    return ResolveThrow("ability", colour, target)


def use(party, colour, zone, target=None, **draws):
    """Throw the die of that colour, symbol up, and use its ability."""
    return party.throw(colour, zone, "hero").play(ability(colour, target), **draws)


def facing(hero, monster="giant"):
    """The hero and a friend. The Giant is a plain human, with 15 life and damage 4."""
    friend = "kesh" if hero == "dagna" else "dagna"
    return Party(hero, friend, fire=hero == "melissa").fight(monster)


def extra(n, hero, colour):
    assert use(facing(hero), colour, "ring3").monster_life == 15 - 3 - n


def focus(hero, colour):
    for zone in ("ring1", "ring6"):
        assert use(facing(hero), colour, zone).monster_life == 15 - 5


def fury(hero, colour):
    party = use(facing(hero), colour, "ring4")
    assert (party.monster_life, party.lives) == (15 - 8, [8, 9])


def divine(hero, colour):
    party = use(facing(hero).put(0, life=2).put(1, life=2), colour, "ring4", target=1)
    assert (party.monster_life, party.lives) == (11, [2, 6])


def burst(hero, colour):
    party = use(facing(hero), colour, "ring3")
    party.play(ReportThrow(True, "ring2", "target", "hero"), by=0)
    assert (party.monster_life, party.decision, party.to_act) == (15 - 3 - 2, "turn", (1,))


def sworn(foe, life, hero, colour):
    assert use(facing(hero, foe), colour, "ring2").monster_life == life - 2 - 4
    assert use(facing(hero, foe), colour, "off").monster_life == life - 4
    assert ability(colour) not in facing(hero).throw(colour, "ring2", "hero").actions()


def reroll(hero, colour):
    for zone in ("off", "ring6"):
        party = use(facing(hero), colour, zone).play(ReportThrow(True, "ring2", "target", "blank"))
        assert (party.monster_life, party.lives) == (13, [9, 9])


def no_damage(hero, colour):
    assert use(facing(hero), colour, "off").lives == [9, 9]


def heal_all(hero, colour):
    assert use(facing(hero).put(0, life=6).put(1, life=2), colour, "ring1").lives == [7, 3]
    assert use(facing(hero).put(0, life=6).put(1, life=2), colour, "off").lives == [3, 3]


def pickpocket(hero, colour):
    for zone in ("ring1", "off"):
        assert use(facing(hero), colour, zone).state.treasury.gold == 2 + 2


def theft(hero, colour):
    party = use(facing(hero), colour, "off")
    assert party.state.pool == ()
    party.throw("blue", "bullseye").throw("green", "ring5", equipment="bomb")
    assert party.state.pool == ("bomb",)


def track(hero, colour):
    party = use(facing(hero), colour, "off").throw("red", "ring2").throw("blue", "ring3")
    assert party.monster_life == 15 - 3 - 4


def toad(hero, colour):
    assert use(facing(hero), colour, "off").throw("red", "off").lives == [7, 7]


def beer(hero, colour):
    assert use(facing(hero), colour, "off", target=1).throw("red", "off").lives == [5, 9]


def song(hero, colour):
    party = use(facing(hero, "pit_lord"), colour, "off").throw("red", "ring1").throw("blue", "off")
    assert (party.state.treasury.gold, party.lives) == (1, [3, 9])


def charm(hero, colour):
    party = use(facing(hero, "ogre"), colour, "off").change_fight(life=1).throw("blue", "ring1")
    assert (party.hero().charmed, party.hero().equipment) == (("ogre",), ())
    party.play(ChooseRoom("B1"), monster_3="gargoyle").throw("red", "ring2")
    party.play(ResolveThrow(cards=("ogre",)))
    assert (party.monster_life, party.hero().charmed) == (11 - 2 - 3, ())


def sacrifice(hero, colour):
    party = use(facing(hero).set(leader=1), colour, "ring2")
    # The next turn has begun, and its tick has burnt the first of the 3 tokens.
    assert (party.lives, party.state.combat.burn, party.monster_life) == ([9, 8], 2, 15 - 2 - 1)


ABILITIES = {
    "torm": (fury, partial(sworn, "minotaur", 10), partial(extra, 2)),
    "sir_moo": (divine, heal_all, partial(sworn, "banshee", 9)),
    "lady_mary": (charm, no_damage, heal_all),
    "goldfinga": (theft, pickpocket, reroll),
    "fridolin": (pickpocket, song, partial(extra, 2)),
    "orsolo": (focus, toad, partial(extra, 3)),
    "ilwen": (burst, track, reroll),
    "dagna": (partial(extra, 2), beer, partial(sworn, "ogre", 12)),
    "kesh": (burst, no_damage, focus),
    "melissa": (sacrifice, partial(sworn, "gargoyle", 11), no_damage),
}


def test_no_hero_of_the_pack_is_left_out():
    assert set(ABILITIES) == set(PACK.hero)


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("hero", ABILITIES)
def test_df_7_each_ability_has_its_effect(hero, colour):
    ABILITIES[hero][COLOURS.index(colour)](hero, colour)


@pytest.mark.parametrize(
    ("hero", "colour"),
    [("torm", "blue"), ("orsolo", "red"), ("torm", "red"), ("sir_moo", "red"), ("kesh", "red")],
    ids=["extra", "focus", "fury", "divine", "burst"],
)
def test_df_7_effects_marked_h_need_a_hit(hero, colour):
    party = facing(hero).throw(colour, "off", "hero")
    assert (party.decision, party.lives, party.monster_life) == ("turn", [5, 9], 15)


@pytest.mark.parametrize(
    ("card", "target", "lives"),
    [("small_potion", 1, [1, 5]), ("large_potion", 1, [1, 8]), ("picnic", None, [3, 4])],
)
def test_df_7_healing_is_for_one_chosen_hero_or_for_all(card, target, lives):
    party = facing("kesh").put(0, life=1).put(1, life=2).give(0, card)
    assert party.play(UseItem(card, target)).lives == lives


def test_df_7_theft_draws_a_card_for_each_activation():
    party = use(Party("goldfinga").fight("old_bones"), "red", "ring1").change_fight(used=())
    use(party, "red", "ring5", equipment=["bomb", "picnic"])
    assert len(party.happened(CardDrawn)) == 2
    assert party.state.pool == ("bomb", "picnic")


def test_df_7_a_new_beer_moves_the_single_token():
    party = use(facing("dagna"), "green", "off", target=0).throw("red", "ring1")
    use(party.change_fight(used=()), "green", "off", target=1)
    assert party.throw("red", "off").lives == [5, 9]


def test_df_7_reduce_protects_only_its_owner():
    party = facing("kesh").give(0, "chain_shirt").throw("red", "off").throw("blue", "off")
    assert party.lives == [6, 5]


def test_df_7_riposte_deals_as_much_as_its_owner_took():
    party = facing("sir_moo").give(0, "chain_shirt", "thorn_mail").throw("red", "off")
    assert (party.lives, party.monster_life) == ([6, 9], 12)


@pytest.mark.parametrize(
    ("hero", "zone", "life", "monster_life"), [("ilwen", "ring1", 9, 11), ("orsolo", "off", 5, 15)]
)
def test_df_8_track_and_toad_do_not_stack(hero, zone, life, monster_life):
    party = use(Party(hero).fight("giant"), "green", zone)
    use(party.change_fight(used=()), "green", zone)
    assert (party.lives, party.monster_life) == ([life], monster_life)


def test_df_8_a_second_song_does_not_undo_the_first():
    party = use(Party("fridolin").fight("gargoyle"), "green", "ring2")
    assert (
        use(party.change_fight(used=()), "green", "ring2").throw("red", "ring1").monster_life == 6
    )


def test_df_8_track_counts_on_hits_only():
    assert use(facing("ilwen"), "green", "off").throw("red", "off").monster_life == 15


def test_df_8_toad_stops_at_0():
    assert use(facing("orsolo", "old_bones").put(0, life=5), "green", "off").lives == [5, 9]


def test_df_8_the_last_hero_to_charm_gets_the_card():
    party = use(Party("lady_mary", "lady_mary").fight("old_bones"), "red", "ring1")
    use(party.change_fight(used=()), "red", "ring5")
    assert (party.hero(0).charmed, party.hero(1).charmed) == ((), ("old_bones",))


@pytest.mark.parametrize(("life", "usable"), [(1, False), (2, True)])
def test_df_8_fury_needs_2_life(life, usable):
    party = facing("torm").put(0, life=life).throw("red", "ring1", "hero")
    assert (ability("red") in party.actions()) == usable


@pytest.mark.parametrize(("gold", "usable"), [(0, False), (1, True)])
def test_df_8_song_needs_1_gold(gold, usable):
    party = facing("fridolin").fund(gold=gold).throw("green", "ring1", "hero")
    assert (ability("green") in party.actions()) == usable


def test_df_8_song_lifts_the_monsters_style_but_not_the_rooms():
    party = use(Party("fridolin").fight("harpy", room="B2"), "green", "ring1")
    assert party.play(Throw("red")).state.combat.declared.styles == ("weak_hand",)


def test_df_8_song_lifts_the_die_ban():
    party = facing("fridolin", "void_fiend")
    party.refuses(Throw("red"))
    assert Throw("red") in use(party, "green", "ring1").actions()


def test_df_8_song_leaves_the_tiles_in_place():
    party = Party("fridolin", fire=True).fight("giant").change_fight(tiles=("explosion",))
    use(party, "green", "ring1").throw("red", "ring1", contact="tile", tiles=("explosion",))
    assert party.lives == [7]


def test_df_8_riposte_answers_once_for_each_hero_whom_a_critical_hurts():
    party = facing("sir_moo", "pit_lord").give(0, "thorn_mail").give(1, "thorn_mail")
    assert party.throw("red", "off").monster_life == 13 - 3 - 3


def test_df_8_a_second_thorn_mail_adds_nothing():
    party = facing("sir_moo").give(0, "thorn_mail", "thorn_mail")
    assert party.throw("red", "off").monster_life == 15 - 4


def test_df_8_riposte_ignores_the_wall_the_explosion_and_burn():
    party = Party("sir_moo", fire=True).give(0, "thorn_mail").put(0, burn=2).fight("magma_hound")
    party.change_fight(tiles=("explosion",))
    party.throw("red", "ring1", contact="tile", tiles=("explosion",), wall_touched=True)
    assert (party.lives, party.monster_life) == ([9 - 2 - 1 - 2], 9 - 1)


def test_df_113_melissa_is_sworn_against_demons_even_on_a_miss():
    party = use(facing("melissa", "gargoyle"), "green", "off")
    assert (party.monster_life, party.lives) == (11 - 4, [6, 9])


def test_df_114_sacrifice_works_on_a_miss():
    party = use(facing("melissa").set(leader=1), "red", "off")
    assert (party.lives, party.state.combat.burn, party.monster_life) == ([5, 8], 2, 14)


def test_df_114_sacrifice_needs_a_conscious_leader():
    party = facing("melissa").set(leader=1).put(1, life=0).throw("red", "ring1", "hero")
    assert party.actions() == [ResolveThrow(), ResolveThrow("xp")]


@pytest.mark.parametrize(("beer_for", "life"), [(None, 0), (1, 1)])
def test_df_114_the_tokens_are_placed_though_the_leader_faints_or_has_the_beer(beer_for, life):
    party = facing("melissa").set(leader=1).put(1, life=1).change_fight(beer=beer_for)
    use(party, "red", "ring1")
    assert (party.lives, party.state.combat.burn) == ([9, life], 2)


def test_df_114_no_damage_does_not_stop_the_wall_or_burn():
    party = facing("melissa", "magma_hound").put(0, burn=1)
    party.throw("blue", "off", "hero", wall_touched=True).play(ability("blue"))
    assert party.lives == [9 - 1 - 1, 9]


def test_df_114_reduce_does_not_stop_the_wall_a_tile_or_burn():
    party = facing("melissa", "magma_hound").give(0, "chain_shirt").put(0, burn=1)
    party.change_fight(tiles=("explosion",))
    party.throw("red", "ring1", contact="tile", tiles=("explosion",), wall_touched=True)
    assert party.lives == [9 - 1 - 2 - 1, 7]
