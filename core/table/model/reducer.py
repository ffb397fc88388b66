"""Reduces events to tables. It records what was decided, and checks no rule."""

from collections.abc import Callable, Container

from msgspec.structs import replace

from dungeonlog.core.engine.piles import minus, put
from dungeonlog.core.engine.ruleset import AnyRuleset, Result
from dungeonlog.core.engine.runtime.runner import pack_of
from dungeonlog.core.table.model.clocks import deadlines
from dungeonlog.core.table.model.dice import Dice
from dungeonlog.core.table.model.events import (
    Aborted,
    Adjudicated,
    CalledOff,
    Claimed,
    Corrected,
    Created,
    DeadlineExtended,
    Decided,
    DeviceLinked,
    Disputed,
    DisputeWithdrawn,
    Erased,
    Event,
    Expired,
    Forfeited,
    FreezeEnded,
    HandedOver,
    Left,
    Noted,
    Paused,
    Played,
    Referee,
    RematchEnded,
    RematchOffered,
    Resigned,
    Resumed,
    Retagged,
    Rewound,
    Ruled,
    Seat,
    Started,
    TimedOut,
    TimeGiven,
    TokenReplaced,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.table import (
    ABORTED,
    CANCELLED,
    DeferredErasure,
    Dispute,
    Freeze,
    Move,
    PackSummary,
    PendingUndo,
    Table,
    Timing,
    UndoableState,
)
from dungeonlog.core.table.model.timestamps import parse_timestamp


def initial_table(ruleset: AnyRuleset, created: Created, labelled: Container[int]) -> Table:
    """The `labelled` seats have a sealed `player`, which may since have been erased."""
    if any(seat.seat != place for place, seat in enumerate(created.seats)):
        raise ValueError("its seats do not count from 0")
    pack = pack_of(ruleset, created.content)
    state = ruleset.initial(len(created.seats), created.options, pack)
    unclaimed: list[int | None] = [
        seat.seat for seat in created.seats if seat.invited or (created.rematch_of and not seat.bot)
    ]
    if created.referee and created.referee.invited:
        unclaimed.append(None)
    return Table(
        ruleset=ruleset,
        created=created,
        content=pack,
        pack=PackSummary(pack.id, pack.sha256, built_in=isinstance(created.content, str)),
        version=created.version,
        head=created.hash,
        undoable=UndoableState(
            state, Dice(created.commitment, created.secret), (None,) * len(created.seats)
        ),
        seats=tuple(_as_held(seat, created, labelled) for seat in created.seats),
        referee=created.referee,
        tags=created.tags,
        unclaimed=tuple(unclaimed),
        absent=tuple(s.seat for s in created.seats if created.check_in and not (s.bot or s.open)),
        entropy=("",) * len(created.seats),
        next_commitment=created.next_commitment,
    )


def fold(table: Table, event: Event, table_at: Callable[[int], Table]) -> Table:
    """The table after the event. A rewind looks its target up with `table_at`."""
    timing = _timing_after(table, event) if table.created.clock else None
    if isinstance(event, Played):
        undoable, undo = _after(table.undoable, event), None
        askers = table.undo_askers and _askers_after(table, event.seat)
    else:
        table = _apply(table, event, table_at)
        undoable, undo, askers = table.undoable, table.undo, table.undo_askers
    is_over = undoable.declared or undoable.state.result
    return replace(
        table,
        undoable=undoable,
        undo=undo,
        undo_askers=askers,
        version=event.version,
        head=event.hash,
        deadline=event.deadline,
        timing=timing,
        secrets_published=table.secrets_used if is_over else table.secrets_published,
    )


def starting_dice(table: Table) -> Dice:
    return table.undoable.dice.keyed(table.entropy)


def _timing_after(table: Table, event: Event) -> Timing:
    now = parse_timestamp(event.at)
    last = table.timing or Timing(now, None, 0, (0,) * len(table.seats))
    running = last.running + (max(0, now - last.at) if table.status == "playing" else 0)
    given = last.given
    if isinstance(event, TimeGiven):
        more = event.seconds * 1000
        if isinstance(event, DeadlineExtended):
            missed = (one.at for one in deadlines(table) if one.seat == event.seat)
            more += now - parse_timestamp(next(missed, event.at))
        given = put(given, event.seat, given[event.seat] + more)
    left = None
    if event.clocks is None and not (event.deadline or isinstance(event, Decided | Rewound)):
        left = max(0, parse_timestamp(table.deadline) - now) if table.deadline else last.left
    return Timing(now, event.clocks, running, given, left)


def _apply(table: Table, event: Event, table_at: Callable[[int], Table]) -> Table:
    undoable = table.undoable
    match event:
        case Started():
            undoable = replace(undoable, started=True, dice=starting_dice(table))
            return _moved_on(table, _after(undoable, event))
        case Resigned():
            undoable = replace(undoable, resigned=(*undoable.resigned, event.seat))
            if isinstance(event, Forfeited):
                undoable = replace(undoable, forfeits=(*undoable.forfeits, event.version))
            return _moved_on(table, _after(undoable, event), event.seat)
        case Corrected():
            undoable = replace(undoable, corrections=(*undoable.corrections, event.version))
            return _moved_on(table, _after(undoable, event))
        case Aborted():
            return _moved_on(table, replace(undoable, declared=ABORTED))
        case Adjudicated():
            for winner in event.winners:
                table.require_seat(winner)
            result = Result(event.winners, "adjudicated", event.scores)
            return _moved_on(table, replace(undoable, declared=result))
        case Retagged():
            return replace(table, tags=event.tags)
        case Paused() | Resumed():
            return replace(table, paused=isinstance(event, Paused))
        case FreezeEnded():
            return _unfrozen(table, event.dispute)
        case Rewound():
            return _rewound(table, event, table_at(event.to_version).undoable)
        case UndoRequested():
            return _requested(table, event)
        case Voted():
            return _voted(table, event)
        case Disputed():
            dispute = Dispute(event.version, event.seat, event.disputed_version, event.claim)
            freezes = (*table.freezes, Freeze(event.version, event.seat, event.at))
            return replace(table, disputes=(*table.disputes, dispute), freezes=freezes, undo=None)
        case DisputeWithdrawn():
            return _closed(table, event.dispute, failed=True)
        case Ruled():
            table = _closed(table, event.dispute, failed=event.verdict == "rejected")
            return replace(table, undo=None, ruled_at=event.version)
        case Claimed():
            return _claimed(table, event)
        case HandedOver():
            seat = replace(table.seats[event.seat], bot=event.bot)
            return replace(table, seats=put(table.seats, event.seat, seat), undo=None)
        case Left():
            return _left(table, event)
        case Expired() | CalledOff():
            return replace(table, undoable=replace(undoable, declared=CANCELLED))
        case RematchOffered():
            return replace(table, rematch=event.rematch, offers=(*table.offers, event))
        case RematchEnded():
            return replace(table, rematch=None)
        case Erased():
            return _erased(table, event)
        case TimedOut() | TimeGiven() | Noted() | DeviceLinked():
            return table
        case TokenReplaced():
            return _token_replaced(table, event.seat)
    raise ValueError(f"a game cannot go on with {type(event).__name__}")


def _after(undoable: UndoableState, event: Decided) -> UndoableState:
    state = undoable.state
    for fact in event.facts:
        state = fact.reduce(state)
    dice = undoable.dice.after(event.draws) if event.draws else undoable.dice
    moves = undoable.last_moves
    # `verify` says so if an edited file names a seat that is not there.
    if isinstance(event, Played) and 0 <= event.seat < len(moves):
        moves = put(moves, event.seat, Move(event.version, event.action.secret))
    return replace(
        undoable, state=state, dice=dice, last_moves=moves, rules_version=event.rules_version
    )


def _moved_on(table: Table, undoable: UndoableState, by: int | None = None) -> Table:
    return replace(table, undoable=undoable, undo=None, undo_askers=_askers_after(table, by))


def _askers_after(table: Table, mover: int | None) -> tuple[int, ...]:
    return tuple(seat for seat in table.undo_askers if seat == mover)


def _rewound(table: Table, event: Rewound, undoable: UndoableState) -> Table:
    if event.chance == "fresh":
        if event.next_commitment is None or event.entropy is None:
            raise ValueError("a fresh rewind needs its entropy and a new commitment")
        dice = Dice(table.next_commitment, event.secret, table.secrets_used).keyed(event.entropy)
        undoable = replace(undoable, dice=dice)
        table = replace(
            table, next_commitment=event.next_commitment, secrets_used=table.secrets_used + 1
        )
    alone = event.basis == "own"
    return replace(
        table,
        undoable=undoable,
        undo=None,
        undo_askers=(*table.undo_askers, int(event.actor.removeprefix("seat:"))) if alone else (),
        exposed=table.exposed or table.result is not None,
        ruled_at=event.version if event.basis == "ruling" else table.ruled_at,
    )


def _requested(table: Table, event: UndoRequested) -> Table:
    undo = PendingUndo(
        version=event.version,
        seat=event.seat,
        to_version=event.to_version,
        chance=event.chance,
        reason=event.reason,
        awaiting=event.awaiting,
        approved=(),
        entropy=supplied(event.entropy),
    )
    return replace(table, undo=undo, undo_askers=(*table.undo_askers, event.seat))


def supplied(entropy: str | None) -> tuple[str, ...]:
    return () if entropy is None else (entropy,)


def _voted(table: Table, event: Voted) -> Table:
    if table.undo is None or not event.approve:
        return replace(table, undo=None)
    undo = replace(
        table.undo,
        awaiting=minus(table.undo.awaiting, event.seat),
        approved=(*table.undo.approved, event.seat),
        entropy=table.undo.entropy + supplied(event.entropy),
    )
    return replace(table, undo=undo)


def _closed(table: Table, version: int, *, failed: bool) -> Table:
    (dispute,) = (dispute for dispute in table.disputes if dispute.version == version)
    claimants = (*table.failed_claimants, dispute.seat) if failed else table.failed_claimants
    table = replace(table, disputes=minus(table.disputes, dispute), failed_claimants=claimants)
    return _unfrozen(table, version)


def _unfrozen(table: Table, dispute: int) -> Table:
    return replace(table, freezes=tuple(one for one in table.freezes if one.dispute != dispute))


def _claimed(table: Table, event: Claimed) -> Table:
    table = replace(
        table,
        unclaimed=tuple(seat for seat in table.unclaimed if seat != event.seat),
        absent=tuple(seat for seat in table.absent if seat != event.seat),
    )
    if event.seat is None:
        return replace(table, referee=Referee(event.name, invited=True))
    seat = replace(table.seats[event.seat], name=event.name)
    if seat.open:
        # An erased `player` reads as none, but the app could still act for the seat.
        seat = replace(seat, open=False, player=event.player, invited=not table.created.app)
    elif event.player:
        seat = replace(seat, player=event.player)
    seats = put(table.seats, event.seat, seat)
    return replace(table, seats=seats, entropy=put(table.entropy, event.seat, event.entropy))


def _as_held(seat: Seat, created: Created, labelled: Container[int]) -> Seat:
    """An app can act for each of its players, so none of their seats counts as invited."""
    return replace(seat, invited=False) if created.app and seat.seat in labelled else seat


def _left(table: Table, event: Left) -> Table:
    if event.cancels:
        return replace(table, undoable=replace(table.undoable, declared=CANCELLED))
    seats = sorted((*table.open_seats, event.seat))
    return replace(
        table,
        seats=put(table.seats, event.seat, table.created.seats[event.seat]),
        entropy=put(table.entropy, event.seat, ""),
        unclaimed=(*seats, *[None] * (None in table.unclaimed)),
    )


def _token_replaced(table: Table, seat: int | None) -> Table:
    """A new token is handed to whoever asked for it, so its holder no longer counts as invited."""
    if seat in table.unclaimed:
        return table
    if seat is None:
        return replace(table, referee=table.referee and replace(table.referee, invited=False))
    persons = replace(table.seats[seat], invited=False, bot=None)
    return replace(table, seats=put(table.seats, seat, persons))


def _erased(table: Table, event: Erased) -> Table:
    waiting = [one for one in table.deferred_erasures if one.digest not in event.digests]
    waiting += [DeferredErasure(digest, event.actor, event.version) for digest in event.deferred]
    return replace(table, deferred_erasures=tuple(waiting))
