"""Who may do what, and when.

Each command asks here before it decides anything, and `verify` asks the same of each recorded
event. A function raises the refusal, or gives what it has worked out on the way.
"""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commands.clocks import awaited
from dungeonlog.core.table.commands.open_requests import open_dispute, pending_undo
from dungeonlog.core.table.commands.undo_policy import undo_terms, undoing_seat
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.sealing import GameTexts
from dungeonlog.core.table.model.events import Redraw, RulingVerdict
from dungeonlog.core.table.model.roles import (
    CLOCK,
    OPERATORS,
    REFEREE,
    Role,
    bot_role,
    holder_of,
)
from dungeonlog.core.table.model.table import Table, UndoTerms
from dungeonlog.core.table.model.timestamps import parse_timestamp

MAX_WAIT = 7 * 86_400_000
"""The milliseconds for which a rematch, or a game with an open seat, waits for its players."""
MAX_UNDO_TRIES = 20
"""Undos that a seat may take alone or ask for, until another seat plays or agrees to one."""
MAX_FAILED_DISPUTES = 3
"""Disputes of one seat that may be rejected or withdrawn in a game."""


def acting_seat(table: Table, role: Role, named: int | None) -> int:
    """A seat plays for itself, and the referee for the seat that it names."""
    if role != REFEREE:
        own = role.require_seat("play")
        if named not in (None, own):
            raise role.may_not(f"act for seat {named}", "that seat's or the referee's token")
        named = own
    elif named is None:
        raise Refusal(Code.FORBIDDEN, "The referee has no seat. Add `seat` to act for one.")
    table.require_seat(named)
    return named


def allow_action(table: Table, role: Role, named: int | None) -> int:
    seat = acting_seat(table, role, named)
    table.require_playing()
    return seat


def allow_resignation(table: Table, role: Role) -> int:
    return _leaving_seat(table, role.require_seat("resign"))


def allow_hand_over(table: Table, role: Role, bot: str) -> int:
    seat = role.require_seat("hand a seat to a bot")
    table.require_playing()
    table.ruleset.bot(bot)
    return _leaving_seat(table, seat)


def _leaving_seat(table: Table, seat: int) -> int:
    table.require_playing()
    if seat in table.position.resigned:
        raise Refusal(Code.ILLEGAL_ACTION, "This seat has resigned already; it can only watch.")
    return seat


def allow_abort(table: Table, role: Role) -> None:
    role.require_official("abort a game")
    table.require_unfinished()


def allow_claim(table: Table, role: Role) -> int | None:
    """The role is the one that the invite is for. Gives its seat, or None for the referee."""
    if role != holder_of(role.seat) or role.seat not in table.unclaimed:
        raise Refusal(
            Code.INVITE_CLAIMED,
            "This invite has been claimed. If that was not you, ask the referee or operator to "
            "replace the token.",
        )
    if role.seat is not None:
        table.require_unfinished()
    return role.seat


def seat_to_join(table: Table, player: str | None) -> int:
    """The first open seat."""
    if table.created.app and player is None:
        raise Refusal(
            Code.FORBIDDEN, "This game is an app's. Join it with one of its player tokens."
        )
    if player is not None and any(seat.player == player for seat in table.seats):
        raise Refusal(
            Code.ALREADY_SEATED, "You have a seat in this game already. Play from that one."
        )
    table.require_unfinished()
    for seat in table.seats:
        if seat.open:
            return seat.seat
    if any(seat.open for seat in table.created.seats):
        raise Refusal(Code.NO_OPEN_SEAT, "Someone else took the last open seat. Join another game.")
    raise Refusal(Code.NO_OPEN_SEAT, "This game has no open seat. Ask its host for an invite.")


def allow_leaving(table: Table, role: Role) -> tuple[int, bool]:
    """Gives the seat, and whether giving it up cancels the game."""
    seat = role.require_seat("give up a seat")
    if table.status != "waiting":
        raise Refusal(Code.ILLEGAL_ACTION, "A seat is given up only before the start.")
    seated = (s for s in table.seats if not s.bot and s.seat not in (seat, *table.unclaimed))
    return seat, not (table.created.seats[seat].open and any(seated))


def expires_at(table: Table) -> int | None:
    """When the clock may cancel a game that still waits."""
    created = table.created
    if table.status == "waiting" and (created.rematch_of or any(s.open for s in created.seats)):
        return parse_timestamp(created.at) + MAX_WAIT
    return None


def allow_rematch(table: Table, role: Role) -> int:
    seat = role.require_seat("call for a rematch")
    if not (table.result and table.position.started):
        raise Refusal(Code.GAME_UNFINISHED, "A rematch follows a game that was played to an end.")
    return seat


