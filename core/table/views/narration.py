"""An event in words. What happened in the game itself is told by its facts."""

from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.languages import tr
from dungeonlog.core.engine.narration import named
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.telling import narrator_at
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.roles import BOT, CLOCK
from dungeonlog.core.table.model.table import Table

_BASES: dict[events.Basis, str] = {
    "referee": "by an official's decision",
    "ruling": "by the ruling",
    "own": "as a player takes back their own action",
    "consent": "by consent",
    "unopposed": "with nobody else to ask",
}
_CHANCE: dict[events.Redraw, str] = {"keep": "the same dice", "fresh": "fresh dice"}


def narrate_event(event: events.Event, table: Table) -> str:
    """Empty for an ordinary action. It uses only fields that every viewer is shown."""
    if isinstance(event, events.Played):
        return _remarks(event, table)
    told = _what_happened(event, table.names)
    reason = getattr(event, "reason", None)
    return f'{told} The reason given: "{reason}"' if reason else told


def names_in(event: events.Event, table: Table) -> Names:
    """For the event's facts. A seat that another moved for is marked, so no sentence misleads."""
    names = table.names
    if isinstance(event, events.Played | events.Resigned) and _is_by_another(event, table):
        who = "a bot" if event.actor == BOT else f"the {event.actor}"
        how = "played" if isinstance(event, events.Played) else "removed"
        names[event.seat] += f" ({how} by {who})"
    return names


def _is_by_another(event: events.Played | events.Resigned, table: Table) -> bool:
    if event.actor == BOT:
        return not table.created.seats[event.seat].bot
    return not event.actor.startswith("seat:")


def _remarks(event: events.Played, table: Table) -> str:
    name = named(table.names, [event.seat])
    if event.actor == BOT and event.action.attested:
        return f"A bot plays for {name}, and simulates what a person would report."
    if event.actor == BOT:
        return f"A bot plays for {name}." if _is_by_another(event, table) else ""
    if _is_by_another(event, table):
        attests = ", and attests it" if event.attested else ""
        return f"The {event.actor} acts for {name}{attests}."
    return f"Attested by {name}." if event.attested else ""


def _what_happened(event: events.Event, names: Names) -> str:
    def who(*seats: int) -> str:
        return named(names, seats)

    match event:
        case events.Created(seats=seats):
            laid_for = named([seat.name for seat in seats], range(len(seats)))
            return f"A table of {event.ruleset} is laid for {laid_for}."
        case events.Claimed():
            return f"{event.name} claims {_place(event.seat)}."
        case events.Started():
            return "The game starts."
        case events.Forfeited():
            return f"The {event.actor} removes {who(event.seat)} from the game."
        case events.Adjudicated():
            outcome = f"in favour of {who(*event.winners)}" if event.winners else "with no winner"
            return f"The {event.actor} ends the game {outcome}."
        case events.Paused():
            return f"The {event.actor} pauses the game."
        case events.Resumed():
            return f"The {event.actor} ends the pause."
        case events.DeadlineExtended():
            return f"No server could take a move, so {who(event.seat)} gets {event.seconds} s more."
        case events.TimeGiven() if event.seconds < 0:
            return f"The {event.actor} takes {-event.seconds} s from {who(event.seat)}."
        case events.TimeGiven():
            return f"The {event.actor} gives {who(event.seat)} {event.seconds} s."
        case events.Noted():
            about = f" on version {event.about}" if event.about else ""
            return f'The {event.actor} notes{about}: "{event.note}"'
        case events.FreezeEnded():
            return f"The dispute at version {event.dispute} has waited 7 days, so play goes on."
        case events.Resigned(actor=CLOCK.name):
            return f"{who(event.seat)} loses the seat on time."
        case events.Resigned():
            return f"{who(event.seat)} resigns."
        case events.Aborted():
            return f"The {event.actor} aborts the game."
        case events.TokenReplaced():
            return f"The {event.actor} replaces the token for {_place(event.seat)}."
        case events.HandedOver():
            return f"{who(event.seat)} hands {_place(event.seat)} over to the {event.bot} bot."
        case events.TimedOut():
            return f"{who(event.seat)} runs out of time."
        case events.UndoRequested():
            asks = f"{who(event.seat)} asks to go back to {_destination(event)}"
            return f"{asks}, if {who(*event.awaiting)} will agree."
        case events.Voted():
            vote = "for" if event.approve else "against"
            return f"{who(event.seat)} votes {vote} the undo asked at version {event.request}."
        case events.Rewound():
            return f"The game is rewound to {_destination(event)}, {_BASES[event.basis]}."
        case events.Disputed():
            return f'{who(event.seat)} disputes version {event.disputed_version}: "{event.claim}"'
        case events.DisputeWithdrawn():
            return f"The dispute opened at version {event.dispute} is withdrawn."
        case events.Left():
            outcome = "the game is cancelled" if event.cancels else "it is open again"
            if not event.actor.startswith("seat:"):
                return (
                    f"The {event.actor} removes the player of {_place(event.seat)}, and {outcome}."
                )
            return f"The player of {_place(event.seat)} gives it up, and {outcome}."
        case events.Expired():
            return "The game is cancelled, as it has waited 7 days for its players."
        case events.RematchOffered():
            return f"{who(event.seat)} calls for a rematch."
        case events.Erased():
            return _erasure(event, names)
        case events.Ruled():
            rules = "upholds" if event.verdict == "upheld" else "rejects"
            return f"The {event.actor} {rules} the dispute opened at version {event.dispute}."
    raise ValueError(f"no sentence tells of {type(event).__name__}")


def _place(seat: int | None) -> str:
    return "the referee's place" if seat is None else f"seat {seat}"


def _destination(event: events.UndoRequested | events.Rewound) -> str:
    return f"version {event.to_version} with {_CHANCE[event.chance]}"


def _erasure(event: events.Erased, names: Names) -> str:
    seat = event.actor.removeprefix("seat:")
    who = named(names, [int(seat)]) if seat.isdecimal() else f"The {event.actor}"
    if event.request:
        return f"The erasure that was asked for at version {event.request} is completed."
    if event.deferred:
        return f"{who} erases personal text. Some stays until an open dispute closes."
    return f"{who} erases personal text."


def tell_result(table: Table) -> str:
    """Empty while the game is live."""
    if (result := table.result) is None:
        return ""
    names = narrator_at(table.ruleset, table.content, table.names, table.position.state)
    if table.position.cancelled:
        return tr("The game was cancelled.")
    if table.position.aborted:
        return tr("An official aborted the game.")
    if table.position.declared and not result.winners:
        return tr("An official ended the game with no winner.")
    if table.position.declared:
        return tr("An official gave the game to {names}.", names=names.of(result.winners))
    return runner.guarded(table.ruleset.ending, result, names)
