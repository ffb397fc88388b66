"""An event in words. What happened in the game itself is told by its facts."""

from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import N_, Noun, tr
from dungeonlog.core.engine.text.narrators import name_of, names_of, series
from dungeonlog.core.engine.text.telling import narrator_at
from dungeonlog.core.table.log.sealing import ERASED_TEXT, WITHHELD_TEXT
from dungeonlog.core.table.model import events
from dungeonlog.core.table.model.names import ACTORS, shown_name, shown_names
from dungeonlog.core.table.model.roles import ANONYMOUS, BOT, CLOCK
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.user_text import inline

# A "line" is an event, by the number that every log shows beside it.
_REWOUND: dict[events.Basis, str] = {
    "referee": N_("The game goes back to just after line {line}, by an official's decision."),
    "ruling": N_("The game goes back to just after line {line}, by the ruling."),
    "own": N_("The game goes back to just after line {line}, as a player takes back their move."),
    "consent": N_("The game goes back to just after line {line}, by consent."),
    "unopposed": N_("The game goes back to just after line {line}, with nobody else to ask."),
}
_BY_NUMBER: Names = ()
"""For whoever erases their name. Another person may have their seat by now."""
# So that a quotation cannot seem to end early.
_INNER_QUOTES = str.maketrans('"«»', "'\u2039\u203a")


def narrate_event(event: events.Event, table: Table) -> str:
    """Empty for an ordinary action. It uses only fields that every viewer is shown."""
    if isinstance(event, events.Played):
        return _remarks(event, table)
    names = table.names
    told = (
        _seating(event, table, names)
        or _officiating(event, names)
        or _quarrel(event, table, names)
        or _other(event, names)
    )
    if reason := getattr(event, "reason", None):
        return told + " " + tr('The reason given: "{reason}"', reason=_quoted(reason))
    return told


def marked_names(event: events.Event, table: Table) -> Names | None:
    """For the event's facts, if another moved for the seat, so that no sentence misleads."""
    if table.is_reported and isinstance(event, events.Played):
        return None
    if not (isinstance(event, events.Played | events.Resigned) and _is_by_another(event, table)):
        return None
    names = table.names
    name, official = names[event.seat], _actor(event, names)
    if isinstance(event, events.Resigned):
        name = tr("{name} (removed by {official:the})", name=name, official=official)
    elif event.actor == BOT:
        name = tr("{name} (played by a bot)", name=name)
    else:
        name = tr("{name} (played by {official:the})", name=name, official=official)
    names[event.seat] = name
    return names


def _is_by_another(event: events.Played | events.Resigned, table: Table) -> bool:
    if event.actor == BOT:
        return not table.created.seats[event.seat].bot
    return not event.actor.startswith("seat:")


def _actor(event: events.Event, names: Names) -> Noun:
    seat = event.actor.removeprefix("seat:")
    if seat.isdecimal():
        return Noun(name_of(names, int(seat)))
    return ACTORS.get(event.actor) or Noun(inline(event.actor))


def _quoted(text: str) -> str:
    is_absent = text in (ERASED_TEXT, WITHHELD_TEXT)
    return tr(text) if is_absent else inline(text).translate(_INNER_QUOTES)


def _remarks(event: events.Played, table: Table) -> str:
    if table.is_reported:
        if event.actor == f"seat:{event.seat}":
            return ""
        message = N_("{official:The} enters this for {name}.")
    elif event.actor == BOT and event.action.attested:
        message = N_("A bot plays for {name}, and simulates what a person would report.")
    elif not _is_by_another(event, table):
        if not event.attested:
            return ""
        message = N_("Attested by {name}.")
    elif event.actor == BOT:
        message = N_("A bot plays for {name}.")
    elif event.attested:
        message = N_("{official:The} acts for {name}, and attests it.")
    else:
        message = N_("{official:The} acts for {name}.")
    names = table.names
    return tr(message, name=name_of(names, event.seat), official=_actor(event, names))


