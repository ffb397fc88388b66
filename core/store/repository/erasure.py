"""Erases a person from every game that they sat in, and leaves nobody waiting for them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.reporting import DrawNeeded
from dungeonlog.core.store.database.interface import Database, reading
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.players import candidate_games
from dungeonlog.core.table.commands.absence import RemovePeople
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.erasure import ErasePeople
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.rematch import DeclineRematch, linked_games, linked_person
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import ANONYMOUS, OPERATORS, Person, Role


class ErasedPlayer(Struct, frozen=True):
    """How many `games` the player was erased from now, and which games keep their text."""

    games: int
    not_erasable: list[str]


class Eraser:
    """One erasure, a game at a time, so that other play goes on. A repeat does what is left."""

    def __init__(self, games: GameRepository, environment: Environment, asker: Role) -> None:
        self.not_erasable: list[str] = []
        self._games, self._environment, self._asker = games, environment, asker
        self._with_labels = False
        self._changed: set[str] = set()
        self._followed: set[tuple[str, str]] = set()

    async def complete(self, history: History, people: Sequence[Person]) -> None:
        """After their texts in that game's events: their reports, and the linked games."""
        await self._stop_waiting(history, people)
        await self._erase_reports(history, people)
        await self._follow_links(history, people)
        await self._games.purge()

    async def erase_player(self, database: Database, app: str | None, player: str) -> ErasedPlayer:
        self._with_labels = self._asker in OPERATORS
        if app and self._with_labels:
            # First, or they could go on joining games.
            await asyncio.to_thread(Apps(database).revoke_tokens, app, player)
        seen: set[str] = set()
        while games := sorted(await _candidates(database, app, player) - seen):
            seen.update(games)
            for game in games:
                await self._erase_label(game, app, player)
        await self._games.purge()
        return ErasedPlayer(len(self._changed), self.not_erasable)

    async def _erase_label(self, game: str, app: str | None, player: str) -> None:
        history = await self._read(game)
        if history is None or app != ((owner := history.table.created.app) and owner.id):
            return
        if not history.erasable and any(seat.player == player for seat in history.table.seats):
            self._keeps_text(game)
        elif people := history.indexes.texts.labelled(player):
            await self._follow_links(await self._erase(history, people), people)

    async def _follow_links(self, history: History, people: Sequence[Person]) -> None:
        if self._asker == ANONYMOUS:
            return
        for owner in (one.owner for one in people if one == linked_person(history, one.owner)):
            self._followed.add((history.table.id, owner))
            due = linked_games(history.table)
            while due:
                if (link := (due.pop(), owner)) in self._followed:
                    continue
                self._followed.add(link)
                if linked := await self._read(link[0]):
                    linked = await self._erase(linked, [linked_person(linked, owner)])
                    due += linked_games(linked.table)

    async def _erase(self, history: History, people: Sequence[Person]) -> History:
        """Gives the game as it then stands."""
        game = history.table.id
        await self._stop_waiting(history, people)
        if not history.erasable:
            self._keeps_text(game)
            return history
        # Their reports first: once the label is gone, a repeat would not find this game.
        await self._erase_reports(history, people)
        erasure = ErasePeople(tuple(people), self._with_labels)
        if (await self._execute(game, self._asker, erasure)).records:
            self._changed.add(game)
        return await self._games.read(game)

    async def _stop_waiting(self, history: History, people: Sequence[Person]) -> None:
        table = history.table
        if table.result:
            return
        for role in (person.role for person in people):
            if table.created.rematch_of and role.seat is not None:
                actor = self._asker if self._asker.officiates else role
                # Even if they have accepted, as now nobody else can.
                await self._execute(table.id, actor, DeclineRematch(role.seat))
        if self._with_labels:
            # Neither a fault in the rules nor a real table's dice may hold an erasure up.
            with suppress(RuleCrash, DrawNeeded):
                await self._execute(table.id, self._asker, RemovePeople(tuple(people)))

    async def _erase_reports(self, history: History, people: Sequence[Person]) -> None:
        for person in people:
            versions = history.indexes.texts.tenure(person)
            await asyncio.to_thread(
                self._games.reports.erase, history.table.id, person.owner, versions
            )

    async def _execute(self, game: str, role: Role, command: Command) -> Commit:
        commit = await self._games.commit(
            game, lambda history: execute(history, role, command, self._environment)
        )
        await self._games.end_offer(commit)
        return commit

    async def _read(self, game: str) -> History | None:
        try:
            return await self._games.find(game)
        except Refusal as refusal:
            if refusal.code == Code.STORE_UNAVAILABLE:
                raise
            self._keeps_text(game)
            return None

    def _keeps_text(self, game: str) -> None:
        if game not in self.not_erasable:
            self.not_erasable.append(game)


async def _candidates(database: Database, app: str | None, player: str) -> set[str]:
    with reading():
        return set(await asyncio.to_thread(candidate_games, database, app, player))
