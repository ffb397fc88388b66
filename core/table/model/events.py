"""Everything that can happen at a table. Tags and fields are a stored format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.ruleset import AnyFact

Visibility: TypeAlias = Literal["unlisted", "public", "private"]
Redraw: TypeAlias = Literal["keep", "fresh"]
RulingVerdict: TypeAlias = Literal["upheld", "rejected"]
Basis: TypeAlias = Literal["referee", "ruling", "own", "consent", "unopposed"]
"""What allowed a rewind. It is `unopposed` where there was no other person to ask."""
Time = Annotated[str, Meta(description="In UTC, as 2026-12-25T10:00:00.123Z.")]
Personal = Annotated[str, "personal"]
"""Text that an erasable game keeps outside its events. See `core/table/log/sealing.py`."""
Digest = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Secret = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
MAX_SECONDS = 30 * 86_400
Milliseconds = Annotated[int, Meta(gt=-(10**14), lt=10**14)]
Seconds = Annotated[int, Meta(ge=-MAX_SECONDS, le=MAX_SECONDS)]


class Seat(Data, frozen=True, omit_defaults=True):
    """A place at the table. `invited` is false if its token passed through other hands."""

    seat: int
    name: Personal
    invited: bool
    player: Personal | None = None
    bot: str | None = None
    open: bool = False
    """Anyone may join here. Until then, `name` only numbers the seat."""


class App(Data, frozen=True):
    """A third-party client's backend, which is the operator of its own games."""

    id: str
    name: str


class Referee(Data, frozen=True):
    """The person who may see every hidden card, and put the game right."""

    name: Personal
    invited: bool


class Clock(Data, frozen=True, omit_defaults=True):
    """The time for each decision, up to 30 days, and what happens to a seat that runs out of it.

    `bank` is each seat's seconds for the whole game, used once a decision's `seconds` are spent.
    A bot makes one decision with `bot`, and plays until the seat is no longer awaited with
    `bot_turn`. With `nothing`, the time-out is only recorded.
    """

    seconds: Annotated[int, Meta(ge=1, le=MAX_SECONDS)]
    on_expiry: Literal["bot", "resign", "bot_turn", "nothing"]
    bank: Annotated[int, Meta(ge=0, le=MAX_SECONDS)] = 0


class SeatClock(Data, frozen=True, omit_defaults=True):
    """A seat's time as its event happened, in milliseconds.

    `left` is for the decision that it has before it, if any, and is `expired` after a time-out.
    `given` is what officials added to that decision, or took from it. It becomes `lapsed` when the
    decision is made, until an undo brings the decision back.
    """

    seat: int
    left: Milliseconds | None = None
    bank: Milliseconds = 0
    expired: bool = False
    given: Milliseconds = 0
    lapsed: Milliseconds = 0


class Policy(Data, frozen=True):
    """What the players may do without an official: `undo`, `hand_over` a seat to a bot, and
    `reopen` a finished game, which is an undo too.

    Unless it is given, `reopen` is `officials` in a game with an app or a referee.
    """

    undo: Literal["consent", "officials"] = "consent"
    hand_over: bool = True
    reopen: Literal["consent", "officials"] | UnsetType = UNSET


OPEN_POLICY = Policy(reopen="consent")
"""That of a game whose `created` event has none."""


class Event(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="type",
    gc=False,
):
    version: int
    at: Time
    actor: str
    salt: str
    deadline: Time | None = None
    clocks: tuple[SeatClock, ...] | None = None
    hash: str = ""


class Created(Event, frozen=True, kw_only=True, tag="created"):
    """The table was laid, and the server committed itself to its dice."""

    game: str
    ruleset: str
    options: Data
    content: str | Pack
    seats: tuple[Seat, ...]
    referee: Referee | None
    visibility: Visibility
    seeded: bool
    commitment: str
    next_commitment: str
    clock: Clock | None = None
    secret: Secret | None = None
    chance: Literal["committed", "scripted"] = "committed"
    derived_from: str | None = None
    erasable: bool = False
    app: App | None = None
    tags: tuple[Personal, ...] = ()
    rematch_of: str | None = None
    policy: Policy | None = None
    check_in: bool = False


class Decided(Event, frozen=True, kw_only=True):
    rules_version: int
    facts: tuple[AnyFact, ...]
    draws: tuple[Draw, ...]


class Started(Decided, frozen=True, kw_only=True, tag="started"):
    """Every seat was taken, and the game was set up."""


class Played(Decided, frozen=True, kw_only=True, tag="played"):
    """A seat's action was carried out. An `attested` one rests on its actor's word."""

    seat: int
    action: Action
    attested: bool = False


class Resigned(Decided, frozen=True, kw_only=True, tag="resigned"):
    """A seat left the game."""

    seat: int
    reason: Personal | None = None


class Forfeited(Resigned, frozen=True, kw_only=True, tag="forfeited"):
    """An official removed a seat from the game."""


class Adjudicated(Event, frozen=True, kw_only=True, tag="adjudicated"):
    """An official ended the game, and named its winners."""

    winners: tuple[int, ...]
    reason: Personal
    scores: tuple[int, ...] | None = None


class Retagged(Event, frozen=True, kw_only=True, tag="retagged"):
    """An official gave the game these `tags`, in place of those that it had."""

    tags: tuple[Personal, ...]


class Paused(Event, frozen=True, kw_only=True, tag="paused"):
    """An official stopped play and the clocks."""

    reason: Personal | None = None