def _seating(event: events.Event, table: Table, names: Names) -> str | None:
    match event:
        case events.Created():
            players = series(shown_names(event.seats))
            return tr(
                "A game of {game} is set up for {names}.", game=table.ruleset.name, names=players
            )
        case events.Claimed(seat=int(seat)) if not event.actor.startswith("seat:"):
            official, name = _actor(event, names), name_of(names, seat)
            return tr("{official:The} checks {name} in.", official=official, name=name)
        case events.Claimed(seat=int(seat)) if seat in _given_tokens(table.created):
            return tr("{name} checks in.", name=name_of(names, seat))
        case events.Claimed(seat=int(seat)):
            # Whoever claimed the seat may since have given it up.
            has_it = 0 <= seat < len(names) and table.seats[seat].name == event.name
            name = names[seat] if has_it else shown_name(seat, event.name)
            return tr("{name} takes seat {number}.", name=name, number=seat + 1)
        case events.Claimed():
            name = inline(event.name)
            if name in ("", "Referee"):
                return tr("The referee arrives.")
            return tr("{name} takes the referee's place.", name=name)
        case events.Left():
            return _leaving(event, names)
        case events.Expired():
            return tr("The game is cancelled, as it has waited 7 days for its players.")
        case events.CalledOff():
            return tr("The game is called off by whoever created it.")
        case events.DeviceLinked(seat=int(seat)):
            return tr("{name} links another device.", name=name_of(names, seat))
        case events.DeviceLinked():
            return tr("The referee links another device.")
        case events.Started():
            return tr("The game starts.")
    return None


def _given_tokens(created: events.Created) -> list[int]:
    return [seat.seat for seat in created.seats if created.check_in and not seat.invited]


def _leaving(event: events.Left, names: Names) -> str:
    """By its number, as the seat no longer bears the name."""
    if event.actor.startswith("seat:") and event.cancels:
        message = N_("The player of seat {number} gives it up, and the game is cancelled.")
    elif event.actor.startswith("seat:"):
        message = N_("The player of seat {number} gives it up, and it is open again.")
    elif event.cancels:
        message = N_(
            "{official:The} removes the player of seat {number}, and the game is cancelled."
        )
    else:
        message = N_("{official:The} removes the player of seat {number}, and it is open again.")
    return tr(message, number=event.seat + 1, official=_actor(event, names))


def _officiating(event: events.Event, names: Names) -> str | None:
    def by(message: str, *seats: int, **more: object) -> str:
        return tr(message, official=_actor(event, names), name=names_of(names, seats), **more)

    match event:
        case events.Forfeited():
            return by(N_("{official:The} removes {name} from the game."), event.seat)
        case events.Adjudicated() if event.winners:
            return by(N_("{official:The} ends the game in favour of {name}."), *event.winners)
        case events.Adjudicated():
            return by(N_("{official:The} ends the game with no winner."))
        case events.Corrected():
            return by(N_("{official:The} corrects the game."))
        case events.Aborted():
            return by(N_("{official:The} aborts the game."))
        case events.Retagged():
            return by(N_("{official:The} changes the game's tags."))
        case events.Paused():
            return by(N_("{official:The} pauses the game."))
        case events.Resumed():
            return by(N_("{official:The} ends the pause."))
        case events.DeadlineExtended():
            message = N_("No server could take a move, so {name} gets {seconds} s more.")
            return by(message, event.seat, seconds=event.seconds)
        case events.TimeGiven() if event.seconds < 0:
            message = N_("{official:The} takes {seconds} s from {name}.")
            return by(message, event.seat, seconds=-event.seconds)
        case events.TimeGiven():
            message = N_("{official:The} gives {name} {seconds} s.")
            return by(message, event.seat, seconds=event.seconds)
        case events.Noted() if event.about:
            message = N_('{official:The} notes on line {line}: "{note}"')
            return by(message, line=event.about, note=_quoted(event.note))
        case events.Noted():
            return by(N_('{official:The} notes: "{note}"'), note=_quoted(event.note))
        case events.TokenReplaced(seat=int(seat)):
            return by(N_("{official:The} replaces the token for {name}."), seat)
        case events.TokenReplaced():
            return by(N_("{official:The} replaces the token for the referee's place."))
        case events.Ruled(verdict="upheld"):
            message = N_("{official:The} upholds the dispute in line {line}.")
            return by(message, line=event.dispute)
        case events.Ruled():
            message = N_("{official:The} rejects the dispute in line {line}.")
            return by(message, line=event.dispute)
    return None


