"""Twins: two games that differ in one draw or secret pick, of which a seat was told nothing."""

from random import Random

import msgspec

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice, DrawMismatch, RecordedDraws
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.text.languages import languages, speaking
from dungeonlog.core.engine.viewers import Viewer, show_action
from dungeonlog.core.table.model.events import Played, Started
from dungeonlog.core.table.views.frames import views_between
from tests.conformance.games import actions_played, games_with_secrets
from tests.support.scene import NAMES

FOLLOWED_FOR = 30
TWINS_PER_GAME = 10


def decide(ruleset, state, event):
    draws = RecordedDraws(event.draws)
    if isinstance(event, Started):
        return runner.start(ruleset, state, draws)
    if isinstance(event, Played):
        return runner.act(ruleset, state, event.seat, event.action, draws)
    return runner.resign(ruleset, state, event.seat, draws)


def told(history, before, event, facts, viewer):
    action = show_action(event.action, event.seat, viewer) if isinstance(event, Played) else None
    said = []
    for language in languages():
        with speaking(language):
            game = history.ruleset, history.table.content, NAMES
            said += [shown for _, shown in telling.show_facts(*game, lambda: before, facts, viewer)]
    return action, said


def alternatives(ruleset, state, event, rng):
    """The event with one draw changed, or with another secret pick."""
    for index, (stream, outcomes, value) in enumerate(event.draws):
        other = (stream, outcomes, (value + rng.randrange(1, max(outcomes, 2))) % outcomes)
        draws = (*event.draws[:index], other, *event.draws[index + 1 :])
        yield msgspec.structs.replace(event, draws=draws)
    if isinstance(event, Played) and event.action.secret:
        for action in runner.legal_actions(ruleset, state, event.seat):
            yield msgspec.structs.replace(event, action=action)


def twins(ruleset, history, rng):
    """Each version at which something was hidden, with another way in which it could have gone."""
    for version in range(2, history.table.version + 1):
        event = history.event(version)
        if any(fact.seen_by is not None for fact in event.facts):
            before = history.at(version - 1).undoable.state
            for other in alternatives(ruleset, before, event, rng):
                yield version, other


def outlook(ruleset, state, viewer, tries):
    """All that a viewer can learn by looking, and by trying actions that are refused."""
    seen = [ruleset.view(state, viewer), runner.awaited(ruleset, state), state.result]
    if viewer.seat is not None:
        seen.append(list(runner.legal_actions(ruleset, state, viewer.seat)))
        for action in tries:
            try:
                runner.act(ruleset, state, viewer.seat, action, CommittedDice(b"", {}))
            except Refusal as refusal:
                seen.append((action, refusal.code, refusal.rule, refusal.detail))
    return seen


def follow(ruleset, history, version, other, tries):
    """Play both games on, and count the comparisons made for viewers who cannot tell them apart."""
    state = history.at(version - 1).undoable.state
    unaware = [Viewer(seat) for seat in (None, *range(len(history.table.seats)))]
    compared = 0
    for now in range(version, min(version + FOLLOWED_FOR, history.table.version + 1)):
        event, real = history.event(now), history.at(now).undoable.state
        twin = other if now == version else event
        try:
            play = decide(ruleset, state, twin)
        except (Refusal, DrawMismatch):
            break
        was, state = (history.at(now - 1).undoable.state, state), play.state
        for viewer in unaware.copy():
            said = told(history, was[0], event, event.facts, viewer)
            # The same facts read the same, whatever was hidden before them.
            if event.facts == tuple(play.facts):
                assert said[1] == told(history, was[1], event, event.facts, viewer)[1]
            if said != told(history, was[1], twin, play.facts, viewer):
                # The converse: what a view keeps from a viewer, the events may not tell it.
                if now == version and differs_only_in_secret(event.facts, play.facts, viewer):
                    raise AssertionError(f"{viewer} can tell {event.facts} from {play.facts}")
                unaware.remove(viewer)
            elif state != real:
                assert list(views_between(ruleset, was[0], event.facts, viewer)) == list(
                    views_between(ruleset, was[1], play.facts, viewer)
                )
                assert outlook(ruleset, state, viewer, tries) == outlook(
                    ruleset, real, viewer, tries
                )
                compared += 1
    return compared


def differs_only_in_secret(facts, others, viewer):
    def outline(some):
        return [
            fact
            if fact.seen_by is None or viewer.sees(*fact.seen_by)
            else (type(fact), *(getattr(fact, name) for name in fact.public))
            for fact in some
        ]

    return outline(facts) == outline(others)


def test_what_a_seat_was_not_told_changes_nothing_that_it_sees(ruleset):
    rng, played = Random(0), actions_played(ruleset)
    compared = hidden = 0
    for sitting in games_with_secrets(ruleset):
        found = list(twins(ruleset, sitting.history, rng))
        hidden += len(found)
        for version, other in rng.sample(found, min(TWINS_PER_GAME, len(found))):
            tries = rng.sample(played, min(8, len(played)))
            compared += follow(ruleset, sitting.history, version, other, tries)
    hides_something = any(fact.public for fact in ruleset.fact_types)
    assert compared > 0 or not hides_something, f"none of {hidden} twins could be compared"
