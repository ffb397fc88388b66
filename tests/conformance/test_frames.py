"""What a client is given so that it needs no rule: a patch of its state for each fact."""

from random import Random

import jsonpatch
import msgspec

from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.views.game import show_logged, show_version
from tests.conformance.games import games


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_an_events_patches_lead_from_the_view_before_it_to_the_view_after(ruleset):
    for sitting, _ in games(ruleset)[:3]:
        history = sitting.history
        later = range(3, history.table.version + 1)
        for version in (2, *Random(0).sample(later, min(12, len(later)))):
            for viewer in (Viewer(0), SPECTATOR, ALL_SEEING):
                state = as_json(show_version(history, version - 1, viewer).state)
                event = as_json(show_logged(history, version, viewer, frames=True))
                for one in event.get("facts") or [event]:
                    state = jsonpatch.apply_patch(state, one.get("patch", []))

                assert state == as_json(show_version(history, version, viewer).state)
