import msgspec
import pytest

from dungeonlog.core.games.dungeon_noob.model.actions import BuyHeart, Explore, PlaceTile, Stop
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from tests.core.games.dungeon_noob.playouts import play_out
from tests.core.games.dungeon_noob.table import given

EXACT = {"exact_moves": True}


@pytest.mark.parametrize(
    ("hero", "green", "black", "exact"),
    [("dwarf", 3, 3, [0, 3, 6]), ("dwarf", 2, 4, [0, 2, 6]), ("elf", 2, 4, [0, 2, 3, 6, 7])],
)
def test_dn_47_a_hero_walks_the_green_die_and_all_of_the_black_or_none(hero, green, black, exact):
    table, stops = given(hero=hero, options=EXACT).roll(green, black), []
    for step in range(table.turn.steps_left + 1):
        if step:
            table.move(-3, 2 - step % 2)
        stops += [step] * len(table.actions(Stop))

    assert stops == exact


def test_dn_47_green_pips_that_buy_a_heart_are_not_walked():
    table = given(options=EXACT).roll(5, 1).move(-3, 0)

    refusal = table.refuses(Stop())
    assert (refusal.rule, "3 more steps" in refusal.detail) == ("DN-47", True)
    assert table.play(BuyHeart(3, 0)).stop().turn.phase == "ending"


def test_dn_47_a_monster_still_ends_the_movement():
    table = given("lair", at=(1, 4), options=EXACT).roll(4, 2).move(2, 4, red=1)

    assert table.turn.fight.total == 1 + 2


def test_dn_47_a_hero_who_cannot_step_may_rest():
    table = given("toothpick", at=(2, 2), others=[{"at": (2, 1)}, {"at": (2, 0)}], options=EXACT)

    assert table.roll(1, 1).actions() == [Stop()]


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_dn_47_games_run_to_their_end(bot):
    result = play_out(0, [bot] * 4, NoobOptions(max_rounds=60, **EXACT)).result

    assert result.reason == ("noob_beaten" if bot == "greedy" else "max_rounds")


@pytest.mark.parametrize(
    ("rotation", "at", "steps_left", "barred"), [(0, (-1, 3), 6, True), (90, (0, 3), 5, False)]
)
def test_dn_48_a_tile_is_turned_any_way(rotation, at, steps_left, barred):
    table = given(at=(-1, 3), options=EXACT).roll(3, 3).play(Explore("east"), tiles="blue_key")

    assert table.actions() == [PlaceTile(0), PlaceTile(90), PlaceTile(180), PlaceTile(270)]
    assert ("bars" in table.label(PlaceTile(rotation))) == barred
    table.play(PlaceTile(rotation))
    assert (table.guild.at, table.turn.steps_left) == (Cell(*at), steps_left)
    assert ("bars the step" in table.story()) == barred


def test_options_that_were_stored_without_it_encode_as_they_were():
    stored = b'{"layout":null,"first_seat":0,"spend_keys":false,"ties_lose":false,"max_rounds":200}'

    assert msgspec.json.encode(msgspec.json.decode(stored, type=NoobOptions)) == stored
