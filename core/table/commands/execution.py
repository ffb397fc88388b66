"""The one way in which a command is carried out: who asks, whether it is a repeat, what follows."""

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.play import Chance
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit, Purpose
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.log.identity import NOBODY, Identity
from dungeonlog.core.table.model.events import Left, TokenReplaced
from dungeonlog.core.table.model.roles import REFEREE, Role, seat_role


def execute(
    history: History,
    caller: Identity | Role,
    command: Command,
    environment: Environment,
    *,
    key: IdempotencyKey | None = None,
    script: Chance | None = None,
    purpose: Purpose = "play",
) -> Commit:
    """The history does not change until the commit is accepted. `script` replaces the dice."""
    if isinstance(caller, Role):
        role, identity = caller, NOBODY
    else:
        role, identity = _role_of(caller, command, history, key), caller
    commit = Commit(history, role, environment, script, identity, key, purpose)
    try:
        if key and (answered := history.indexes.answered_at(key.stored)):
            commit.table, commit.is_repeat = history.at(answered), True
            return commit
        for event in command.decide(commit):
            if purpose == "verify":
                commit.events.append(event)
                break
            commit.add(event)
    except Refusal as refusal:
        refusal.version = history.table.version
        raise
    if key and commit.records:
        commit.remember(key.stored)
    return commit


def _role_of(
    caller: Identity, command: Command, history: History, key: IdempotencyKey | None
) -> Role:
    try:
        return command.role_of(caller, history)
    except Refusal:
        # A request that ended its own token can still be repeated with it.
        answered = key and history.indexes.answered_at(key.stored)
        match answered and history.event(answered):
            case Left(seat=seat):
                return seat_role(seat)
            case TokenReplaced(seat=None, actor=REFEREE.name):
                return REFEREE
        raise
