"""What a replay does not prove, even if it verifies."""

from collections.abc import Iterator

from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.engine.text.narrators import series
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Claimed, Rewound
from dungeonlog.core.table.model.roles import OPERATOR
from dungeonlog.replays.verify.result import Caveat, CaveatCode

_DETAILS: dict[CaveatCode, str] = {
    "seeded": N_("Whoever chose or guessed the seed knew the rolls in advance."),
    "derived": N_("A tool made this from another game or a script, so its draws were given."),
    "reopened": N_("The game ended and was reopened, so its hidden cards until then were known."),
    "no_entropy": N_("Dice were rolled with no player's entropy, so the server could choose them."),
    "shared_token": N_(
        "A token passed through other hands, so someone else could have played for {names}."
    ),
}


def caveats(history: History) -> list[Caveat]:
    table, created = history.table, history.table.created
    people = [seat for seat in table.seats if not created.seats[seat.seat].bot]
    shared = [table.names[seat.seat] for seat in people if not seat.invited]
    applies: dict[CaveatCode, object] = {
        "seeded": created.seeded,
        "derived": created.derived_from or created.chance == "scripted",
        "reopened": table.exposed,
        "no_entropy": not table.is_reported and not all(map(any, _entropies(history))),
        "shared_token": shared,
    }
    return [
        Caveat(code, tr(_DETAILS[code], names=series(shared))) for code, so in applies.items() if so
    ]


def _entropies(history: History) -> Iterator[tuple[str, ...]]:
    """What was mixed into each secret that the dice came from.

    What the operator sends is the server's own choice, and does not count.
    """
    table = history.table
    if table.created.chance == "committed" and table.undoable.started:
        seating = map(history.event, range(2, history.indexes.branches.line_to(table.version)[0]))
        actors = {event.seat: event.actor for event in seating if isinstance(event, Claimed)}
        yield tuple(one for s, one in enumerate(table.entropy) if actors.get(s) != OPERATOR.name)
    for event in map(history.event, history.indexes.branches.rewinds):
        if isinstance(event, Rewound) and event.chance == "fresh":
            yield () if event.actor == OPERATOR.name else event.entropy or ()
