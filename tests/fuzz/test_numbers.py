"""A replay's facts are drawn unjudged, so no number in one may set the size of a drawing."""

import json

import msgspec

from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.views.game import show_game
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.inspect.timeline import view_at
from tests.conformance.games import games
from tests.fuzz.mangling import members

HUGE = 50_000


def inflated(ruleset):
    """Each game up to an event in which one number is huge, for each field of each type of fact."""
    seen = set()
    for sitting, _ in games(ruleset):
        for record in sitting.records:
            event = json.loads(record.json)
            for fact in event.get("facts", ()):
                for holder, key, name in members(fact):
                    if type(sound := holder[key]) is int and (fact["type"], name) not in seen:
                        seen.add((fact["type"], name))
                        for holder[key] in (HUGE, -HUGE):
                            forged = EventRecord(
                                record.version, record.type, msgspec.json.encode(event)
                            )
                            yield (
                                (fact["type"], name),
                                [*sitting.records[: record.version - 1], forged],
                            )
                        holder[key] = sound


def test_a_huge_number_in_a_fact_does_not_make_a_huge_drawing(ruleset):
    sizes = {}
    for field, records in inflated(ruleset):
        try:
            history = History.load(records, lambda _: ruleset)
        except DamagedLog:
            continue
        picture = draw_game(history.table, show_game(history.table, ALL_SEEING, labels=True))
        board = "".join(view_at(history, len(records), ALL_SEEING).board)
        sizes[field] = max(sizes.get(field, 0), len(picture), len(board))

    assert sizes
    assert {field: size for field, size in sizes.items() if size > 2 * HUGE} == {}
