from random import Random

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import read_packs
from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack
from dungeonlog.core.games.dungeon_fighter.model.options import (
    FighterOptions,
    check_options,
    random_options,
)

PACK = read_packs("dungeonlog.core.games.dungeon_fighter", FighterPack)["dungeon-fighter-1"]


def checked(seats, /, **written):
    options = msgspec.convert(written, FighterOptions)
    check_options(seats, options, PACK)
    return options


def test_df_19_the_default_is_an_easy_simulated_game_without_the_expansion():
    options = checked(2)
    assert (options.mode, options.difficulty, options.leader) == ("simulated", "easy", None)
    assert not (options.fire or options.showcase or options.step_down)
    assert [options.skill_of(0), options.skill_of(1)] == [3, 3]


def test_df_19_each_seat_has_its_own_skill_and_the_last_may_lead():
    options = checked(3, skill=[1, 5, 2], leader=2, fire=True, showcase=True)
    assert [options.skill_of(seat) for seat in range(3)] == [1, 5, 2]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ({"showcase": True}, "showcase"),
        ({"leader": 2}, "leader"),
        ({"mode": "reported", "skill": [3, 3]}, "skill"),
        ({"skill": []}, "skill"),
        ({"skill": [3]}, "skill"),
        ({"skill": [3, 3, 3]}, "skill"),
    ],
)
def test_df_19_options_that_do_not_fit_the_table_are_refused(written, name):
    with pytest.raises(Refusal) as refused:
        checked(2, **written)
    assert (refused.value.code, refused.value.rule) == (Code.INVALID_OPTIONS, "DF-19")
    assert refused.value.detail.endswith(f"`$.options.{name}`")


@pytest.mark.parametrize(
    "written",
    [{"seats": 2}, {"skill": [0, 3]}, {"skill": [3, 6]}, {"leader": -1}, {"difficulty": "hard"}],
)
def test_df_19_unknown_options_and_values_are_refused(written):
    with pytest.raises(msgspec.ValidationError, match=next(iter(written))):
        checked(2, **written)


@pytest.mark.parametrize("seats", range(1, 7))
def test_df_19_random_options_are_always_accepted(seats):
    for seed in range(50):
        options = random_options(seats, Random(seed))
        assert checked(seats, **msgspec.to_builtins(options)) == options
