"""A rematch spans two games. Each step can be repeated, so the next call completes a lost one."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime.chance import commitment_to
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.table.commands import rematch
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import Creation, GamePlan
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.model.roles import Role


class RematchTerms(Struct, frozen=True):
    """The id of the `game` that a call would take you to, and the `commitment` to its dice."""

    game: str
    commitment: str


class Rematches:
    """For one seat of the finished `game`."""

    def __init__(
        self, games: GameRepository, environment: Environment, game: str, role: Role
    ) -> None:
        self._games, self._environment, self._game, self._role = games, environment, game, role

    async def terms(self) -> RematchTerms:
        old, offered = await self._current()
        rematch.calling_seat(old.table, self._role)
        if offered:
            return RematchTerms(offered.table.id, offered.table.created.commitment)
        return RematchTerms(rematch.next_id(old), commitment_to(rematch.next_secret(old)))

    async def offer(self, create: Callable[[GamePlan], Awaitable[Creation]]) -> History:
        """The rematch that is on offer, which is made if there is none.

        It is stored before it is offered, and accepted after. So an erasure that follows the
        offers misses nothing.
        """
        while True:
            old, offered = await self._current()
            seat = rematch.calling_seat(old.table, self._role)
            if offered:
                if seat in offered.table.unclaimed:
                    rematch.require_everyone(old)
                return offered
            creation = await create(rematch.rematch_plan(old, self._role))
            await self._games.create(creation)
            await self._execute(self._game, rematch.OfferRematch(creation.history.table.id))

    async def accepted_under(self, key: IdempotencyKey | None) -> History | None:
        """The rematch that an earlier call with this key led to, even if it is off by now."""
        if key:
            old = await self._games.read(self._game)
            # This refuses a key that one of the finished game's events has used.
            old.indexes.answered_at(key.stored)
            for offer in old.table.offers:
                offered = await self._games.find(offer.rematch)
                if offered and offered.indexes.answered_at(key.stored):
                    return offered
        return None

    async def accept(
        self, offered: str, token: str, entropy: str, key: IdempotencyKey | None = None
    ) -> Commit:
        old = await self._games.read(self._game)
        seat = rematch.calling_seat(old.table, self._role)
        acceptance = rematch.acceptance(old, seat, token, entropy)
        return await self._execute(offered, acceptance, key)

    async def refuse(self, key: IdempotencyKey | None) -> Commit:
        seat = self._role.require_seat(N_("Only a player can turn a rematch down."))
        old = await self._games.read(self._game)
        if not (key and old.indexes.answered_at(key.stored)):
            if old.table.rematch is None:
                detail = tr("No rematch is on offer, so there is nothing to turn down.")
                raise Refusal(Code.CANNOT_REMATCH, detail)
            declined = await self._execute(old.table.rematch, rematch.DeclineRematch(seat))
            if not declined.table.never_started:
                detail = tr("The rematch has started. Resign from it, if you do not want to play.")
                raise Refusal(Code.CANNOT_REMATCH, detail)
        return await self._execute(self._game, rematch.EndOffer(old.table.rematch or ""), key)

    async def _current(self) -> tuple[History, History | None]:
        while True:
            old = await self._games.read(self._game)
            if (game := old.table.rematch) is None:
                return old, None
            if (offered := await self._games.find(game)) and not offered.table.never_started:
                return old, offered
            await self._execute(self._game, rematch.EndOffer(game))

    async def _execute(
        self, game: str, command: Command, key: IdempotencyKey | None = None
    ) -> Commit:
        return await self._games.commit(
            game, lambda history: execute(history, self._role, command, self._environment, key=key)
        )
