"""Which sites' pages may call. Any origin is safe, as no cookie ever names a caller."""

from collections.abc import Sequence

from litestar.config.cors import CORSConfig


def cors_config(origins: Sequence[str]) -> CORSConfig:
    return CORSConfig(
        allow_origins=list(origins),
        allow_methods=["GET", "HEAD", "POST", "DELETE"],
        allow_headers=[
            "Authorization",
            "Idempotency-Key",
            "If-None-Match",
            "Last-Event-ID",
            "X-Request-Id",
        ],
        expose_headers=["Date", "ETag", "Retry-After", "X-Request-Id"],
        max_age=7200,
    )
