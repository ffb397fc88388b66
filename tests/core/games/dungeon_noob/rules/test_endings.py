from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.games.dungeon_noob.model.actions import ChooseHero, EndTurn, Explore, Roll
from dungeonlog.core.games.dungeon_noob.model.geometry import Plot
from tests.core.games.dungeon_noob.table import given, new_game, row_of


def test_dn_45_who_resigns_loses_its_belongings_and_its_pawn_leaves():
    leaver = {"at": (-3, 1), "hand": ("ap_6",), "items": ("toothpick",), "thief": True}
    table = given(others=[leaver, {}]).roll(1, 1).resign(1)

    view = table.view()
    assert (view.guilds[1].at, view.discards, table.state.thief) == (None, ("ap_6",), None)
    assert "toothpick" in view.free_items
    assert table.move(-3, 1).stop().play(EndTurn()).to_act == (2,)
    assert table.refuses(Roll(), by=1).rule == "DN-45"


def test_dn_45_the_last_guild_left_wins():
    assert given(others=[{}, {}]).resign(0).resign(2).state.result == Result((1,), "last_guild")


def test_dn_45_the_setup_goes_on_without_those_who_resign():
    table = new_game(4, layout=row_of(10), first_seat=0).start()

    table.resign(0).play(ChooseHero("elf"), by=1).play(ChooseHero("mage"), by=2).resign(3)

    assert (table.to_act, table.actions(), table.view().guilds[1].hero) == ((1,), [Roll()], "elf")


def test_dn_45_resigning_in_a_fight_passes_the_turn():
    table = given("lair", at=(1, 4), others=[{}, {}]).roll(1, 1).move(2, 4, red=1).resign(0)

    assert (table.to_act, table.actions()) == ((1,), [Roll()])


def test_dn_45_a_tile_left_unplaced_is_laid_unturned():
    table = given(at=(-1, 2), others=[{}, {}]).roll(1, 1).play(Explore("east"), tiles="lair")

    tile = table.resign(0).view().tiles[1]

    assert (tile.id, tile.plot, tile.rotation, table.to_act) == ("lair", Plot(0, 0), 0, (1,))


def test_dn_46_the_last_round_is_played_out_and_nobody_wins():
    table = given(options={"max_rounds": 2}).rest().rest().rest()
    assert table.state.result is None

    assert table.rest().state.result == Result((), "max_rounds")


def test_dn_46_rounds_are_counted_from_the_first_seat():
    table = new_game(layout=row_of(10), first_seat=1, max_rounds=1).start()

    table.play(ChooseHero("elf")).play(ChooseHero("elf")).rest()

    assert table.to_act == (0,)
    assert table.rest().state.result == Result((), "max_rounds")
