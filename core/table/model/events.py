"""Everything that can happen at a table. Tags and fields are a stored format."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import AnyCorrection
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.ruleset import AnyFact

Visibility: TypeAlias = Literal["unlisted", "public", "private"]
Redraw: TypeAlias = Literal["keep", "fresh"]
ChanceSource: TypeAlias = Literal["committed", "scripted", "reported"]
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
    """A place at the table."""

    seat: int
    """Its number, from 0, which is also its index in every list that is by seat."""
    name: Personal
    """As it was sent. The view's `names` are safe to show."""
    invited: bool
    """False if someone other than its player has seen the seat's token."""
    player: Personal | None = None
    """The app's own label for the person. Strangers to the app do not get it."""
    bot: str | None = None
    """The name of the bot that plays here. Absent for a person."""
    open: bool = False
    """Anyone may join here. Until then, `name` only numbers the seat."""


class App(Data, frozen=True):
    """A third-party client's backend, which is the operator of its own games."""

    id: str
    """The id that the server gave the app."""
    name: str
    """What the operator called it."""


class Referee(Data, frozen=True):
    """The person who may see every hidden card, and put the game right."""

    name: Personal
    """As it was sent."""
    invited: bool
    """False if someone else has seen the referee's token."""


class Clock(Data, frozen=True, omit_defaults=True):
    """The time for each decision, up to 30 days, and what happens to a seat that runs out of it.

    `bank` is each seat's seconds for the whole game, used once a decision's `seconds` are spent.
    A bot makes one decision with `bot`, and plays until the seat is no longer awaited with
    `bot_turn`. With `nothing`, the time-out is only recorded.
    """

    seconds: Annotated[int, Meta(ge=1, le=MAX_SECONDS)]
    """For each decision."""
    on_expiry: Literal["bot", "resign", "bot_turn", "nothing"]
    """A `bot` decides once, a `bot_turn` plays on, the seat must `resign`, or `nothing`."""
    bank: Annotated[int, Meta(ge=0, le=MAX_SECONDS)] = 0
    """Each seat's spare seconds for the whole game."""


class SeatClock(Data, frozen=True, omit_defaults=True):
    """A seat's time as its event happened, in milliseconds."""

    seat: int
    """Whose time it is."""
    left: Milliseconds | None = None
    """Milliseconds for the seat's decision. Absent if it has none to make."""
    bank: Milliseconds = 0
    """Spare milliseconds. Below zero if its next decision owes time."""
    expired: bool = False
    """Its time for this decision has run out."""
    given: Milliseconds = 0
    """Milliseconds that officials added to this decision, or below zero took from it."""
    lapsed: Milliseconds = 0
    """What was `given` for a decision since made, kept in case an undo brings it back."""


class Policy(Data, frozen=True):
    """What the players may do without an official: `undo`, `hand_over` a seat to a bot, and
    `reopen` a finished game, which is an undo too.

    Unless it is given, `reopen` is `officials` in a game with an app or a referee.
    """

    undo: Literal["consent", "officials"] = "consent"
    """Whether players may undo by `consent`, or only `officials` may."""
    hand_over: bool = True
    """Whether a player may leave their seat to a bot."""
    reopen: Literal["consent", "officials"] | UnsetType = UNSET
    """Whether players may undo a finished game by `consent`, or only `officials` may."""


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
    """Its number in the game's log, from 1 and with no gaps. An undo never reuses one."""
    at: Time
    """When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z."""
    actor: str
    """Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`."""
    salt: str
    """Keeps anyone from testing guesses against `hash`. Shown once the game is over."""
    deadline: Time | None = None
    """In a timed game, when the first awaited seat's time would run out, in UTC."""
    clocks: tuple[SeatClock, ...] | None = None
    """In a timed game, the seats' times as this happened."""
    hash: str = ""
    """Of this event and the one before it. Keep it as a receipt for the log so far."""


class Created(Event, frozen=True, kw_only=True, tag="created"):
    """The table was laid, and the server committed itself to its dice."""

    game: str
    """The game's id."""
    ruleset: str
    """The id of the game that is played, as in `/v1/rulesets`."""
    options: Data
    """The variants and set-up that were chosen."""
    content: str | Pack
    """The id of a built-in pack, or else the whole pack."""
    seats: tuple[Seat, ...]
    """As they were at first, from seat 0. Later events fill or change them."""
    referee: Referee | None
    """Null if the game has none."""
    visibility: Visibility
    """Anyone with the id may watch an `unlisted` game. A `private` one needs a token."""
    seeded: bool
    """The secret came from a seed, so whoever chose it can foresee the dice."""
    commitment: str
    """The hash of `secret`, which binds the server to its dice before anyone plays."""
    next_commitment: str
    """The hash of the secret that the first undo with `fresh` dice brings in."""
    clock: Clock | None = None
    """The time allowed, if the game is timed."""
    secret: Secret | None = None
    """The 32 bytes, in hex, behind the dice. Shown once the game is over."""
    chance: ChanceSource = "committed"
    """`reported` if a real table made the draws, and `scripted` if a test or tool gave them."""
    derived_from: str | None = None
    """The `head` of the replay that this was forked, shrunk or anonymised from."""
    erasable: bool = False
    """Personal texts are kept outside the hashed events, so that they can be erased."""
    app: App | None = None
    """The app that runs the game, if any."""
    tags: tuple[Personal, ...] = ()
    """Labels by which to find the game in lists, until a `retagged` event."""
    rematch_of: str | None = None
    """The id of the game whose rematch this is."""
    policy: Policy | None = None
    """What the players may do without an official. With none, they may do it all."""
    check_in: bool = False
    """The game starts only when its people have checked in."""


