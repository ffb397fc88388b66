"""A table as it stands at one version."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.packs import Pack
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState, Result
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import (
    OPEN_POLICY,
    Basis,
    Created,
    Policy,
    Redraw,
    Referee,
    RematchOffered,
    Seat,
    SeatClock,
    Visibility,
)
from dungeonlog.core.table.model.names import shown_names
from dungeonlog.core.table.model.roles import MEMBER, SPECTATOR, Role

Status: TypeAlias = Literal["waiting", "playing", "frozen", "finished"]

ABORTED = Result(winners=(), reason="aborted")
CANCELLED = Result(winners=(), reason="cancelled")


class Move(NamedTuple):
    version: int
    is_secret: bool


class UndoableState(Struct, frozen=True, gc=False):
    """The part of a table that play changes, and that an undo takes back."""

    state: GameState
    dice: Dice
    last_moves: tuple[Move | None, ...]
    """By seat."""
    started: bool = False
    resigned: tuple[int, ...] = ()
    rules_version: int | None = None
    """That of the rules which decided its last step."""
    forfeits: tuple[int, ...] = ()
    """The versions of the forfeits that are in force."""
    corrections: tuple[int, ...] = ()
    """The same for corrections."""
    declared: Result | None = None
    """A result that the rules did not give: an abort, an adjudication or a cancellation."""

    @property
    def aborted(self) -> bool:
        return self.declared == ABORTED

    @property
    def cancelled(self) -> bool:
        return self.declared == CANCELLED


class PendingUndo(Struct, frozen=True, kw_only=True):
    """An undo that waits for the votes of the seats in `awaiting`. Its `version` names it."""

    version: int
    """That of its `undo_requested` event, which a vote's path names."""
    seat: int
    """The seat that asked for it."""
    to_version: int
    """The game would again be as it was after this version."""
    chance: Redraw
    """With `keep` the same dice would come again, and with `fresh` new ones."""
    reason: str | None
    """Why, in the asking player's words."""
    awaiting: tuple[int, ...]
    """The seats that have yet to vote."""
    approved: tuple[int, ...]
    """The seats that have agreed so far."""
    entropy: tuple[str, ...]
    """What the seats have given so far, to be mixed into `fresh` dice."""


class Dispute(Struct, frozen=True):
    """An open dispute. Its `version` names it."""

    version: int
    """That of its `disputed` event, which a ruling's or withdrawal's path names."""
    seat: int
    """The seat that opened it."""
    disputed_version: int
    """That of the contested event."""
    claim: str
    """What is wrong, in the player's words."""


class Freeze(Struct, frozen=True):
    """An open dispute that may still stop play, and when it was opened."""

    dispute: int
    seat: int
    since: str


class Timing(Struct, frozen=True):
    """A timed game's clocks, as they stood `at` its last event. Times are in milliseconds."""

    at: int
    clocks: tuple[SeatClock, ...] | None
    """None before the start, and after an event of release 0.1.0."""
    running: int
    """For how long the game has been in play, and not frozen."""
    given: tuple[int, ...]
    """By seat, all the time that was given to it or taken, and that it lost in outages."""
    left: int | None = None
    """After an event of release 0.1.0: what remained of the one deadline, as play froze."""


class PackSummary(Struct, frozen=True):
    """The game's content. Only if it is `built_in` does its `id` say which pack it is.

    `sha256` is that of the pack's JSON, in the canonical form of RFC 8785.
    """

    id: str
    """What its author calls the pack."""
    sha256: str
    """In hex. Games with the same hash have the same content."""
    built_in: bool
    """Whether it comes with the ruleset."""


class DeferredErasure(Struct, frozen=True):
    """A text that `actor` asked to erase at version `request`, while a dispute needed it."""

    digest: str
    actor: str
    request: int


