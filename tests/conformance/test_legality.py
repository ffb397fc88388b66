from copy import copy
from random import Random

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.shapes import union
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.views.game import show_game
from tests.conformance.games import actions_played, games, live_tables
from tests.support.scene import Script
from tests.support.sitting import random_sitting


def test_every_listed_action_succeeds_and_can_be_posted(ruleset):
    decode = msgspec.json.Decoder(list[union(ruleset.action_types)]).decode
    for _, table in live_tables(ruleset, 60):
        state = table.undoable.state
        for seat in range(len(table.seats)):
            listed = list(runner.legal_actions(ruleset, state, seat))
            assert decode(msgspec.json.encode(listed)) == listed
            assert len(set(listed)) == len(listed)
            for action in listed:
                play = runner.act(ruleset, state, seat, action, table.undoable.dice.chance())
                assert play.facts, f"{action} did nothing"
                assert runner.broken_invariants(ruleset, play.state) == []


def absurd(value, rng):
    match value:
        case dict():
            return {k: v if k == "type" else absurd(v, rng) for k, v in value.items()}
        case list() | tuple():
            return [absurd(item, rng) for item in (*value, *value[:1])]
        case bool():
            return not value
        case int():
            return rng.choice([-1, 0, value + 1, 99, 10**30])
        case str():
            return rng.choice([value, "nonsense"])
    return value


def attempts(ruleset):
    """Actions that were legal at some time, and well-typed ones that never are."""
    rng, played = Random(0), actions_played(ruleset)
    twisted = []
    for action in played:
        try:
            twisted.append(msgspec.convert(absurd(msgspec.to_builtins(action), rng), type(action)))
        except msgspec.ValidationError:
            continue
    by_type = {}
    for action in played + twisted:
        by_type.setdefault(type(action), []).append(action)
    return by_type


def test_an_unlisted_action_is_refused_with_its_rule_and_draws_nothing(ruleset):
    rng, by_type = Random(0), attempts(ruleset)
    for _, table in live_tables(ruleset, 60):
        state = table.undoable.state
        for seat in range(len(table.seats)):
            listed = runner.legal_actions(ruleset, state, seat)
            for action in (rng.choice(some) for some in by_type.values()):
                accepted = action.attested and ruleset.objection(state, seat, action) is None
                if action in listed or accepted:
                    continue
                with pytest.raises(Refusal) as refusal:
                    runner.act(ruleset, state, seat, action, Script({}))
                assert refusal.value.code == Code.ILLEGAL_ACTION, refusal.value.__cause__
                assert refusal.value.rule in ruleset.rules, action


def test_an_unfinished_game_offers_every_awaited_seat_an_action(ruleset):
    for _, tables in games(ruleset):
        for table in tables[:-1]:
            state = table.undoable.state
            awaited = runner.awaited(ruleset, state)
            assert awaited
            assert all(runner.legal_actions(ruleset, state, seat) for seat in awaited)
            assert not any(runner.legal_actions(ruleset, state, s) for s in table.undoable.resigned)


def test_games_end_and_no_resigned_seat_wins(ruleset):
    for sitting, _ in games(ruleset):
        staying = set(range(len(sitting.table.seats))) - set(sitting.table.undoable.resigned)
        assert set(sitting.table.result.winners) <= staying


def test_any_seat_may_resign_at_any_moment(ruleset):
    for _, table in live_tables(ruleset, 60):
        for seat in set(range(len(table.seats))) - set(table.undoable.resigned):
            dice = table.undoable.dice.chance()
            state = runner.resign(ruleset, table.undoable.state, seat, dice).state
            awaited = runner.awaited(ruleset, state)
            assert state.result or awaited
            assert seat not in awaited
            assert all(runner.legal_actions(ruleset, state, other) for other in awaited)
            assert runner.broken_invariants(ruleset, state) == []


def test_the_games_own_invariants_hold(ruleset):
    for _, tables in games(ruleset):
        for table in tables:
            assert runner.broken_invariants(ruleset, table.undoable.state) == []


def test_the_built_in_packs_pass_their_own_check(ruleset):
    for pack in ruleset.packs.values():
        custom = msgspec.json.decode(msgspec.json.encode(pack), type=ruleset.pack_type)
        runner.check_setup(ruleset, ruleset.seats[0], ruleset.options_type(), custom)
        assert custom == pack


def test_a_remembered_listing_is_what_the_rules_list_afresh(ruleset):
    sitting, rng = random_sitting(ruleset, 3)
    while sitting.version < 200 and not sitting.table.result:
        for seat in range(len(sitting.table.seats)):
            afresh = ruleset.actions(copy(sitting.state), seat)
            assert list(runner.legal_actions(ruleset, sitting.state, seat)) == list(afresh)
        sitting.step(rng)


def mutable_parts(value):
    """The ids of the lists, dicts, sets and unfrozen Structs in it."""
    match value:
        case msgspec.Struct():
            inside, frozen = msgspec.structs.astuple(value), value.__struct_config__.frozen
        case dict():
            inside, frozen = value.values(), False
        case list() | set() | tuple():
            inside, frozen = value, isinstance(value, tuple)
        case _:
            return set()
    return (set() if frozen else {id(value)}).union(*map(mutable_parts, inside))


def test_a_bot_is_handed_nothing_through_which_it_could_change_the_game(ruleset):
    for _, table in live_tables(ruleset, 20):
        for seat in runner.awaited(ruleset, table.undoable.state):
            shown = show_game(table, Viewer(seat))

            assert mutable_parts(shown.actions) == set()
            assert mutable_parts(shown.state).isdisjoint(mutable_parts(table.undoable.state))
