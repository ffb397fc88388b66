"""The real application and its background work in this process, with a clock that tests advance."""

import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
from anyio.from_thread import start_blocking_portal

from dungeonlog.api.http.app import create_app
from dungeonlog.api.server.services import Services
from dungeonlog.api.server.settings import Settings
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.database.interface import writing
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.side.signing_keys import ensure_key
from dungeonlog.core.table.model.timestamps import format_timestamp
from tests.support.asgi_transport import AsgiTransport
from tests.support.server import OPERATOR_KEY, BaseServer


class InProcessServer(BaseServer):
    """Takes the fields of `Settings`."""

    def __init__(self, data, **settings):
        self.data = Path(data)
        self._settings = Settings(data=self.data, **settings).listening_on("127.0.0.1")
        self._clock = _Clock()
        self.start()

    def start(self):
        with ExitStack() as stack:
            log = stack.enter_context(closing(open_log(self.data, create=True)))
            with writing():
                ensure_key(log.database)
            services = Services(self._settings, log, OPERATOR_KEY, self._clock)
            self._scheduler, self._notices = services.scheduler, _LatestNotices()
            services.commits.listeners.append(self._notices)
            app = stack.enter_context(_app_for(services))
            self._portal = portal = stack.enter_context(start_blocking_portal())
            stack.enter_context(portal.wrap_async_context_manager(services.running()))
            stack.callback(portal.call, services.streams.close)
            http = httpx.Client(base_url="http://127.0.0.1", transport=AsgiTransport(app, portal))
            self.http = stack.enter_context(http)
            self._running = stack.pop_all()

    def restart(self):
        self._running.close()
        self.start()

    def __exit__(self, *_):
        self._running.close()

    def advance(self, seconds):
        """For every game of this server, as if it had been serving all the while."""
        self._portal.call(self._advance, seconds)

    def _advance(self, seconds):
        self._clock.ahead += seconds
        for notice in self._notices.values():
            self._scheduler.on_commit(notice)


class _Clock(SystemEnvironment):
    ahead = 0

    def now(self):
        return format_timestamp(int((time.time() + self.ahead) * 1000))


class _LatestNotices(dict):
    def on_commit(self, notice):
        if notice.version >= self.get(notice.game, notice).version:
            self[notice.game] = notice

    def on_reset(self):
        self.clear()


class _ReusableApp:
    """Building the routes is most of a start, so they are bound to this stand-in for `Services`."""

    def __init__(self, services):
        self.services = services
        self.app = create_app(self)

    def __getattr__(self, name):
        return getattr(self.services, name)


_idle_apps = []


@contextmanager
def _app_for(services):
    settings = services.settings
    built_in = settings.rate_limit or settings.app_rate_limit
    if built_in or settings.cors_origins != Settings().cors_origins:
        yield create_app(services)
        return
    reusable = _idle_apps.pop() if _idle_apps else _ReusableApp(services)
    reusable.services = services
    yield reusable.app
    _idle_apps.append(reusable)
