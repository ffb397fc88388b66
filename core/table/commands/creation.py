"""Creating a game, and starting it."""

from msgspec import Struct

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.chance import Chance, commitment_to, secret_from_seed
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.authorisation import is_ready_to_start
from dungeonlog.core.table.commands.commit import Commit, sealed_record, stamp
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.chain import link
from dungeonlog.core.table.log.credentials import TOKEN_BYTES, digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord, Grant, Private
from dungeonlog.core.table.model.events import Clock, Created, Referee, Seat, Started, Visibility
from dungeonlog.core.table.model.reducer import starting_dice
from dungeonlog.core.table.model.roles import OPERATOR, Role


class GamePlan(Struct, frozen=True, kw_only=True):
    """What the creator asks for. None stands for the ruleset's default."""

    seats: tuple[Seat, ...]
    options: Data | None = None
    content: str | Pack | None = None
    seed: str | None = None
    referee: Referee | None = None
    visibility: Visibility = "unlisted"
    clock: Clock | None = None
    derived_from: str | None = None
    erasable: bool = False
    creator: Role = OPERATOR


class Creation(Struct, frozen=True):
    """A new game, not yet stored. Tokens and invites are by seat, the referee's under None."""

    history: History
    records: list[EventRecord]
    tokens: dict[int | None, str]
    invites: dict[int | None, str]


def create_and_start(
    ruleset: AnyRuleset, plan: GamePlan, environment: Environment, script: Chance | None = None
) -> Creation:
    creation = create_game(ruleset, plan, environment, scripted=script is not None)
    commit = Commit(creation.history, plan.creator, environment, script)
    start_if_seated(commit)
    commit.accept()
    creation.records.extend(commit.records)
    return creation


def create_game(
    ruleset: AnyRuleset, plan: GamePlan, environment: Environment, *, scripted: bool
) -> Creation:
    """A game of one event, which has not started."""
    options = ruleset.options_type() if plan.options is None else plan.options
    content = ruleset.default_pack if plan.content is None else plan.content
    runner.check_setup(ruleset, len(plan.seats), options, content)
    for seat in plan.seats:
        if seat.bot:
            ruleset.bot(seat.bot)
            if seat.invited:
                detail = f"Seat {seat.seat} is a bot's and has an invite. Give it one or the other."
                raise Refusal(Code.INVALID_SEATS, detail)
    secret = environment.random_hex(32) if plan.seed is None else secret_from_seed(plan.seed)
    next_secret = environment.random_hex(32)
    created = Created(
        **stamp(1, plan.creator, environment),
        game=environment.random_hex(16),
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
        derived_from=plan.derived_from,
        erasable=plan.erasable,
        secret=secret,
        chance="scripted" if scripted else "committed",
    )
    places: dict[int | None, Seat | Referee] = {s.seat: s for s in plan.seats if not s.bot}
    if plan.referee:
        places[None] = plan.referee
    keys = {seat: environment.random_hex(TOKEN_BYTES) for seat in places}
    grants = tuple(Grant(digest(key), seat, places[seat].invited) for seat, key in keys.items())
    private = Private(grants=grants, next_secret=next_secret, pepper=environment.random_hex(16))
    if plan.erasable:
        first = sealed_record(created, "", private, environment)[1]
    else:
        first = EventRecord(1, type_of(created), link(created, "")[1], private)
    tokens = {seat: key for seat, key in keys.items() if not places[seat].invited}
    invites = {seat: key for seat, key in keys.items() if places[seat].invited}
    return Creation(History(ruleset, first), [first], tokens, invites)


def start_if_seated(commit: Commit) -> None:
    table = commit.table
    if not is_ready_to_start(table):
        return
    play = runner.start(table.ruleset, table.position.state, commit.chance(starting_dice(table)))
    commit.add(Started(**commit.stamp(), **commit.decided(play)))
