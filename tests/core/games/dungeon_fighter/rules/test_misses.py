"""Every monster and boss is fought, and shows its own specials and no others."""

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.monsters import BurnChanged
from dungeonlog.core.games.dungeon_fighter.model.actions import DiscardEquipment, ReportToss, Throw
from tests.core.games.dungeon_fighter.party import PACK, Party

# DF-15 and DF-16: life, damage and specials.
MONSTERS = {
    "common_goblin": (7, 1, {}),
    "cellar_rat": (4, 1, {}),
    "goblin_cook": (5, 1, {"style": "weak_hand"}),
    "old_bones": (6, 1, {}),
    "cave_bat": (4, 1, {"style": "jump"}),
    "cutpurse": (5, 1, {"steal": True}),
    "lesser_imp": (5, 1, {"small": True}),
    "slime": (6, 1, {"regen": 1}),
    "lost_monk": (5, 1, {"style": "pious"}),
    "poltergeist": (5, 1, {"style": "spin"}),
    "goblin_scout": (5, 1, {"style": "far"}),
    "sweet_bear": (5, 1, {"style": "crossbow"}),
    "red_sprite": (5, 1, {"ban": "red"}),
    "sentry": (6, 2, {}),
    "orc_clerk": (9, 2, {}),
    "ghoul": (8, 2, {"regen": 1}),
    "dire_wolf": (7, 2, {"style": "two_bounce"}),
    "bandit": (8, 2, {"steal": True}),
    "rust_beetle": (8, 1, {"break": True}),
    "shade": (6, 2, {"style": "blind"}),
    "hobgoblin": (7, 2, {"style": "under_leg"}),
    "frost_imp": (7, 2, {"ban": "blue"}),
    "giant_wasp": (8, 2, {"small": True}),
    "duellist": (8, 2, {"style": "weak_hand"}),
    "bomb_goblin": (8, 1, {"critical": True}),
    "mummy": (6, 2, {"style": "elbow"}),
    "mirror_fiend": (6, 2, {"style": "bank"}),
    "ogre": (12, 3, {}),
    "troll": (11, 2, {"regen": 2}),
    "wight": (9, 3, {"ban": "green"}),
    "basilisk": (9, 2, {"style": "backwards"}),
    "sand_worm": (9, 2, {"style": "under_table"}),
    "warlock": (10, 2, {"critical": True}),
    "gargoyle": (11, 3, {"small": True}),
    "black_knight": (11, 2, {"break": True}),
    "banshee": (9, 2, {"style": "blow"}),
    "puppeteer": (9, 2, {"style": "borrowed_hand"}),
    "harpy": (10, 3, {"style": "jump"}),
    "orc_warden": (9, 3, {"style": "card_jump"}),
    "tomb_king": (11, 3, {"steal": True}),
    "giant": (15, 4, {}),
    "hydra": (14, 3, {"regen": 3}),
    "vampire": (12, 3, {"style": "weak_hand", "regen": 2}),
    "pit_lord": (13, 3, {"critical": True}),
    "iron_golem": (14, 3, {"break": True}),
    "minotaur": (10, 3, {"style": "head"}),
    "wraith": (11, 3, {"style": "blind", "small": True}),
    "orc_warlord": (10, 3, {"style": "slam"}),
    "sphinx": (10, 3, {"style": "nose"}),
    "siege_troll": (10, 3, {"style": "catapult"}),
    "blade_dancer": (10, 3, {"style": "dancing"}),
    "crypt_spider": (10, 3, {"style": "sitting"}),
    "void_fiend": (12, 4, {"ban": "red"}),
    "circus_goblin": (2, 1, {"style": "fire_ring"}),
    "smoked_zombie": (8, 1, {"burning": 1}),
    "torch_man": (6, 2, {"explosive": True}),
    "cinder_imp": (8, 2, {"style": "thumb"}),
    "magma_hound": (9, 2, {"style": "fire_wall"}),
    "ash_drake": (15, 3, {"fire_first": True, "burning": 2}),
    "elder_dragon": (36, 4, {"style": "far"}),
    "lich_queen": (34, 3, {"regen": 2}),
    "goblin_emperor": (36, 3, {"break": True, "small": True}),
    "archfiend": (36, 2, {"critical": True}),
    "bullrog": (40, 3, {"burning": 1, "explosive": True}),
}