class Decided(Event, frozen=True, kw_only=True):
    rules_version: int
    """That of the game's rules which decided it."""
    facts: tuple[AnyFact, ...]
    """What happened, in order. A viewer gets only what it may know of them."""
    draws: tuple[Draw, ...]
    """Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end."""
    attested: bool = False
    """It reports something from a real table, such as a throw, which nobody can check."""


class Started(Decided, frozen=True, kw_only=True, tag="started"):
    """Every seat was taken, and the game was set up."""


class Played(Decided, frozen=True, kw_only=True, tag="played"):
    """A seat's action was carried out. An `attested` one rests on its actor's word."""

    seat: int
    action: Action
    """What the seat did. Other seats get only the `type` of a secret one."""


class Resigned(Decided, frozen=True, kw_only=True, tag="resigned"):
    """A seat left the game."""

    seat: int
    reason: Personal | None = None
    """Why, in a person's own words."""


class Forfeited(Resigned, frozen=True, kw_only=True, tag="forfeited"):
    """An official removed a seat from the game."""


class Corrected(Decided, frozen=True, kw_only=True, tag="corrected"):
    """Something was put right by hand. Only an official can undo it."""

    correction: AnyCorrection
    """What was entered. Of a secret one, those who do not see all get only the `type`."""
    reason: Personal
    """Why, in a person's own words."""


class Adjudicated(Event, frozen=True, kw_only=True, tag="adjudicated"):
    """An official ended the game, and named its winners."""

    winners: tuple[int, ...]
    """The seats that were declared to have won."""
    reason: Personal
    """Why, in a person's own words."""
    scores: tuple[int, ...] | None = None
    """By seat, if the official gave any."""


class Retagged(Event, frozen=True, kw_only=True, tag="retagged"):
    """An official gave the game these `tags`, in place of those that it had."""

    tags: tuple[Personal, ...]
    """All of the game's tags from now on."""


class Paused(Event, frozen=True, kw_only=True, tag="paused"):
    """An official stopped play and the clocks."""

    reason: Personal | None = None
    """Why, in a person's own words."""


class Resumed(Event, frozen=True, kw_only=True, tag="resumed"):
    """An official ended the pause."""


class TimeGiven(Event, frozen=True, kw_only=True, tag="time_given"):
    """An official gave a seat time, or took it if `seconds` is below zero."""

    seat: int
    seconds: Seconds
    """How much later the seat's time runs out. Below zero, how much sooner."""


class DeadlineExtended(TimeGiven, frozen=True, kw_only=True, tag="deadline_extended"):
    """A seat's deadline passed while no server could take its move, so it has `seconds` more."""


class Noted(Event, frozen=True, kw_only=True, tag="noted"):
    """An official's remark on the game, or on the event at version `about`."""

    note: Personal
    """The official's own words."""
    about: int | None = None
    """The version of the event that it remarks on, if not on the whole game."""


class FreezeEnded(Event, frozen=True, kw_only=True, tag="freeze_ended"):
    """Nobody ruled on the dispute at version `dispute` in 7 days. It stays open; play goes on."""

    dispute: int
    """The version of the `disputed` event that opened it."""


class Aborted(Event, frozen=True, kw_only=True, tag="aborted"):
    """An official ended the game, with no winner."""

    reason: Personal | None = None
    """Why, in a person's own words."""


class Claimed(Event, frozen=True, kw_only=True, tag="claimed"):
    """A seat was claimed, joined or checked in, with `entropy`. With no `seat`, the referee's."""

    seat: int | None
    """From 0, or null for the referee."""
    name: Personal
    """The name that its holder goes by from now on."""
    entropy: str
    """The holder's own text, mixed into the dice so that the server cannot choose them."""
    player: Personal | None = None
    """The app's own label for the person. Strangers to the app do not get it."""


class Left(Event, frozen=True, kw_only=True, tag="left"):
    """A seat was given up or forfeited before the start. It opens again, or that `cancels` all."""

    seat: int
    cancels: bool
    """True if the game is cancelled, and false if the seat is open again."""
    reason: Personal | None = None
    """Why, in a person's own words."""


class Expired(Event, frozen=True, kw_only=True, tag="expired"):
    """The game was cancelled, as it had waited 7 days for its players."""


