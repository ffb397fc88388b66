import pytest

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.games.dungeon_noob.facts.fights import FightSettled
from dungeonlog.core.games.dungeon_noob.model.actions import PlayCard, Reroll, SettleFight
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from tests.core.games.dungeon_noob.table import STONE, given


def against_the_troll(black, red, **guild):
    return given("lair", at=(1, 4), **guild).roll(1, black).move(2, 4, red=red)


def against_noob(black, red, at=(2, 2), **guild):
    return given("lair", at=at, keys=("red",), **guild).roll(3, black).move(2, 1, red=red)


def test_dn_37_the_total_is_red_and_black_kept_and_atk():
    table = against_the_troll(3, 2, hero="warrior", in_play=("atk_1",)).play(SettleFight())

    assert table.facts == [
        FightSettled("DN-38", 0, "6", "Troll", 2, 3, 2, total=7, needs=7, won=True)
    ]


@pytest.mark.parametrize(
    ("ties_lose", "red", "won"),
    [(False, 3, False), (False, 4, True), (True, 4, False), (True, 5, True)],
)
def test_dn_38_a_tie_wins_unless_ties_lose(ties_lose, red, won):
    table = against_the_troll(3, red, options={"ties_lose": ties_lose}).play(SettleFight())

    assert table.happened(FightSettled)[0].won is won


def test_dn_38_twelve_beats_noob_even_if_ties_lose():
    table = against_noob(5, 4, options={"ties_lose": True}).play(SettleFight())

    assert table.state.result.winners == (0,)


def test_dn_39_a_lost_fight_costs_a_heart():
    assert against_the_troll(1, 1).play(SettleFight()).guild.hearts == 2


def test_dn_40_cards_and_rerolls_are_used_after_seeing_the_red_die():
    table = against_the_troll(1, 1, hand=("atk_4", "roll_1"))

    table.play(PlayCard("roll_1")).play(Reroll("red"), red=2).play(PlayCard("atk_4"))

    assert table.play(SettleFight()).guild.hearts == 3


@pytest.mark.parametrize("red", [1, 6])
def test_dn_40_hero_and_monster_stay_win_or_lose(red):
    table = against_the_troll(1, red).play(SettleFight())
    assert table.guild.at == Cell(2, 4)

    table.next_round().roll(2, 1).move(1, 4).move(2, 4, red=1)
    assert table.turn.fight.monster.name == "Troll"


def test_dn_40_who_loses_to_noob_goes_back_where_it_came_from():
    assert against_noob(1, 1).play(SettleFight()).guild.at == Cell(2, 2)


@pytest.mark.parametrize(
    ("taken", "nearest"), [([(2, 2)], (3, 1)), ([(2, 2), (3, 1), (1, 1)], (2, 3))]
)
def test_dn_40_who_loses_to_noob_goes_to_the_nearest_free_cell(taken, nearest):
    # The others are put there afterwards, as in a game where this hero had crossed them.
    table = against_noob(1, 1, at=(2, 3), others=[{} for _ in taken])
    for seat, at in enumerate(taken, 1):
        table.state = table.state.with_guild(seat, at=Cell(*at))

    assert table.play(SettleFight()).guild.at == Cell(*nearest)


def test_dn_41_each_heart_adds_one_against_noob_alone():
    assert against_the_troll(3, 2, hearts=6).turn.fight.total == 5

    table = against_noob(3, 2, hearts=6)
    assert table.turn.fight.total == 11
    assert (table.play(SettleFight()).state.result, table.guild.hearts) == (None, 5)


def test_dn_41_is_cited_for_a_fight_with_noob_and_dn_38_for_any_other():
    tables = against_noob(1, 1), against_the_troll(1, 1)

    settled = [table.play(SettleFight()).happened(FightSettled)[0] for table in tables]

    assert [fact.rule for fact in settled] == ["DN-41", "DN-38"]


def test_dn_42_the_first_to_beat_noob_wins():
    table = against_noob(5, 4).play(SettleFight())

    assert (table.state.result, table.to_act) == (Result((0,), "noob_beaten"), ())


def test_dn_43_a_dead_guild_loses_everything_and_comes_back():
    table = against_the_troll(
        1, 1, hearts=1, keys=("red",), items=("toothpick",), hand=("ap_6",), thief=True
    )

    guild = table.play(SettleFight()).guild

    assert (guild.at, guild.hearts, guild.has_thief) == (Cell(*STONE), 3, False)
    assert guild.keys == guild.items == guild.hand == ()


def test_dn_44_death_ends_the_turn_and_keeps_the_price_and_the_hero_order():
    table = against_noob(1, 1, hearts=1, hearts_bought=2, hand=("ap_6",), in_play=("atk_1",))

    table.play(SettleFight())

    assert (table.to_act, table.view().discards) == ((1,), ("ap_6", "atk_1"))
    assert (table.rest().guild.hero, table.guild.heart_price) == ("elf", 5)


def test_dn_44_death_closes_the_doors_that_a_guild_opened():
    table = against_noob(1, 1, at=(2, 3), hearts=1, options={"spend_keys": True})
    assert table.guild.opened_doors == (Cell(2, 2),)

    assert table.play(SettleFight()).guild.opened_doors == ()