def allow_token_replacement(table: Table, role: Role, seat: int | None) -> None:
    role.require_official("replace a token")
    if seat is not None:
        table.require_seat(seat)
    if (table.referee is None) if seat is None else table.seats[seat].bot or table.seats[seat].open:
        raise Refusal(Code.UNKNOWN_SEAT, "Nobody holds a token for that place. Name another.")


def is_ready_to_start(table: Table) -> bool:
    return table.status == "waiting" and not table.open_seats


def overdue_seats(table: Table, now: str) -> list[int]:
    """Those that the clock may time out."""
    return awaited(table, bots=False) if table.deadline and table.deadline <= now else []


def role_after_time_out(table: Table, seat: int) -> Role:
    """Who makes the next move: the clock resigns for the seat, or a bot plays for it."""
    clock = table.created.clock
    return Role(CLOCK.name, seat) if clock and clock.on_expiry == "resign" else bot_role(seat)


def allow_undo(history: History, role: Role, to_version: int, chance: Redraw | None) -> UndoTerms:
    table, seat = history.table, undoing_seat(role)
    if seat is not None:
        table.require_unfrozen()
        has_company = any(other.seat != seat and not other.bot for other in table.seats)
        if has_company and table.undo_askers.count(seat) >= MAX_UNDO_TRIES:
            detail = f"You have tried {MAX_UNDO_TRIES} undos in a row. Play on, or open a dispute."
            raise Refusal(Code.TOO_MANY_UNDOS, detail)
    terms = undo_terms(history, role, to_version, chance)
    if terms.awaiting and table.undo:
        detail = f"The undo asked for at version {table.undo.version} is open. Vote on it first."
        raise Refusal(Code.UNDO_PENDING, detail)
    return terms


def allow_vote(history: History, role: Role, request: int, *, approve: bool) -> int:
    """Only an awaited seat approves. Any seat that is party to the undo may still call it off."""
    seat, undo = role.require_seat("vote"), pending_undo(history, request)
    if seat not in (undo.awaiting if approve else (undo.seat, *undo.awaiting, *undo.approved)):
        voters = ", ".join(map(str, undo.awaiting))
        raise Refusal(Code.FORBIDDEN, f"This undo awaits the vote of seat {voters}, not yours.")
    return seat


def allow_dispute(history: History, role: Role, version: int) -> int:
    table, seat = history.table, role.require_seat("open a dispute")
    table.require_started()
    history.require(version)
    if any(other.seat == seat for other in table.disputes):
        detail = "You have a dispute open already. Wait for its ruling, or withdraw it."
        raise Refusal(Code.DISPUTE_PENDING, detail)
    if table.failed_claimants.count(seat) >= MAX_FAILED_DISPUTES:
        raise Refusal(
            Code.TOO_MANY_DISPUTES,
            f"{MAX_FAILED_DISPUTES} of your disputes were rejected or withdrawn, which is a game's "
            "limit. The referee or operator can still undo without one.",
        )
    return seat


def allow_withdrawal(history: History, role: Role, dispute: int) -> None:
    if role.require_seat("withdraw a dispute") != open_dispute(history, dispute).seat:
        raise role.may_not("withdraw another seat's dispute", "the claimant's token")


def allow_ruling(
    history: History, role: Role, dispute: int, verdict: RulingVerdict, to_version: int | None
) -> None:
    role.require_official("rule on a dispute")
    open_dispute(history, dispute)
    if to_version is not None and verdict == "rejected":
        detail = "A rejected dispute rewinds nothing. Uphold it, or leave `to_version` out."
        raise Refusal(Code.MALFORMED_REQUEST, detail)


def allow_erasure(table: Table, role: Role, person: Role | None) -> None:
    """Of one person's texts, or with None of anyone's."""
    if role.seat is None and not role.officiates:
        raise role.may_not("erase anything", "a seat's or the referee's token")
    if role != person:
        role.require_official("erase another person's text")
    if person and person.seat is not None:
        table.require_seat(person.seat)
    if not table.created.erasable:
        detail = 'This game\'s texts are part of its hashes. Create games with `"erasable": true`.'
        raise Refusal(Code.NOT_ERASABLE, detail)


def may_erase_label(table: Table, role: Role, owner: str) -> bool:
    """A `player` is erased only from all its games at once, by its app or with its player token."""
    return role in OPERATORS or (table.created.app is not None and role.name == owner)


def needed_by_disputes(table: Table, texts: GameTexts) -> set[str]:
    """Each open dispute's claim, and the texts of the event that it contests."""
    versions = (v for one in table.disputes for v in (one.version, one.disputed_version))
    return {digest for version in versions for digest in texts.named_at(version)}


def kept_from(role: Role, table: Table, texts: GameTexts) -> set[str]:
    """The texts that this role may not erase yet, as that could hide a complaint."""
    return set() if role in OPERATORS else needed_by_disputes(table, texts)
