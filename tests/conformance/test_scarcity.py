"""Games in which the cards, the tiles or the players run out."""

import json
from random import Random

import msgspec

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.replays.simulate import Match, Playout
from dungeonlog.replays.verify.rule_checks import flaw_in
from tests.conformance.games import GAMES, live_tables


def barest_pack(ruleset, seats):
    """The default pack with as few members and copies as its check allows."""
    document = json.loads(msgspec.json.encode(ruleset.packs[ruleset.default_pack]))

    def tried(holder, key, less):
        kept, holder[key] = holder[key], less
        try:
            pack = msgspec.convert(document, ruleset.pack_type)
            runner.check_setup(ruleset, seats, ruleset.options_type(), pack)
        except (msgspec.ValidationError, Refusal):
            holder[key] = kept
        return holder[key] is less

    def thin(holder):
        for key, value in reversed(holder.items()):
            if key == "copies":
                tried(holder, key, 1)
            elif isinstance(value, list) and not tried(holder, key, []):
                for place in reversed(range(len(value))):
                    less = holder[key][:place] + holder[key][place + 1 :]
                    if not tried(holder, key, less) and isinstance(value[place], dict):
                        thin(value[place])

    thin(document)
    return msgspec.convert(document, ruleset.pack_type)


def test_games_end_on_the_barest_pack_that_is_accepted(ruleset):
    seats, rng = ruleset.seats[-1], Random(0)
    pack = barest_pack(ruleset, seats)

    for seed in range(GAMES // 2):
        options = ruleset.random_options(seats, rng)
        try:
            runner.check_setup(ruleset, seats, options, pack)
        except Refusal:
            options = ruleset.options_type()
        bots = rng.choices(ruleset.bot_names, k=seats)

        assert Playout(Match(ruleset, str(seed), bots, options, pack)).failure is None


def test_a_game_is_over_by_the_time_that_everyone_has_resigned(ruleset):
    rng = Random(0)
    for _, table in live_tables(ruleset, 10):
        state, dice = table.undoable.state, table.undoable.dice.chance()
        staying = sorted(set(range(len(table.seats))) - set(table.undoable.resigned))
        for seat in rng.sample(staying, len(staying)):
            if not state.result:
                state = runner.resign(ruleset, state, seat, dice).state
                assert flaw_in(ruleset, state) is None
        assert state.result
