"""Who may do what, and when.

Each command asks here before it decides anything, and `verify` asks the same of each recorded
event. A function raises the refusal, or gives what it has worked out on the way.
"""

from collections.abc import Sequence

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.engine.text.narrators import series
from dungeonlog.core.table.commands.open_requests import open_dispute, pending_undo
from dungeonlog.core.table.commands.undo_policy import undo_terms, undoing_seat
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Redraw, RulingVerdict
from dungeonlog.core.table.model.roles import (
    Role,
    holder_of,
)
from dungeonlog.core.table.model.table import Table, UndoTerms

MAX_UNDO_TRIES = 20
"""Undos that a seat may take alone or ask for, until another seat plays or agrees to one."""
MAX_FAILED_DISPUTES = 3
"""Disputes of one seat that may be rejected or withdrawn in a game."""


def acting_seat(table: Table, role: Role, named: int | None) -> int:
    """A seat plays for itself, and an official for the seat that it names."""
    if not role.officiates:
        own = role.require_seat(N_("Only a player can make a move."))
        if named not in (None, own):
            raise role.forbidden(N_("You can play only for your own seat."))
        named = own
    elif named is None:
        raise Refusal(Code.FORBIDDEN, tr("An official has no seat. Add `seat` to act for one."))
    table.require_seat(named)
    return named


def allow_action(table: Table, role: Role, named: int | None) -> int:
    seat = acting_seat(table, role, named)
    table.require_playing()
    return seat


def allow_resignation(table: Table, role: Role) -> int:
    return _leaving_seat(table, role.require_seat(N_("Only a player can resign.")))


def allow_hand_over(table: Table, role: Role, bot: str) -> int:
    seat = role.require_seat(N_("Only a player can hand a seat to a bot."))
    table.require_playing()
    table.ruleset.bot(bot)
    if not table.policy.hand_over:
        detail = tr("This game's policy lets nobody hand a seat to a bot. Play on, or resign.")
        raise Refusal(Code.FORBIDDEN, detail)
    return _leaving_seat(table, seat)


def _leaving_seat(table: Table, seat: int) -> int:
    table.require_playing()
    if seat in table.undoable.resigned:
        raise Refusal(
            Code.ILLEGAL_ACTION, tr("You have left this game already, and can only watch.")
        )
    return seat


def allow_abort(table: Table, role: Role) -> None:
    role.require_official(N_("Only an official can abort a game."))
    table.require_unfinished()


def allow_forfeit(table: Table, role: Role, seat: int) -> None:
    """Also in a frozen game, which is when one is most likely called for."""
    role.require_official(N_("Only an official can remove a seat."))
    table.require_seat(seat)
    table.require_unfinished()
    if seat in table.undoable.resigned or table.seats[seat].open:
        raise Refusal(Code.ILLEGAL_ACTION, tr("Nobody plays at that seat any more. Name another."))


def allow_adjudication(table: Table, role: Role, winners: Sequence[int]) -> None:
    role.require_official(N_("Only an official can adjudicate a game."))
    table.require_unfinished()
    for seat in winners:
        table.require_seat(seat)
    if list(winners) != sorted(set(winners)):
        raise Refusal(Code.MALFORMED_REQUEST, tr("A winner is named twice. Name each seat once."))


def allow_pause(table: Table, role: Role) -> None:
    role.require_official(N_("Only an official can pause a game."))
    table.require_unfinished()
    table.require_started()
    if table.paused:
        raise Refusal(Code.GAME_FROZEN, tr("The game is paused already. Resume it to play on."))


def allow_resumption(table: Table, role: Role) -> None:
    role.require_official(N_("Only an official can resume a game."))
    if not table.paused:
        detail = tr("The game is not paused. If a dispute has frozen it, rule on that.")
        raise Refusal(Code.NOT_PAUSED, detail)


def allow_giving_time(table: Table, role: Role, seat: int) -> None:
    role.require_official(N_("Only an official can give time."))
    table.require_seat(seat)
    table.require_unfinished()
    table.require_started()
    if table.created.clock is None:
        raise Refusal(Code.NO_CLOCK, tr("This game has no clock, so every seat has all the time."))


def allow_note(history: History, role: Role, about: int | None) -> None:
    role.require_official(N_("Only an official can leave a note."))
    if about is not None:
        history.require(about)


def allow_claim(table: Table, role: Role) -> int | None:
    """The role is the one that the invite is for. Gives its seat, or None for the referee."""
    if role != holder_of(role.seat) or role.seat not in table.unclaimed:
        raise Refusal(
            Code.INVITE_CLAIMED,
            tr(
                "This invite has been claimed. If that was not you, ask an official to replace the "
                "token."
            ),
        )
    if role.seat is not None:
        table.require_unfinished()
    return role.seat


def allow_check_in(table: Table, role: Role, named: int | None) -> int:
    if role.seat is None and not role.officiates:
        raise role.forbidden(N_("Only a player or an official can check in."))
    seat = acting_seat(table, role, named)
    table.require_unfinished()
    if role.officiates and seat in table.unclaimed:
        detail = tr("Nobody has that seat yet. Whoever claims or joins it is checked in by that.")
        raise Refusal(Code.GAME_WAITING, detail)
    if seat not in table.absent:
        detail = tr("That seat has checked in already, or need not. Read the game again.")
        raise Refusal(Code.INVITE_CLAIMED, detail)
    return seat