class Resumed(Event, frozen=True, kw_only=True, tag="resumed"):
    """An official ended the pause."""


class TimeGiven(Event, frozen=True, kw_only=True, tag="time_given"):
    """An official gave a seat time, or took it if `seconds` is below zero."""

    seat: int
    seconds: Seconds


class DeadlineExtended(TimeGiven, frozen=True, kw_only=True, tag="deadline_extended"):
    """A seat's deadline passed while no server could take its move, so it has `seconds` more."""


class Noted(Event, frozen=True, kw_only=True, tag="noted"):
    """An official's remark on the game, or on the event at version `about`."""

    note: Personal
    about: int | None = None


class FreezeEnded(Event, frozen=True, kw_only=True, tag="freeze_ended"):
    """Nobody ruled on the dispute at version `dispute` in 7 days. It stays open; play goes on."""

    dispute: int


class Aborted(Event, frozen=True, kw_only=True, tag="aborted"):
    """An official ended the game, with no winner."""

    reason: Personal | None = None


class Claimed(Event, frozen=True, kw_only=True, tag="claimed"):
    """A seat was claimed, joined or checked in, with `entropy`. With no `seat`, the referee's."""

    seat: int | None
    name: Personal
    entropy: str
    player: Personal | None = None


class Left(Event, frozen=True, kw_only=True, tag="left"):
    """A seat was given up or forfeited before the start. It opens again, or that `cancels` all."""

    seat: int
    cancels: bool
    reason: Personal | None = None


class Expired(Event, frozen=True, kw_only=True, tag="expired"):
    """The game was cancelled, as it had waited 7 days for its players."""


class RematchOffered(Event, frozen=True, kw_only=True, tag="rematch_offered"):
    """A seat called for a rematch, which is the game with the id `rematch`."""

    seat: int
    rematch: str


class RematchEnded(Event, frozen=True, kw_only=True, tag="rematch_ended"):
    """The rematch with this id was declined, withdrawn or cancelled. Another may be offered."""

    rematch: str


class CalledOff(Event, frozen=True, kw_only=True, tag="called_off"):
    """The game's creator, who has no seat, cancelled it before its start."""

    reason: Personal | None = None


class DeviceLinked(Event, frozen=True, kw_only=True, tag="device_linked"):
    """A seat, or else the referee, got one more token."""

    seat: int | None


class TokenReplaced(Event, frozen=True, kw_only=True, tag="token_replaced"):
    """A seat's token or invite, or else the referee's, was revoked and a new one issued.

    A seat that a bot had taken over is a person's again.
    """

    seat: int | None
    reason: Personal | None = None


class HandedOver(Event, frozen=True, kw_only=True, tag="handed_over"):
    """A player left their seat to a bot. Only an official can give it back."""

    seat: int
    bot: str
    reason: Personal | None = None


class TimedOut(Event, frozen=True, kw_only=True, tag="timed_out"):
    """A seat's time ran out. The game's `clock` says what follows."""

    seat: int


class UndoRequested(Event, frozen=True, kw_only=True, tag="undo_requested"):
    """A seat asked for an undo that needs the consent of the seats in `awaiting`."""

    seat: int
    to_version: int
    chance: Redraw
    awaiting: tuple[int, ...]
    entropy: str | None = None
    reason: Personal | None = None


class Voted(Event, frozen=True, kw_only=True, tag="voted"):
    """A seat answered the undo that was asked for at version `request`."""

    seat: int
    request: int
    approve: bool
    entropy: str | None = None


class Rewound(Event, frozen=True, kw_only=True, tag="rewound"):
    """The game is again as it was after `to_version`. A `fresh` one brings in the next secret."""

    to_version: int
    chance: Redraw
    basis: Basis
    reason: Personal | None = None
    entropy: tuple[str, ...] | None = None
    next_commitment: str | None = None
    secret: Secret | None = None


class Disputed(Event, frozen=True, kw_only=True, tag="disputed"):
    """A seat contested the event at `disputed_version`."""

    seat: int
    disputed_version: int
    claim: Personal


class DisputeWithdrawn(Event, frozen=True, kw_only=True, tag="dispute_withdrawn"):
    """The claimant dropped the dispute that was opened at version `dispute`."""

    dispute: int


class Ruled(Event, frozen=True, kw_only=True, tag="ruled"):
    """A dispute was settled. With a `to_version`, the next event is its rewind."""

    dispute: int
    verdict: RulingVerdict
    reason: Personal
    to_version: int | None = None


class Erased(Event, frozen=True, kw_only=True, tag="erased"):
    """The personal texts with these `digests` were deleted. It is never rewound.

    Those in `deferred` are evidence in an open dispute. When that closes, another `erased` event
    names them, with this one's version as its `request`.
    """

    digests: tuple[Digest, ...]
    deferred: tuple[Digest, ...] = ()
    request: int | None = None


EVENT_TYPES: tuple[type[Event], ...] = (
    Created,
    Claimed,
    Started,
    Played,
    Resigned,
    Aborted,
    UndoRequested,
    Voted,
    Rewound,
    Disputed,
    DisputeWithdrawn,
    Ruled,
    TokenReplaced,
    HandedOver,
    TimedOut,
    Erased,
    Left,
    Expired,
    RematchOffered,
    Forfeited,
    Adjudicated,
    Paused,
    Resumed,
    TimeGiven,
    DeadlineExtended,
    Noted,
    FreezeEnded,
    Retagged,
    RematchEnded,
    CalledOff,
    DeviceLinked,
)
