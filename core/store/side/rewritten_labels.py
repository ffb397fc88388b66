"""Indexes the `player` labels that a proxy rewrites in a path, by what it makes of them.

A row has the key of the label's row in `player_games` or `player_tokens`.
"""

import posixpath

from dungeonlog.core.store.database.interface import Executor
from dungeonlog.core.table.log.credentials import digest

PLAYERS_PATH = "/v1/players/"


def normalised(player: str) -> str:
    """With slashes merged, and `.` and `..` resolved, as nginx does under a path prefix."""
    path = posixpath.normpath(PLAYERS_PATH + player)
    is_folder = player.rpartition("/")[2] in ("", ".", "..")
    return (path + "/" * is_folder).removeprefix(PLAYERS_PATH)


def path_bucket(app: str | None, player: str) -> str:
    """Too short to confirm a guess at the label."""
    return digest(f"{app}\n{normalised(player)}")[:4]


def index_if_rewritten(transaction: Executor, row: str, app: str | None, player: str) -> None:
    if normalised(player) != player:
        sql = "INSERT INTO rewritten_labels VALUES (?, ?) ON CONFLICT DO NOTHING"
        transaction.execute(sql, (row, path_bucket(app, player)))
