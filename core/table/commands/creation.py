"""Creating a game, and starting it."""

from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Chance
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import commitment_to, secret_from_seed
from dungeonlog.core.table.commands.commit import Commit, sealed_record, stamp
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.start import Start, starts_by_itself
from dungeonlog.core.table.log.credentials import TOKEN_BYTES, derived_token, digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey, salted
from dungeonlog.core.table.log.records import EventRecord, Grant, Private
from dungeonlog.core.table.model.events import (
    OPEN_POLICY,
    App,
    Clock,
    Created,
    Policy,
    Referee,
    Seat,
    Visibility,
)
from dungeonlog.core.table.model.roles import ANONYMOUS, OPERATOR, Role


class GamePlan(Struct, frozen=True, kw_only=True):
    """What the creator asks for. None stands for the ruleset's default."""

    seats: tuple[Seat, ...]
    options: Data | None = None
    content: str | Pack | None = None
    seed: str | None = None
    referee: Referee | None = None
    visibility: Visibility = "unlisted"
    clock: Clock | None = None
    policy: Policy = Policy()
    derived_from: str | None = None
    check_in: bool = False
    reported: bool = False
    """Its draws are made at a real table."""
    creator: Role = OPERATOR
    app: App | None = None
    tags: tuple[str, ...] = ()
    rematch_of: str | None = None
    id: str | None = None
    """By default, a random one."""
    key: IdempotencyKey | None = None
    """With one, the tokens are derived from it, so that a repeat gets the same."""
    referee_grants: tuple[Grant, ...] = ()
    """In place of a new token or invite for the referee."""
    secret: str | None = None
    """The dice's, if it has been promised already."""


class Creation(Struct, frozen=True):
    """A new game, not yet stored. Tokens and invites are by seat, the referee's under None."""

    history: History
    records: list[EventRecord]
    tokens: dict[int | None, str]
    invites: dict[int | None, str]
    creator_token: str | None = None

    def accept(self, commit: Commit) -> None:
        commit.accept()
        self.records.extend(commit.records)


def create_and_start(
    ruleset: AnyRuleset, plan: GamePlan, environment: Environment, script: Chance | None = None
) -> Creation:
    creation = create_game(ruleset, plan, environment, scripted=script is not None)
    if starts_by_itself(creation.history.table):
        creation.accept(
            execute(creation.history, plan.creator, Start(), environment, script=script)
        )
    return creation


def create_game(
    ruleset: AnyRuleset, plan: GamePlan, environment: Environment, *, scripted: bool
) -> Creation:
    """A game of one event, which has not started."""
    options = ruleset.options_type() if plan.options is None else plan.options
    content = ruleset.default_pack if plan.content is None else plan.content
    if plan.reported:
        _check_real_table(plan)
        options = runner.at_a_real_table(ruleset, options, content)
    runner.check_setup(ruleset, len(plan.seats), options, content)
    _check_seats(ruleset, plan)
    seeded = None if plan.seed is None else secret_from_seed(plan.seed)
    secret = seeded or plan.secret or environment.random_hex(32)
    next_secret = environment.random_hex(32)
    has_officials = plan.app or plan.referee
    reopen = plan.policy.reopen or ("officials" if has_officials else "consent")
    policy = replace(plan.policy, reopen=reopen)
    created = Created(
        **stamp(1, plan.creator, environment),
        game=plan.id or environment.random_hex(16),
        ruleset=ruleset.id,
        options=options,
        content=content,
        seats=plan.seats,
        referee=plan.referee,
        visibility=plan.visibility,
        seeded=plan.seed is not None,
        commitment=commitment_to(secret),
        next_commitment=commitment_to(next_secret),
        clock=plan.clock,
        policy=None if policy == OPEN_POLICY else policy,
        derived_from=plan.derived_from,
        erasable=True,
        check_in=plan.check_in,
        app=plan.app,
        tags=plan.tags,
        rematch_of=plan.rematch_of,
        secret=secret,
        chance="reported" if plan.reported else "scripted" if scripted else "committed",
    )
    places = _places_with_keys(created)
    keys = {seat: environment.random_hex(TOKEN_BYTES) for seat in places}
    pepper = environment.random_hex(16)
    if plan.key:
        keys = {seat: derived_token(pepper, plan.key.secret, str(seat)) for seat in places}
    grants = [Grant(digest(key), seat, places[seat].invited) for seat, key in keys.items()]
    grants += plan.referee_grants
    creator = None
    if _creator_needs_token(created):
        basis = plan.key.secret if plan.key else environment.random_hex(TOKEN_BYTES)
        creator = derived_token(pepper, basis, "creator")
        grants.append(Grant(digest(creator), creator=True))
    private = Private(grants=tuple(grants), next_secret=next_secret, pepper=pepper)
    first = sealed_record(created, "", private, environment)[1]
    if plan.key:
        request = salted(plan.key.stored, first.texts)
        first = replace(first, private=replace(private, request=request))
    return _creation(History(ruleset, first), [first], keys, creator)


