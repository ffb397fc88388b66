"""`dungeonlog erase`."""

from contextlib import closing
from typing import Annotated

from cyclopts import Parameter

from dungeonlog.api.cli.flags import AsJson
from dungeonlog.api.cli.store.offline import with_games
from dungeonlog.api.cli.terminal import FINE, say, say_json
from dungeonlog.api.server.settings import DEFAULT_STORE, StoreSettings
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.store.backends.connect import open_existing_log
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.repository.erasure import Eraser
from dungeonlog.core.store.side.apps import Apps
from dungeonlog.core.table.model.roles import OPERATOR
from dungeonlog.projections.models.registry import PROJECTIONS
from dungeonlog.projections.store.connect import open_store
from dungeonlog.projections.worker import Worker
from dungeonlog.replays.format.arguments import read_argument


def run(
    *,
    player: Annotated[str, Parameter(help="Their `player` label.")],
    app: Annotated[str | None, Parameter(help="By default, a label that no app owns.")] = None,
    store: StoreSettings = DEFAULT_STORE,
    as_json: AsJson = False,
) -> int:
    player = read_argument("--player", player, str)
    with closing(open_existing_log(store.data, store.postgres)) as log:
        apps = Apps(log.database)
        app = app and apps.find(app, even_if_removed=True).id
        skips_apps = not app and bool(apps.all(even_if_removed=True))
        erased = with_games(
            log,
            lambda games: Eraser(games, SystemEnvironment(), OPERATOR).erase_player(
                log.database, app, player
            ),
        )
        # With no server running, nothing else would take the player out of the read models.
        with closing(open_store(store.data, store.redis)) as read_models:
            Worker(log, read_models, PROJECTIONS).catch_up()
    if as_json:
        say_json(erased)
    else:
        say(f"erased from {counted(erased.games, 'game')}")
        for game in erased.not_erasable:
            say(f"{game} is not erasable, and keeps their text")
        if skips_apps:
            say("no app's games were searched; for an app's player, add --app ID")
    return FINE
