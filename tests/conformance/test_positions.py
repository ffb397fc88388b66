"""A position holds what its seat knows, and nothing that it does not."""

import pickle
from random import Random

import pytest

from dungeonlog.api.http.openapi.files import built_in_rulesets
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.replays.bots.position import imagined
from tests.conformance.games import games_with_secrets, live_tables
from tests.conformance.test_secrecy import decide, differs_only_in_secret, twins

pytestmark = pytest.mark.parametrize("game", built_in_rulesets(), ids=lambda ruleset: ruleset.id)


def play_on(position, rng, actions):
    for _ in range(actions):
        if not position.result:
            seat = rng.choice(position.to_act)
            position.play(seat, rng.choice(position.actions(seat)))
    return position.view("referee")


def test_the_seat_sees_what_it_saw_and_the_game_is_sound(game):
    for _, table in live_tables(game, 15):
        real = table.undoable.state
        for seat in range(len(table.seats)):
            state = game.imagine(real, seat, Random(table.version))

            assert game.view(state, Viewer(seat)) == game.view(real, Viewer(seat))
            assert runner.legal_actions(game, state, seat) == runner.legal_actions(game, real, seat)
            assert runner.awaited(game, state) == runner.awaited(game, real)
            assert runner.broken_invariants(game, state) == []
        play_on(imagined(game, len(table.seats), real, 0, 1), Random(0), 20)


def test_games_that_differ_only_in_what_a_seat_cannot_see_give_it_the_same_position(game):
    rng, compared = Random(0), 0
    for sitting in games_with_secrets(game):
        history = sitting.history
        found = list(twins(game, history, rng))
        for version, other in rng.sample(found, min(40, len(found))):
            event, real = history.event(version), history.at(version).undoable.state
            try:
                twin = decide(game, history.at(version - 1).undoable.state, other)
            except (Refusal, DrawMismatch):
                continue
            for seat in range(len(history.table.seats)):
                viewer = Viewer(seat)
                if differs_only_in_secret(event.facts, twin.facts, viewer) and twin.state != real:
                    one, two = (
                        game.imagine(state, seat, Random(7)) for state in (real, twin.state)
                    )
                    assert one == two
                    compared += 1
    assert compared


def test_what_is_hidden_is_drawn_anew(game):
    def varies(table, seat):
        states = [game.imagine(table.undoable.state, seat, Random(seed)) for seed in range(8)]
        return any(state != states[0] for state in states)

    assert any(
        varies(sitting.history.at(version), seat)
        for sitting in games_with_secrets(game)
        for version in range(2, sitting.version, 3)
        for seat in range(len(sitting.table.seats))
    )


def test_a_copy_and_a_pickle_go_the_same_way_and_leave_the_original(game):
    for _, table in live_tables(game, 1):
        position = imagined(game, len(table.seats), table.undoable.state, 0, "seed")
        before = position.view("referee")

        ends = [
            play_on(one, Random(0), 30)
            for one in (position.copy(), pickle.loads(pickle.dumps(position)))
        ]

        assert position.view("referee") == before != ends[0] == ends[1]
        assert play_on(position, Random(0), 30) == ends[0]