class RematchOffered(Event, frozen=True, kw_only=True, tag="rematch_offered"):
    """A seat called for a rematch, which is the game with the id `rematch`."""

    seat: int
    rematch: str
    """The id of the new game."""


class RematchEnded(Event, frozen=True, kw_only=True, tag="rematch_ended"):
    """The rematch with this id was declined, withdrawn or cancelled. Another may be offered."""

    rematch: str
    """The id of the new game."""


class CalledOff(Event, frozen=True, kw_only=True, tag="called_off"):
    """The game's creator, who has no seat, cancelled it before its start."""

    reason: Personal | None = None
    """Why, in a person's own words."""


class DeviceLinked(Event, frozen=True, kw_only=True, tag="device_linked"):
    """A seat, or else the referee, got one more token."""

    seat: int | None
    """From 0, or null for the referee."""


class TokenReplaced(Event, frozen=True, kw_only=True, tag="token_replaced"):
    """A seat's token or invite, or else the referee's, was revoked and a new one issued.

    A seat that a bot had taken over is a person's again.
    """

    seat: int | None
    """From 0, or null for the referee."""
    reason: Personal | None = None
    """Why, in a person's own words."""


class HandedOver(Event, frozen=True, kw_only=True, tag="handed_over"):
    """A player left their seat to a bot. Only an official can give it back."""

    seat: int
    bot: str
    """The name of the bot that plays the seat from now on."""
    reason: Personal | None = None
    """Why, in a person's own words."""


class TimedOut(Event, frozen=True, kw_only=True, tag="timed_out"):
    """A seat's time ran out. The game's `clock` says what follows."""

    seat: int


class UndoRequested(Event, frozen=True, kw_only=True, tag="undo_requested"):
    """A seat asked for an undo that needs the consent of the seats in `awaiting`."""

    seat: int
    to_version: int
    """The game would again be as it was after this version."""
    chance: Redraw
    """With `keep` the same dice would come again, and with `fresh` new ones."""
    awaiting: tuple[int, ...]
    """The seats that are asked to vote."""
    entropy: str | None = None
    """The seat's own text, to be mixed into `fresh` dice."""
    reason: Personal | None = None
    """Why, in a person's own words."""


class Voted(Event, frozen=True, kw_only=True, tag="voted"):
    """A seat answered the undo that was asked for at version `request`."""

    seat: int
    request: int
    """The version of the `undo_requested` event."""
    approve: bool
    """True for consent. One refusal ends the request."""
    entropy: str | None = None
    """The seat's own text, to be mixed into `fresh` dice."""


class Rewound(Event, frozen=True, kw_only=True, tag="rewound"):
    """The game is again as it was after `to_version`. A `fresh` one brings in the next secret."""

    to_version: int
    """Play after this version is undone. Its events stay in the log, with `undone_by`."""
    chance: Redraw
    """With `keep` the same dice come again, and with `fresh` new ones."""
    basis: Basis
    """What allowed it. It is `unopposed` if there was no other person to ask."""
    reason: Personal | None = None
    """Why, in a person's own words."""
    entropy: tuple[str, ...] | None = None
    """If `fresh`, the texts that were given for the new dice."""
    next_commitment: str | None = None
    """If `fresh`, the hash of the secret that the next such undo brings in."""
    secret: Secret | None = None
    """If `fresh`, the secret behind the new dice. Shown once the game is over."""


class Disputed(Event, frozen=True, kw_only=True, tag="disputed"):
    """A seat contested the event at `disputed_version`."""

    seat: int
    disputed_version: int
    """That of the contested event. This event's own `version` names the dispute."""
    claim: Personal
    """What is wrong, in the player's words."""


class DisputeWithdrawn(Event, frozen=True, kw_only=True, tag="dispute_withdrawn"):
    """The claimant dropped the dispute that was opened at version `dispute`."""

    dispute: int
    """The version of the `disputed` event that opened it."""


class Ruled(Event, frozen=True, kw_only=True, tag="ruled"):
    """A dispute was settled. With a `to_version`, the next event is its rewind."""

    dispute: int
    """The version of the `disputed` event that opened it."""
    verdict: RulingVerdict
    """`upheld` if the claimant was right."""
    reason: Personal
    """Why, in the official's words."""
    to_version: int | None = None
    """The version that the game goes back to, if the ruling rewinds it."""


class Erased(Event, frozen=True, kw_only=True, tag="erased"):
    """The personal texts with these `digests` were deleted. It is never rewound.

    Those in `deferred` are evidence in an open dispute. When that closes, another `erased` event
    names them, with this one's version as its `request`.
    """

    digests: tuple[Digest, ...]
    """Of the deleted texts. Read the game again, and drop any copy of those texts."""
    deferred: tuple[Digest, ...] = ()
    """Of texts that stay until an open dispute closes."""
    request: int | None = None
    """The version of the earlier `erased` event that deferred these texts."""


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
    Corrected,
)
