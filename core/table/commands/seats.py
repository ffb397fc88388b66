"""Taking a seat, checking in, giving a seat up, and replacing a token."""

from typing import Literal

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.device_links import (
    LinkDevice,
    is_link,
    linked_role,
    linked_token,
)
from dungeonlog.core.table.commands.start import start_if_seated
from dungeonlog.core.table.commands.validation import Name, Phrase, Reason, SeatNumber
from dungeonlog.core.table.log.credentials import digest, grant_for
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.log.records import Grant, Private
from dungeonlog.core.table.model.events import (
    Claimed,
    Left,
    TokenReplaced,
)
from dungeonlog.core.table.model.roles import (
    APP,
    Role,
    holder_of,
    seat_role,
)
from dungeonlog.core.table.model.table import Table


class Claim(Command, frozen=True):
    """An invite to take up, or a device link's code.

    A seat's `entropy` is any text, and is mixed into the dice.
    """

    invite: Phrase
    name: Name | None = None
    entropy: Phrase = ""

    def role_of(self, caller: Identity, history: History) -> Role:
        invite = self.invite
        if role := history.indexes.credentials.invited_role(invite) or linked_role(history, invite):
            return role
        detail = tr(
            "That invite is not this game's, or has been replaced. Ask for the current one."
        )
        raise Refusal(Code.BAD_TOKEN, detail)

    def token(self, commit: Commit) -> str:
        return linked_token(commit, self.invite) if is_link(self.invite) else commit.token

    def decide(self, commit: Commit) -> Events:
        if is_link(self.invite):
            yield from LinkDevice(self.invite).decide(commit)
        else:
            yield from claiming(commit, commit.token, self.name, self.entropy)


class CheckIn(Command, frozen=True):
    """`entropy` is any text, and is mixed into the dice. An official adds `seat`."""

    entropy: Phrase = ""
    seat: SeatNumber | None = None

    def decide(self, commit: Commit) -> Events:
        table, role = commit.table, commit.role
        if role.seat is None and not role.officiates:
            raise role.forbidden(N_("Only a player or an official can check in."))
        seat = acting_seat(table, role, self.seat)
        table.require_unfinished()
        if role.officiates and seat in table.unclaimed:
            detail = tr(
                "Nobody has that seat yet. Whoever claims or joins it is checked in by that."
            )
            raise Refusal(Code.GAME_WAITING, detail)
        if seat not in table.absent:
            detail = tr("That seat has checked in already, or need not. Read the game again.")
            raise Refusal(Code.INVITE_CLAIMED, detail)
        name = table.seats[seat].name
        yield Claimed(**commit.stamp(), seat=seat, name=name, entropy=self.entropy)
        yield from start_if_seated(commit)


class Join(Command, frozen=True):
    """The name to play under. `entropy` is any text, and is mixed into the dice."""

    name: Name
    entropy: Phrase = ""

    def decide(self, commit: Commit) -> Events:
        if commit.role == APP:
            detail = "An app's key takes no seat. Join with a token from /v1/player-tokens."
            raise Refusal(Code.FORBIDDEN, detail)
        player = _player_of(commit)
        seat = _first_open_seat(commit.table, player)
        commit.role = seat_role(seat)
        commit.private = Private(grants=(grant_for(joiners_token(commit), seat),))
        stamp = commit.stamp()
        yield Claimed(**stamp, seat=seat, name=self.name, entropy=self.entropy, player=player)
        yield from start_if_seated(commit)


class ReplaceToken(Command, frozen=True):
    """Whose token or invite to revoke: a seat's, or the referee's."""

    seat: SeatNumber | Literal["referee"]
    reason: Reason | None = None

    @property
    def place(self) -> int | None:
        return None if self.seat == "referee" else self.seat

    def decide(self, commit: Commit) -> Events:
        """A place that is still unclaimed gets a new invite."""
        table, role, seat = commit.table, commit.role, self.place
        role.require_official(N_("Only an official can replace a token."))
        if seat is not None:
            table.require_seat(seat)
            is_held = not (table.created.seats[seat].bot or table.seats[seat].open)
            if commit.purpose == "play" and table.created.rematch_of:
                # An invite would let someone else pass for that seat's person.
                is_held &= seat not in table.unclaimed
        else:
            is_held = table.referee is not None
        if not is_held:
            raise Refusal(
                Code.UNKNOWN_SEAT, tr("Nobody holds a token for that place. Name another.")
            )
        grant = Grant(digest(commit.token), seat, invite=seat in table.unclaimed)
        commit.private = Private(grants=(grant,))
        yield TokenReplaced(**commit.stamp(), seat=seat, reason=self.reason)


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


def claiming(
    commit: Commit, token: str, name: str | None, entropy: str, player: str | None = None
) -> Events:
    """The commit's role is the one that the invite is for."""
    table, role, seat = commit.table, commit.role, commit.role.seat
    if role != holder_of(seat) or seat not in table.unclaimed:
        raise Refusal(
            Code.INVITE_CLAIMED,
            tr(
                "This invite has been claimed. If that was not you, ask an official to replace the "
                "token."
            ),
        )
    if seat is not None:
        table.require_unfinished()
    holder = table.holder(seat)
    commit.private = Private(grants=(grant_for(token, seat),))
    name = name or (holder.name if holder else "")
    yield Claimed(**commit.stamp(), seat=seat, name=name, entropy=entropy, player=player)
    if seat is not None:
        yield from start_if_seated(commit)


def leaving(commit: Commit, seat: int, reason: str | None) -> Left:
    """Before the start. An open seat opens again, if someone else is still seated."""
    table = commit.table
    seated = (s for s in table.seats if not s.bot and s.seat not in (seat, *table.unclaimed))
    cancels = not (table.created.seats[seat].open and any(seated))
    return Left(**commit.stamp(), seat=seat, cancels=cancels, reason=reason)


def joiners_token(commit: Commit) -> str:
    return (commit.caller.token_prefix if _player_of(commit) else "") + commit.token


def _player_of(commit: Commit) -> str | None:
    caller = commit.caller
    return caller.player if caller.app and commit.table.created.app == caller.app else None


def _first_open_seat(table: Table, player: str | None) -> int:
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
