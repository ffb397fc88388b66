"""How a server is set up. Each field is a flag and a variable, and its text is the flag's help."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import Meta

from dungeonlog.core.store.repository.limits import Limits

PUBLIC_RATE = 50
"""The rate limit of a server that was given none, and listens beyond loopback or has a proxy."""
_LEVELS = ("debug", "info", "warning", "error")


def _read_by(read: Callable[[str], object]) -> Parameter:
    """One word gives the whole value, and a flag that is repeated keeps its last."""
    return Parameter(
        converter=lambda _, tokens: read(tokens[-1].value), n_tokens=1, accepts_keys=False
    )


def _number_or_auto(text: str) -> int | None:
    if text != "auto" and not re.fullmatch(r"\d{1,12}", text):
        raise ValueError(f"{text!r} is not auto or a whole number from 0")
    return None if text == "auto" else int(text)


def _level(text: str) -> str:
    if text.lower() not in _LEVELS:
        raise ValueError(f"{text!r} is not one of {', '.join(_LEVELS)}")
    return text.lower()


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(part.strip().lower().removesuffix("/") for part in text.split(","))
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[a-z0-9_.:\[\]-]+", origin):
            raise ValueError(f"{origin!r} is not * or an origin, such as https://play.example.org")
    return origins


def _networks(text: str) -> tuple[str, ...]:
    parts = [] if text == "none" else text.split(",")
    try:
        return tuple(str(ip_network(part.strip(), strict=False)) for part in parts)
    except ValueError as error:
        raise ValueError(
            f"{text!r} is not a list of addresses or networks, such as 127.0.0.1,10.0.0.0/8"
        ) from error


_Url = Annotated[str | None, _read_by(lambda text: None if text == "none" else text)]
_NumberOrAuto = Annotated[int | None, _read_by(_number_or_auto), Parameter(show_default="auto")]
_Networks = Annotated[tuple[str, ...], _read_by(_networks), Parameter(show_default="none")]
# Other users of the machine can read a command line, so a secret has only its variable.
_Secret = Annotated[str | None, Parameter(parse=False)]


@Parameter(name="*", group="Settings, each with a variable such as DUNGEONLOG_DATA")
@dataclass(frozen=True, kw_only=True)
class StoreSettings:
    data: Path = Path("data")
    """The folder for whatever no database holds."""
    postgres: _Url = None
    """The URL of a PostgreSQL database for the log."""
    redis: _Url = None
    """The URL of a Redis for read models and wake-ups."""


DEFAULT_STORE = StoreSettings()


@dataclass(frozen=True, kw_only=True)
class WorkerSettings(StoreSettings):
    webhook_networks: _Networks = ()
    """Private networks that webhooks may reach, with commas."""
    log_level: Annotated[str, _read_by(_level)] = "info"
    """One of debug, info, warning, error."""


@dataclass(frozen=True, kw_only=True)
class Settings(Limits, WorkerSettings):
    host: str = "127.0.0.1"
    """The address to listen on."""
    port: Annotated[int, Meta(le=65_535)] = 8000
    """The port, or 0 for any free one."""
    workers: Annotated[int, Meta(ge=1, le=256)] = 1
    """How many API processes share the port."""
    no_projections: bool = False
    """Leave read models and webhooks to `dungeonlog worker`."""
    poll_seconds: float = 0.2
    """How often to look for others' writes."""
    operator_key: _Secret = None
    metrics_token: _Secret = None
    unwatched_bots_percent: Annotated[int, Meta(ge=1, le=100)] = 25
    """The share of a core for games that only bots play and nobody watches."""
    closed: bool = False
    """Only apps and the operator may create games."""
    max_streams: int = 5000
    """How many streams may be open at once."""
    max_streams_per_address: _NumberOrAuto = None
    """The same for one address; auto is a fifth of --max-streams, and at least 20."""
    heartbeat_seconds: float = 15.0
    """How often an idle stream is pinged."""
    bot_pause_seconds: float = 10.0
    """How long bots wait after an undo."""
    cors_origins: Annotated[tuple[str, ...], _read_by(_origins), Parameter(show_default="*")] = (
        "*",
    )
    """The sites whose pages may call, with commas."""
    rate_limit: _NumberOrAuto = None
    """Requests a second for each address; 0 is off; auto is 50, or off on loopback and no proxy."""
    app_rate_limit: _NumberOrAuto = None
    """The same for each app's key; auto is ten times --rate-limit."""
    trusted_proxies: _Networks = ()
    """Whose X-Forwarded-For counts, with commas."""
    stall_seconds: float = 10.0
    """How long a slow client is waited for."""

    @property
    def streams_per_address(self) -> int:
        given = self.max_streams_per_address
        return max(20, self.max_streams // 5) if given is None else given

    def listening_on(self, address: str) -> "Settings":
        """With the rate limit settled, by the address that `host` turned out to name."""
        if self.rate_limit is not None:
            return self
        is_local = ip_address(address).is_loopback and not self.trusted_proxies
        return replace(self, rate_limit=0 if is_local else PUBLIC_RATE)