every_monster = pytest.mark.parametrize("monster", MONSTERS)


def meet(monster):
    """Up to the first turn. Only an explosive monster has a toss before it."""
    party = Party("torm", "kesh", fire=True)
    party = party.boss(monster) if PACK.monster[monster].level == "boss" else party.fight(monster)
    if MONSTERS[monster][2].get("explosive"):
        party.play(ReportToss(flipped=True, touches_table=False))
    return party


def throw(party, zone, **report):
    """With any die, and a face that adds nothing."""
    die = party.actions(Throw)[0].die
    if die != "fire":
        return party.throw(die, zone, **report)
    party.throw(die, zone, "hero", **report)
    return party.play(party.actions()[0])


def test_no_monster_of_the_pack_is_left_out():
    assert set(MONSTERS) == set(PACK.monster)


@every_monster
def test_df_14_a_fight_opens_with_the_monsters_dice_and_tile(monster):
    life, _, specials = MONSTERS[monster]
    party = meet(monster)
    dice = {"fire"} if "fire_first" in specials else {"red", "green", "blue"}
    assert party.monster_life == life
    assert {action.die for action in party.actions(Throw)} == dice - {specials.get("ban")}
    assert party.state.combat.tiles == ("explosion",) * ("explosive" in specials)


@every_monster
def test_df_14_a_throw_that_fails_the_monsters_style_is_a_miss(monster):
    life, damage, specials = MONSTERS[monster]
    styles = (specials["style"],) if "style" in specials else ()
    party = meet(monster)
    assert party.play(party.actions(Throw)[0]).state.combat.declared.styles == styles
    if styles:
        party = throw(meet(monster), "ring2", failed_styles=styles)
        assert (party.monster_life, party.lives) == (life, [9 - damage, 9])


@every_monster
def test_df_14_ring1_is_a_hit_unless_the_monster_is_small(monster):
    life, damage, specials = MONSTERS[monster]
    party = throw(meet(monster), "ring1")
    if "small" in specials:
        assert (party.monster_life, party.lives) == (life, [9 - damage, 9])
        assert throw(party, "ring2").monster_life == life - 2
    else:
        assert party.monster_life == life - 1


@every_monster
def test_df_14_a_miss_sets_off_break_regen_steal_and_critical(monster):
    _, damage, specials = MONSTERS[monster]
    party = throw(meet(monster).give(0, "bomb").change_fight(life=1), "off")
    assert party.lives == [9 - damage, 9 - damage * ("critical" in specials)]
    assert party.hero().equipment == (() if "break" in specials else ("bomb",))
    assert party.monster_life == 1 + specials.get("regen", 0)
    assert party.state.treasury.gold == 2 - ("steal" in specials)
    assert not party.happened(BurnChanged)


@every_monster
def test_df_14_a_hit_sets_off_burning_and_nothing_else(monster):
    burning = MONSTERS[monster][2].get("burning", 0)
    party = throw(meet(monster).give(0, "longbow").change_fight(life=3), "ring2")
    assert (party.monster_life, party.state.treasury.gold) == (1, 2)
    assert party.hero().equipment == ("longbow",)
    # The next turn's tick has turned one token into damage.
    assert (party.lives, party.hero().burn) == (([8, 9], burning - 1) if burning else ([9, 9], 0))


def test_df_14_the_thrower_chooses_which_of_his_cards_breaks():
    party = meet("rust_beetle").give(0, "bomb", "longbow").give(1, "maul").throw("red", "off")
    assert party.actions(by=0) == [DiscardEquipment("bomb"), DiscardEquipment("longbow")]
    party.play(DiscardEquipment("longbow"))
    assert (party.hero().equipment, party.state.equipment.discards) == (("bomb",), ("longbow",))


@pytest.mark.parametrize("monster", ["rust_beetle", "bandit"])
def test_df_14_break_and_steal_take_nothing_from_those_who_have_nothing(monster):
    party = meet(monster).fund(gold=0).give(1, "maul").throw("red", "off")
    assert (party.decision, party.to_act) == ("turn", (1,))
    assert (party.state.treasury.gold, party.hero(1).equipment) == (0, ("maul",))


def test_df_14_specials_follow_each_miss():
    assert meet("bandit").throw("red", "off").throw("blue", "off").state.treasury.gold == 0
