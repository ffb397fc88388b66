"""Takes out of a replay all that says who played it, and when."""

from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.replays.format.file import Replay, StoredJson
from dungeonlog.replays.format.rehashing import with_events

REMOVED = "(removed)"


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

    def stripped(event: StoredJson) -> StoredJson:
        event = {name: value for name, value in event.items() if name != "secret"}
        for name, value in event.items():
            if name in ("at", "deadline"):
                event[name] = ranks[str(value)]
            elif name in ("reason", "claim"):
                event[name] = REMOVED
            elif name in ("salt", "game", "commitment", "next_commitment"):
                event[name] = environment.random_hex(len(str(value)) // 2)
            elif name == "entropy":
                event[name] = [""] * len(value) if isinstance(value, list) else ""
            elif name == "name":
                event[name] = _name_of(event.get("seat"))
            elif name == "referee" and isinstance(value, dict):
                event[name] = value | {"name": _name_of(None)}
            elif name == "seats" and isinstance(value, list):
                event[name] = [_seat(seat) for seat in value]
        return event

    created, *others = map(stripped, replay.events)
    created |= {"chance": "scripted", "derived_from": replay.head}
    return with_events(replay, [created, *others])


def _name_of(seat: object) -> str:
    return "Referee" if seat is None else f"Seat {seat}"


def _seat(seat: StoredJson) -> StoredJson:
    return {k: v for k, v in seat.items() if k != "player"} | {"name": _name_of(seat.get("seat"))}