class Table(Struct, frozen=True, kw_only=True, gc=False):
    ruleset: AnyRuleset
    created: Created
    content: Pack
    pack: PackSummary
    version: int
    head: str
    undoable: UndoableState
    deadline: str | None = None
    timing: Timing | None = None
    imported: bool = False
    """It was played on another server. Here it is private, and can only be erased from."""
    paused: bool = False

    seats: tuple[Seat, ...]
    referee: Referee | None
    tags: tuple[str, ...]
    unclaimed: tuple[int | None, ...]
    """The seats whose invites are out, with None for the referee's."""
    absent: tuple[int, ...] = ()
    """In a game with check-in, the people who have yet to check in or claim their seat."""
    entropy: tuple[str, ...]

    next_commitment: str
    secrets_used: int = 1
    secrets_published: int = 0
    exposed: bool = False

    undo: PendingUndo | None = None
    undo_askers: tuple[int, ...] = ()
    """A seat stands here once for each undo that it has tried since the game last moved on."""
    disputes: tuple[Dispute, ...] = ()
    freezes: tuple[Freeze, ...] = ()
    failed_claimants: tuple[int, ...] = ()
    """A seat stands here once for each of its disputes that was rejected or withdrawn."""
    ruled_at: int = 0
    """The version at which the last ruling took effect."""
    rematch: str | None = None
    offers: tuple[RematchOffered, ...] = ()
    """Every rematch that has been offered, ended or not."""
    deferred_erasures: tuple[DeferredErasure, ...] = ()

    @property
    def id(self) -> str:
        return self.created.game

    @property
    def names(self) -> list[str]:
        return shown_names(self.seats)

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.unclaimed if seat is not None)

    @property
    def to_check_in(self) -> tuple[int, ...]:
        return () if self.result else self.absent

    @property
    def to_vote(self) -> tuple[int, ...]:
        return self.undo.awaiting if self.undo else ()

    @property
    def result(self) -> Result | None:
        return self.undoable.declared or self.undoable.state.result

    @property
    def visibility(self) -> Visibility:
        return "private" if self.imported else self.created.visibility

    @property
    def never_started(self) -> bool:
        return self.result is not None and not self.undoable.started

    @property
    def policy(self) -> Policy:
        return self.created.policy or OPEN_POLICY

    @property
    def freeze(self) -> Freeze | None:
        """The oldest dispute that stops play: one by a seat in the game, with a referee there."""
        if not self.freezes or self.referee is None or None in self.unclaimed:
            return None
        return next((one for one in self.freezes if one.seat not in self.undoable.resigned), None)

    @property
    def status(self) -> Status:
        if self.result:
            return "finished"
        if not self.undoable.started:
            return "waiting"
        return "frozen" if self.paused or self.freeze else "playing"

    @property
    def deciding(self) -> tuple[int, ...]:
        """The seats that the rules wait for, even while the game is frozen."""
        if self.undoable.declared or not self.undoable.started:
            return ()
        try:
            return runner.awaited(self.ruleset, self.undoable.state)
        except RuleCrash:
            # The view reports the fault. A broken game must still take disputes and an abort.
            return ()

    @property
    def awaited(self) -> tuple[int, ...]:
        return self.deciding if self.status == "playing" else ()

    @property
    def people_deciding(self) -> list[int]:
        return [seat for seat in self.deciding if not self.seats[seat].bot]

    @property
    def has_honest_dice(self) -> bool:
        """Whether nobody could have chosen them, by a seed, a script or a fork."""
        created = self.created
        return not created.seeded and created.chance == "committed" and not created.derived_from

    @property
    def is_reported(self) -> bool:
        """Whether its draws are made at a real table."""
        return self.created.chance == "reported"

    def widened(self, viewer: Viewer) -> Viewer:
        """Whoever enters a draw sees it, so a reported game hides nothing from its seats."""
        if self.is_reported and viewer.seat is not None:
            return Viewer(viewer.seat, sees_all=True)
        return viewer

    def holder(self, seat: int | None) -> Seat | Referee | None:
        """Who has that seat, or with None who is the referee."""
        return self.referee if seat is None else self.seats[seat]

    def has_company(self, seat: int) -> bool:
        """Whether a person has another seat."""
        return any(other.seat != seat and not other.bot for other in self.seats)

    def role_now(self, role: Role) -> Role:
        """Whoever has handed their seat to a bot only watches."""
        return self.watcher if role.seat is not None and self.seats[role.seat].bot else role

    @property
    def watcher(self) -> Role:
        """The role of someone who belongs to the game or its app, and has no seat."""
        return MEMBER if self.created.app else SPECTATOR

    def is_published(self, dice: Dice) -> bool:
        return dice.number < self.secrets_published

    def require_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            # Only a program can ask for one, so this counts as the API does.
            detail = tr("This game has seats 0 to {last} only.", last=len(self.seats) - 1)
            raise Refusal(Code.UNKNOWN_SEAT, detail)

    def require_own(self) -> None:
        if self.imported:
            detail = tr("This game was imported, and stays as it is. Fork it to play on.")
            raise Refusal(Code.READ_ONLY, detail)

    def require_unfinished(self) -> None:
        if self.result:
            raise Refusal(Code.GAME_FINISHED, tr("The game is over. Its replay can be downloaded."))

    def require_started(self) -> None:
        if self.undoable.started:
            return
        if self.is_reported and not (self.absent or self.open_seats):
            raise Refusal(Code.GAME_WAITING, tr("The game starts once its set-up is entered."))
        if self.absent and not self.open_seats:
            raise Refusal(Code.GAME_WAITING, tr("The game starts once everyone has checked in."))
        raise Refusal(Code.GAME_WAITING, tr("The game starts once every seat has been claimed."))

    def require_unfrozen(self) -> None:
        if self.paused:
            raise Refusal(Code.GAME_FROZEN, tr("The game is paused until an official resumes it."))
        if freeze := self.freeze:
            raise Refusal(
                Code.GAME_FROZEN,
                tr(
                    "The game is frozen until the dispute in line {line} is ruled on or withdrawn.",
                    line=freeze.dispute,
                ),
            )

    def require_playing(self) -> None:
        if self.status != "playing":
            self.require_unfinished()
            self.require_started()
            self.require_unfrozen()


class UndoTerms(Struct, frozen=True):
    """On what basis an undo is allowed, and whose consent it still needs."""

    to_version: int
    chance: Redraw
    basis: Basis
    awaiting: tuple[int, ...] = ()
