"""Takes out of a replay all that says who played it, and when."""

from collections import defaultdict
from copy import deepcopy

from msgspec.structs import replace

from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.log.sealing import Place, places
from dungeonlog.core.table.model.roles import APP, OPERATOR
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.replays.format.file import Replay, StoredJson
from dungeonlog.replays.format.rehashing import with_events

REMOVED = "(removed)"
_DROPPED = ("secret", "app")


def anonymise(replay: Replay) -> Replay:
    """The players' entropy goes too, so the dice count as scripted from then on."""
    environment = SeededEnvironment(replay.head)
    times = sorted(
        {str(e[name]) for e in replay.events for name in ("at", "deadline") if name in e}
    )
    # Only their order is kept, by which a time-out can still be judged.
    ranks = {
        time: format_timestamp(parse_timestamp(environment.now()) + 1000 * rank)
        for rank, time in enumerate(times)
    }

    # New digests, so that nobody can match the file to a text that they hold.
    digests: dict[str, str] = defaultdict(lambda: environment.random_hex(32))

    def stripped(event: StoredJson) -> StoredJson:
        event = deepcopy({name: value for name, value in event.items() if name not in _DROPPED})
        for place in list(places(event)):
            if place.digest:
                place.set({"sealed": digests[place.digest]})
            elif place.key == "player":
                del place.holder[place.key]
            else:
                place.set(_name_of(place) if place.key == "name" else REMOVED)
        # With no app, its deeds are an operator's.
        event["actor"] = OPERATOR.name if event.get("actor") == APP.name else event.get("actor")
        for name, value in event.items():
            if name in ("at", "deadline"):
                event[name] = ranks[str(value)]
            elif name in ("digests", "deferred") and isinstance(value, list):
                event[name] = [digests[digest] for digest in value]
            elif name in ("salt", "game", "rematch", "rematch_of", "commitment", "next_commitment"):
                event[name] = environment.random_hex(len(str(value)) // 2)
            elif name == "clocks" and isinstance(value, list):
                event[name] = [_without_times(clock) for clock in value if "left" in clock]
            elif name == "entropy":
                event[name] = [""] * len(value) if isinstance(value, list) else ""
        return event

    created, *others = events = [stripped(event) for event in replay.events]
    # A tag that was erased keeps its digest, which the `erased` event must find.
    erased = {digests[digest] for digest in replay.erased}
    for event in events:
        if "tags" in event:
            tags = (place for place in places(event) if place.key == "tags")
            event["tags"] = [tag.get() for tag in tags if tag.digest in erased]
    created = {name: value for name, value in created.items() if name != "tags" or value}
    chance = "reported" if created.get("chance") == "reported" else "scripted"
    created |= {"chance": chance, "derived_from": replay.head}
    report = replay.report and replace(replay.report, description=None)
    return replace(with_events(replace(replay, texts={}), [created, *others]), report=report)


def _without_times(clock: StoredJson) -> StoredJson:
    """Only that the seat was on the clock, or had timed out."""
    return {name: clock[name] for name in ("seat", "expired") if name in clock} | {"left": 0}


def _name_of(place: Place) -> str:
    seat = place.holder.get("seat")
    return "Referee" if seat is None else f"Seat {seat}"
