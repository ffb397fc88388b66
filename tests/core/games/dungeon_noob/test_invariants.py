import pytest
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import given


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (lambda state: replace(state, deck=state.deck[1:]), "cards are not conserved"),
        (lambda state: replace(state, tiles=state.tiles * 2), "tiles are not conserved"),
        (lambda state: state.with_guild(0, items=("toothpick",)), "items are not conserved"),
        (lambda state: state.with_guild(1, resigned=True), "the thief has left the game"),
        (lambda state: state.with_guild(0, at=Cell(-3, 1)), "seat 0 shares its cell"),
        (lambda state: state.with_guild(0, at=Cell(-2, 1)), "seat 0 stands where no hero can"),
        (lambda state: state.with_turn(mov_used=1), "more was spent than the turn gave"),
    ],
)
def test_a_damaged_state_is_noticed(damage, finding):
    state = given(others=[{"at": (-3, 1), "items": ("toothpick",), "thief": True}]).state

    assert list(RULESET.broken_invariants(state)) == []
    assert finding in RULESET.broken_invariants(damage(state))
