from typing import get_args

from dungeonlog.core.games.dungeon_fighter.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_fighter.facts.turns import Lasting
from dungeonlog.core.games.dungeon_fighter.model.content import EffectKind


def test_every_effect_that_a_pack_may_name_has_an_entry():
    assert set(EFFECTS) == set(get_args(EffectKind))


def test_every_lasting_effect_has_a_sentence():
    assert {kind for kind, hooks in EFFECTS.items() if hooks.noted} == set(get_args(Lasting))
