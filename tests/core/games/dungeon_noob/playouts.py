from random import Random

from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import PACK


def play_out(seed, bots, options=None, pack=PACK):
    """The last state of a seeded game between the named bots."""
    rng, draws = Random(seed), CommittedDice(str(seed).encode(), {})
    state = RULESET.initial(len(bots), options or NoobOptions(), pack)
    state = runner.start(RULESET, state, draws).state
    while not state.result:
        [seat] = runner.awaited(RULESET, state)
        view, actions = (
            RULESET.view(state, Viewer(seat)),
            runner.legal_actions(RULESET, state, seat),
        )
        action = RULESET.bot(bots[seat])(view, actions, rng)
        state = runner.act(RULESET, state, seat, action, draws).state
        assert list(RULESET.broken_invariants(state)) == []
    return state