def _quarrel(event: events.Event, table: Table, names: Names) -> str | None:
    match event:
        case events.UndoRequested():
            asked = tr(
                "{name} asks to go back to just after line {line}, if {voters} will agree.",
                name=name_of(names, event.seat),
                line=event.to_version,
                voters=names_of(names, event.awaiting),
            )
            return _with_chance(asked, event.chance, table)
        case events.Voted():
            message = (
                N_("{name} votes for the undo.")
                if event.approve
                else N_("{name} votes against the undo.")
            )
            return tr(message, name=name_of(names, event.seat))
        case events.Rewound():
            done = tr(_REWOUND[event.basis], line=event.to_version)
            return _with_chance(done, event.chance, table)
        case events.Disputed():
            return tr(
                '{name} disputes line {line} of the log: "{claim}"',
                name=name_of(names, event.seat),
                line=event.disputed_version,
                claim=_quoted(event.claim),
            )
        case events.DisputeWithdrawn():
            return tr(
                "{name:The} withdraws the dispute in line {line}.",
                name=_actor(event, names),
                line=event.dispute,
            )
        case events.FreezeEnded():
            return tr(
                "The dispute in line {line} has waited 7 days, so play goes on.", line=event.dispute
            )
    return None


def _with_chance(told: str, chance: events.Redraw, table: Table) -> str:
    """It speaks of the server alone, as nobody can promise how a real die will fall."""
    if chance == "keep" or table.is_reported:
        return told
    return told + " " + tr("What the server rolls or draws will be fresh.")


def _other(event: events.Event, names: Names) -> str:
    match event:
        case events.Resigned(actor=CLOCK.name):
            return tr("{name} loses the seat on time.", name=name_of(names, event.seat))
        case events.Resigned():
            return tr("{name} resigns.", name=name_of(names, event.seat))
        case events.HandedOver():
            name = name_of(names, event.seat)
            return tr(
                "{name} hands the seat over to the {bot} bot.", name=name, bot=inline(event.bot)
            )
        case events.TimedOut():
            return tr("{name} runs out of time.", name=name_of(names, event.seat))
        case events.RematchOffered():
            return tr("{name} calls for a rematch.", name=name_of(names, event.seat))
        case events.RematchEnded():
            return tr("The rematch is off.")
        case events.Erased(actor=ANONYMOUS.name):
            return tr("Whoever created the game erases personal text.")
        case events.Erased() if event.request:
            return tr(
                "The erasure that was asked for in line {line} is completed.",
                line=event.request,
            )
        case events.Erased() if event.deferred:
            return tr(
                "{name:The} erases personal text. Some stays until an open dispute closes.",
                name=_actor(event, _BY_NUMBER),
            )
        case events.Erased():
            return tr("{name:The} erases personal text.", name=_actor(event, _BY_NUMBER))
    raise ValueError(f"no sentence tells of {type(event).__name__}")


def tell_result(table: Table) -> str:
    """Empty while the game is live."""
    if (result := table.result) is None:
        return ""
    names = narrator_at(table.ruleset, table.content, table.names, table.undoable.state)
    if table.undoable.cancelled:
        return tr("The game was cancelled.")
    if table.undoable.aborted:
        return tr("An official aborted the game.")
    if table.undoable.declared and not result.winners:
        return tr("An official ended the game with no winner.")
    if table.undoable.declared:
        return tr("An official gave the game to {names}.", names=names.of(result.winners))
    return runner.guarded(table.ruleset.ending, result, names)


def tell_scores(table: Table) -> str:
    """Empty unless the game has ended with scores."""
    if table.result is None or not table.result.scores:
        return ""
    pairs = zip(table.names, table.result.scores, strict=False)
    each = (tr("{score} for {name}", score=score, name=name) for name, score in pairs)
    return tr("Scores: {scores}", scores=", ".join(each))
