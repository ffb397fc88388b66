"""One more token for a place, by a code that is good once. Only its use is stored."""

import hmac

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.credentials import digest, grant_for
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.log.records import Grant, Private
from dungeonlog.core.table.model.events import DeviceLinked, Time
from dungeonlog.core.table.model.roles import Role, holder_of
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp

LINK_MINUTES = 10
MAX_DEVICES = 20


class DeviceLink(Struct, frozen=True):
    """Send the `code` as the `invite` of a claim, once, before it `expires`."""

    code: str
    expires: Time


class LinkDevice(Command, frozen=True):
    code: str

    def decide(self, commit: Commit) -> Events:
        seat, credentials = _place_of(commit.role), commit.history.indexes.credentials
        if commit.purpose == "play":
            if credentials.invited_role(self.code):
                detail = tr("That link has been used. Make a new one on the first device.")
                raise Refusal(Code.INVITE_CLAIMED, detail)
            if int(self.code.split(".")[1]) <= parse_timestamp(commit.environment.now()):
                detail = tr("That link has expired. Make a new one on the first device.")
                raise Refusal(Code.BAD_TOKEN, detail)
        used = Grant(digest(self.code), seat, invite=True)
        yield linking(commit, linked_token(commit, self.code), used)


def linking(commit: Commit, token: str, *more: Grant) -> DeviceLinked:
    """The commit's role is the place that gets the token."""
    seat = commit.role.seat
    if commit.purpose == "play":
        _require_room(commit.history, seat)
    commit.private = Private(grants=(grant_for(token, seat), *more))
    return DeviceLinked(**commit.stamp(), seat=seat)


def new_link(history: History, caller: Identity, environment: Environment) -> DeviceLink:
    """The code begins as the caller's tokens do, so that what it gives is revoked with them."""
    seat = _place_of(caller.role_in(history))
    if seat in history.table.unclaimed:
        raise Refusal(Code.GAME_WAITING, tr("Claim your place first, and then link a device."))
    _require_room(history, seat)
    expires = parse_timestamp(environment.now()) + LINK_MINUTES * 60_000
    terms = f"{caller.token_prefix}.{expires}.{environment.random_hex(4)}"
    return DeviceLink(_signed(history, seat, terms), format_timestamp(expires))


def is_link(invite: str) -> bool:
    return "." in invite


def linked_role(history: History, code: str) -> Role | None:
    for seat in (None, *range(len(history.table.seats))):
        if hmac.compare_digest(
            code.encode(), _signed(history, seat, code.rpartition(".")[0]).encode()
        ):
            return history.table.role_now(holder_of(seat))
    return None


def linked_token(commit: Commit, code: str) -> str:
    return code.partition(".")[0] + commit.token


def _signed(history: History, seat: int | None, terms: str) -> str:
    credentials = history.indexes.credentials
    return f"{terms}.{credentials.derive_token(terms, f'link {seat} {credentials.resets[seat]}')}"


def _place_of(role: Role) -> int | None:
    if role != holder_of(role.seat):
        raise role.forbidden(N_("Only a player or the referee can link a device."))
    return role.seat


def _require_room(history: History, seat: int | None) -> None:
    if len(history.indexes.credentials.grants_of(seat)) >= MAX_DEVICES:
        detail = tr(
            "A place can have {limit} tokens. Ask an official to replace them all with one.",
            limit=MAX_DEVICES,
        )
        raise Refusal(Code.TOO_MANY_DEVICES, detail)
