"""A new game for the people of a finished one. Nothing of a person enters it until they accept."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import GamePlan
from dungeonlog.core.table.commands.device_links import linking
from dungeonlog.core.table.commands.seats import claiming, leaving
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    Referee,
    RematchEnded,
    RematchOffered,
    Seat,
    TokenReplaced,
)
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import ANONYMOUS, Person, Role, seat_role
from dungeonlog.core.table.model.table import Table

MAX_OFFERS = 10
"""By one seat, after one game."""


class OfferRematch(Command, frozen=True):
    """In the finished game. `game` is the rematch's id."""

    game: str

    def decide(self, commit: Commit) -> Events:
        table = commit.table
        if table.rematch is None and all(one.rematch != self.game for one in table.offers):
            seat = calling_seat(table, commit.role)
            if commit.purpose == "play":
                require_everyone(commit.history)
            yield RematchOffered(**commit.stamp(), seat=seat, rematch=self.game)


class EndOffer(Command, frozen=True):
    """In the finished game, once the rematch with the id `game` has ended without a start."""

    game: str

    def decide(self, commit: Commit) -> Events:
        if commit.table.rematch == self.game:
            yield RematchEnded(**commit.stamp(), rematch=self.game)


class AcceptRematch(Command, frozen=True):
    """In the rematch. With a token that the seat has already, it does nothing.

    A later call with another of the person's tokens links that device, if they `may_link`.
    """

    token: str
    name: str
    player: str | None
    entropy: str
    may_link: bool

    def decide(self, commit: Commit) -> Events:
        table, role, credentials = commit.table, commit.role, commit.history.indexes.credentials
        if any(grant.digest == digest(self.token) for grant in credentials.grants_of(role.seat)):
            return
        is_still_theirs = table.role_now(role) == role and not credentials.resets[role.seat]
        if self.may_link and is_still_theirs and role.seat not in table.unclaimed:
            yield linking(commit, self.token)
        else:
            yield from claiming(commit, self.token, self.name, self.entropy, self.player)


class DeclineRematch(Command, frozen=True):
    """In the rematch, unless it has started."""

    seat: int

    def decide(self, commit: Commit) -> Events:
        if commit.table.status == "waiting":
            yield leaving(commit, self.seat, None)


def rematch_plan(history: History, role: Role) -> GamePlan:
    """Its id is the same for every caller, so that two who call at once get one game."""
    table, created = history.table, history.table.created
    caller = calling_seat(table, role)
    require_everyone(history)
    if sum(offer.seat == caller for offer in table.offers) >= MAX_OFFERS:
        detail = tr(
            "You have offered {limit} rematches of this game. Another player may still offer one.",
            limit=MAX_OFFERS,
        )
        raise Refusal(Code.CANNOT_REMATCH, detail)
    grants = history.indexes.credentials.grants_of(None)
    return GamePlan(
        id=next_id(history),
        secret=next_secret(history),
        seats=tuple(_empty(table, seat) for seat in table.seats),
        options=created.options,
        content=created.content,
        referee=table.referee and Referee("Referee", any(grant.invite for grant in grants)),
        referee_grants=tuple(grants),
        visibility=created.visibility,
        clock=created.clock,
        reported=table.is_reported,
        policy=table.policy,
        creator=role,
        app=created.app,
        rematch_of=table.id,
    )


def acceptance(history: History, seat: int, token: str, entropy: str) -> AcceptRematch:
    """What that seat of the finished game brings to the rematch."""
    table = history.table
    # A token that was issued since the offer may have gone to someone else.
    since = map(history.event, range(table.offers[-1].version, table.version + 1))
    is_replaced = any(isinstance(one, TokenReplaced) and one.seat == seat for one in since)
    name, label = table.seats[seat].name, _label(table, seat)
    return AcceptRematch(token, name, label, entropy, may_link=not is_replaced)


def next_id(history: History) -> str:
    return _derived(history, "rematch")[:32]


def next_secret(history: History) -> str:
    """Of the next offer's dice. It is fixed beforehand, so a caller can keep its commitment."""
    return digest(_derived(history, "rematch secret"))


def calling_seat(table: Table, role: Role) -> int:
    seat = role.require_seat(N_("Only a player can call for a rematch."))
    table.require_own()
    if not (table.result and table.undoable.started):
        raise Refusal(
            Code.GAME_UNFINISHED, tr("A rematch follows a game that was played to an end.")
        )
    return seat


def require_everyone(history: History) -> None:
    table, texts = history.table, history.indexes.texts
    removed = history.removed_seats()
    erased = texts.erased | {one.digest for one in table.deferred_erasures}
    for seat in (one.seat for one in table.created.seats if not one.bot):
        if table.seats[seat].bot or seat in removed or texts.name_of(seat_role(seat)) in erased:
            raise _cannot_play_again(seat)


def linked_games(table: Table) -> list[str]:
    return [*filter(None, [table.created.rematch_of]), *(offer.rematch for offer in table.offers)]


def linked_person(history: History, owner: str) -> Person:
    """That holder of the place who also has it in the linked games."""
    return (
        Person(owner) if history.table.created.rematch_of else history.indexes.texts.holder(owner)
    )


def _derived(history: History, purpose: str) -> str:
    table = history.table
    purpose += f" {len(table.offers)}" if table.offers else ""
    return history.indexes.credentials.derive_token(table.id, purpose)


def _empty(table: Table, seat: Seat) -> Seat:
    if seat.bot:
        return Seat(seat.seat, seat.name, False, _label(table, seat.seat), seat.bot)
    return Seat(seat.seat, seat_name(seat.seat), invited=seat.invited)


def _label(table: Table, seat: int) -> str | None:
    """An older release took labels from anyone, and a stranger must not add to a record."""
    is_vouched_for = table.created.actor != ANONYMOUS.name and table.created.erasable
    return table.seats[seat].player if is_vouched_for else None


def _cannot_play_again(seat: int) -> Refusal:
    detail = tr(
        "The player of seat {number} has left, so there is no rematch. Start a new game.",
        number=seat + 1,
    )
    return Refusal(Code.CANNOT_REMATCH, detail)
