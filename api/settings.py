"""How a server is set up. `dungeonlog serve` has a flag or variable for each."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str
    port: int
    data: Path
    operator_key: str | None
    cache_events: int
    closed: bool
    max_streams: int
    heartbeat_seconds: float
    bot_pause_seconds: float
