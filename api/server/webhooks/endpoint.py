"""Posts an entry, signed as the Standard Webhooks specification says."""

import asyncio
import base64
import hashlib
import hmac
import socket
import ssl
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial

import httpx
import msgspec

from dungeonlog.api.server.webhooks.destinations import NOT_PUBLIC, is_allowed
from dungeonlog.core.store.feed.entries import FeedEntry
from dungeonlog.core.store.side.webhooks import SECRET_PREFIX, Webhook

ANSWER_SECONDS = 15
CONNECT_SECONDS = 5
_BODY_SECONDS, _BODY_BYTES = 0.1, 64 * 1024


class Endpoint:
    """It has connections of its own, as each was checked against this host's certificate.

    It uses httpx's transport and not its client, so there is no redirect, proxy or cookie.
    """

    def __init__(self, webhook: Webhook, networks: Sequence[str]) -> None:
        self._webhook, self._networks = webhook, networks
        self._url = httpx.URL(webhook.url)
        self._host = self._url.raw_host.decode()
        self._transport = httpx.AsyncHTTPTransport(verify=_certificates())
        # A look-up cannot be cancelled, and one that hangs must hold up no other webhook's.
        self._resolver = ThreadPoolExecutor(1, thread_name_prefix="webhook-names")

    async def post(self, entry: FeedEntry) -> str | None:
        """Gives why it failed, in words that tell nothing of the server's own network."""
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._post(entry)
        except TimeoutError:
            return f"It did not answer within {ANSWER_SECONDS} seconds."
        except socket.gaierror:
            return "Its host's name could not be resolved."
        except (httpx.HTTPError, OSError):
            return "The connection ended without an HTTP answer."

    async def aclose(self) -> None:
        self._resolver.shutdown(wait=False, cancel_futures=True)
        await self._transport.aclose()

    async def _post(self, entry: FeedEntry) -> str | None:
        look_up = partial(socket.getaddrinfo, self._host, None, type=socket.SOCK_STREAM)
        found = await asyncio.get_running_loop().run_in_executor(self._resolver, look_up)
        failure = f"Its host {NOT_PUBLIC}."
        for address in dict.fromkeys(str(place[0]) for *_, place in found):
            if is_allowed(address, self._networks):
                try:
                    return await self._post_to(address, entry)
                except (httpx.ConnectError, httpx.ConnectTimeout):
                    failure = "No connection could be made, or its certificate is not valid."
        return failure

    async def _post_to(self, address: str, entry: FeedEntry) -> str | None:
        """To the very address that was checked. A second look-up could give another."""
        body = msgspec.json.encode(entry)
        request = httpx.Request(
            "POST",
            self._url.copy_with(host=address),
            content=body,
            headers={
                "Host": self._url.netloc.decode(),
                "Content-Type": "application/json",
                "User-Agent": "dungeonlog",
                **_signed(self._webhook, entry.cursor, body),
            },
            extensions={"sni_hostname": self._host, "timeout": {"connect": CONNECT_SECONDS}},
        )
        response = await self._transport.handle_async_request(request)
        try:
            await _discard_body(response)
        finally:
            await response.aclose()
        if response.is_success:
            return None
        redirects = ", and redirects are not followed" if response.is_redirect else ""
        return f"It answered {response.status_code}{redirects}."


async def _discard_body(response: httpx.Response) -> None:
    """If it is short, so that the connection can be used again."""
    with suppress(TimeoutError, httpx.HTTPError):
        async with asyncio.timeout(_BODY_SECONDS):
            async for _ in response.aiter_raw():
                if response.num_bytes_downloaded > _BODY_BYTES:
                    break


def _signed(webhook: Webhook, cursor: str, body: bytes) -> dict[str, str]:
    message, now = f"msg_{webhook.id}_{cursor}", str(int(time.time()))
    key = base64.b64decode(webhook.secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{message}.{now}.".encode() + body, hashlib.sha256)
    return {
        "webhook-id": message,
        "webhook-timestamp": now,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()