def repeat_of(history: History, key: IdempotencyKey) -> Creation:
    """What the first such request was given. It has no records, as they are stored already."""
    history.indexes.answered_at(key.stored)
    credentials = history.indexes.credentials
    places = _places_with_keys(history.table.created)
    keys = {seat: credentials.derive_token(key.secret, str(seat)) for seat in places}
    creator = credentials.derive_token(key.secret, "creator")
    return _creation(
        history, [], keys, creator if digest(creator) in credentials.digests() else None
    )


def _creation(
    history: History, records: list[EventRecord], keys: dict[int | None, str], creator: str | None
) -> Creation:
    places = _places_with_keys(history.table.created)
    tokens = {seat: key for seat, key in keys.items() if not places[seat].invited}
    invites = {seat: key for seat, key in keys.items() if places[seat].invited}
    return Creation(history, records, tokens, invites, creator)


def _creator_needs_token(created: Created) -> bool:
    """To call off a game that waits, if they have no key and get no other token."""
    has_none = all(place.invited for place in _places_with_keys(created).values())
    waits = any(seat.invited for seat in created.seats)
    return created.actor == ANONYMOUS.name and has_none and waits


def _places_with_keys(created: Created) -> dict[int | None, Seat | Referee]:
    """Those that get a token or an invite. In a rematch, each person calls for their own."""
    if created.rematch_of:
        return {}
    seats = (seat for seat in created.seats if not (seat.bot or seat.open))
    return {
        **{seat.seat: seat for seat in seats},
        **({None: created.referee} if created.referee else {}),
    }


def _check_real_table(plan: GamePlan) -> None:
    if any(seat.bot for seat in plan.seats):
        raise Refusal(Code.INVALID_SEATS, "A reported game has no bot. Seat only people.")
    if plan.clock or plan.seed is not None:
        detail = "A reported game has no `clock` and no `seed`. Leave them out."
        raise Refusal(Code.MALFORMED_REQUEST, detail)


def _check_seats(ruleset: AnyRuleset, plan: GamePlan) -> None:
    def refuse(seat: Seat, why: str) -> NoReturn:
        raise Refusal(Code.INVALID_SEATS, f"Seat {seat.seat} {why}.")

    for seat in plan.seats:
        if seat.bot:
            ruleset.bot(seat.bot)
            if seat.invited:
                refuse(seat, "is a bot's and has an invite. Give it one or the other")
        if seat.open and plan.visibility == "private":
            refuse(seat, "is open, and a private game has no open seat. Use an invite")
        earlier = [other.player for other in plan.seats[: seat.seat]]
        if plan.app and seat.player and seat.player in earlier:
            refuse(seat, "has the same `player` as an earlier one. A player takes one seat at most")
