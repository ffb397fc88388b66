"""Erases a player from all their games."""

import asyncio

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.store.database.interface import reading
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.log.event_log import EventLog
from dungeonlog.core.store.repository.games import GameRepository
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.store.side.players import candidate_games
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.erasure import ErasePlayer
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import OPERATORS, Role


class ErasedPlayer(Struct, frozen=True):
    """How many `games` the player was erased from now, and which games keep their text."""

    games: int
    not_erasable: list[str]


async def erase_player(
    games: GameRepository, log: EventLog, role: Role, app: str | None, player: str
) -> ErasedPlayer:
    """One game at a time, so that other play goes on. After a crash, a repeat does the rest."""

    def decide(history: History) -> Commit:
        return execute(history, role, ErasePlayer(player), SystemEnvironment())

    erased, not_erasable = 0, []
    with reading():
        candidates = await asyncio.to_thread(candidate_games, log.database, app, player)
    for game in candidates:
        try:
            history = await games.read(game)
        except Refusal as refusal:
            if refusal.code == Code.STORE_UNAVAILABLE:
                raise
            # It cannot be loaded, or a restore was cut short before its events.
            not_erasable += [game] * (refusal.code != Code.UNKNOWN_GAME)
            continue
        table = history.table
        if app != (table.created.app and table.created.app.id):
            continue
        if not history.erasable and any(seat.player == player for seat in table.seats):
            not_erasable.append(game)
        elif holders := history.indexes.texts.holders(player):
            # Their reports first: once the label is gone, a repeat would not find this game.
            for holder in holders:
                await asyncio.to_thread(games.reports.erase, game, holder.owner)
            erased += bool((await games.commit(game, decide)).records)
    if app and role in OPERATORS:
        await asyncio.to_thread(Apps(log.database).revoke_tokens, app, player)
    await games.purge()
    return ErasedPlayer(erased, not_erasable)
