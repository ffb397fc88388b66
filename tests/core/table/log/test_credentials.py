from showdown import RULESET, Cheer

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.log.history import History
from tests.support.sitting import Sitting


def derived(history):
    return history.credentials.derive_token("an invite's digest", "a key")


def test_a_derived_token_depends_on_a_private_value_of_its_game():
    one, other = Sitting(RULESET, seed="one"), Sitting(RULESET, seed="other")

    assert derived(one.history) != derived(other.history)


def test_a_derived_token_is_the_same_after_more_play_and_a_reload(two):
    first = derived(two.history)

    two.act(0, Cheer())
    two.undo(0, 2)

    assert derived(History.load(two.records, find_ruleset)) == first