def seat_to_join(table: Table, player: str | None) -> int:
    """The first open seat."""
    if table.created.app and player is None:
        raise Refusal(Code.FORBIDDEN, tr("This game belongs to an app. Join it through that app."))
    if player is not None and any(seat.player == player for seat in table.seats):
        raise Refusal(
            Code.ALREADY_SEATED, tr("You have a seat in this game already. Play from that one.")
        )
    table.require_unfinished()
    for seat in table.seats:
        if seat.open:
            return seat.seat
    if any(seat.open for seat in table.created.seats):
        raise Refusal(
            Code.NO_OPEN_SEAT, tr("Someone else took the last open seat. Join another game.")
        )
    raise Refusal(Code.NO_OPEN_SEAT, tr("This game has no open seat. Ask its host for an invite."))


def allow_leaving(table: Table, role: Role, named: int | None = None) -> tuple[int, bool]:
    """Gives the seat, and whether giving it up cancels the game. An official names the seat."""
    if named is None:
        seat = role.require_seat(N_("Only a player can give up a seat."))
    else:
        allow_forfeit(table, role, seat := named)
    if table.status != "waiting":
        raise Refusal(Code.ILLEGAL_ACTION, tr("A seat is given up only before the start."))
    seated = (s for s in table.seats if not s.bot and s.seat not in (seat, *table.unclaimed))
    return seat, not (table.created.seats[seat].open and any(seated))


def allow_rematch(table: Table, role: Role) -> int:
    seat = role.require_seat(N_("Only a player can call for a rematch."))
    if not (table.result and table.undoable.started):
        raise Refusal(
            Code.GAME_UNFINISHED, tr("A rematch follows a game that was played to an end.")
        )
    return seat


def allow_token_replacement(table: Table, role: Role, seat: int | None) -> None:
    role.require_official(N_("Only an official can replace a token."))
    if seat is not None:
        table.require_seat(seat)
        is_held = not (table.created.seats[seat].bot or table.seats[seat].open)
    else:
        is_held = table.referee is not None
    if not is_held:
        raise Refusal(Code.UNKNOWN_SEAT, tr("Nobody holds a token for that place. Name another."))


def is_ready_to_start(table: Table) -> bool:
    return table.status == "waiting" and not (table.open_seats or table.absent)


def allow_undo(history: History, role: Role, to_version: int, chance: Redraw | None) -> UndoTerms:
    table, seat = history.table, undoing_seat(role)
    if seat is not None:
        table.require_unfrozen()
        if table.has_company(seat) and table.undo_askers.count(seat) >= MAX_UNDO_TRIES:
            detail = tr(
                "You have tried {limit} undos in a row. Play on, or open a dispute.",
                limit=MAX_UNDO_TRIES,
            )
            raise Refusal(Code.TOO_MANY_UNDOS, detail)
    terms = undo_terms(history, role, to_version, chance)
    if terms.awaiting and table.undo:
        detail = tr(
            "The undo asked for at version {version} is open. Vote on it first.",
            version=table.undo.version,
        )
        raise Refusal(Code.UNDO_PENDING, detail)
    return terms


def allow_vote(history: History, role: Role, request: int, *, approve: bool) -> int:
    """Only an awaited seat approves. Any seat that is party to the undo may still call it off."""
    seat, undo = role.require_seat(N_("Only a player can vote.")), pending_undo(history, request)
    if seat not in (undo.awaiting if approve else (undo.seat, *undo.awaiting, *undo.approved)):
        voters = series(history.table.names[voter] for voter in undo.awaiting)
        raise role.forbidden(N_("This undo waits for {names} to vote, not for you."), names=voters)
    if approve:
        history.table.require_unfrozen()
    return seat


def allow_dispute(history: History, role: Role, version: int) -> int:
    table, seat = history.table, role.require_seat(N_("Only a player can open a dispute."))
    table.require_started()
    history.require(version)
    if any(other.seat == seat for other in table.disputes):
        detail = tr("You have a dispute open already. Wait for its ruling, or withdraw it.")
        raise Refusal(Code.DISPUTE_PENDING, detail)
    if table.failed_claimants.count(seat) >= MAX_FAILED_DISPUTES:
        raise Refusal(
            Code.TOO_MANY_DISPUTES,
            tr(
                "{limit} of your disputes were rejected or withdrawn, which is a game's limit. An "
                "official can still undo without one.",
                limit=MAX_FAILED_DISPUTES,
            ),
        )
    return seat


def allow_withdrawal(history: History, role: Role, dispute: int) -> None:
    if (
        role.require_seat(N_("Only a player can withdraw a dispute."))
        != open_dispute(history, dispute).seat
    ):
        raise role.forbidden(N_("Only the player who opened a dispute can withdraw it."))


def allow_ruling(
    history: History, role: Role, dispute: int, verdict: RulingVerdict, to_version: int | None
) -> None:
    role.require_official(N_("Only an official can rule on a dispute."))
    open_dispute(history, dispute)
    if to_version is not None and verdict == "rejected":
        detail = tr("A rejected dispute rewinds nothing. Uphold it, or leave `to_version` out.")
        raise Refusal(Code.MALFORMED_REQUEST, detail)
