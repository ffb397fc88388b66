"""How a server is set up. `dungeonlog serve` has a flag or variable for each."""

from dataclasses import dataclass, replace
from ipaddress import ip_address
from pathlib import Path

PUBLIC_RATE = 50
"""The rate limit of a server that was given none, and listens beyond loopback or has a proxy."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str
    port: int
    data: Path
    postgres: str | None
    redis: str | None
    workers: int
    no_projections: bool
    poll_seconds: float
    operator_key: str | None
    metrics_token: str | None
    cache_events: int
    cache_mib: int
    max_game_mib: int
    max_undo_text: int
    max_reports: int
    anonymous_mib_per_day: int
    unwatched_bots_percent: int
    closed: bool
    max_streams: int
    max_streams_per_address: int | None
    heartbeat_seconds: float
    bot_pause_seconds: float
    cors_origins: tuple[str, ...]
    rate_limit: int | None
    """Requests a second for each address, 0 for no limit, or None to go by the host."""
    app_rate_limit: int | None
    trusted_proxies: tuple[str, ...]
    webhook_networks: tuple[str, ...]
    stall_seconds: float
    log_level: str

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
