"""Posts an entry, signed as the Standard Webhooks specification says."""

import asyncio
import base64
import errno
import hashlib
import hmac
import os
import socket
import ssl
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial

import httpx
import msgspec

from dungeonlog.api.server.webhooks.addresses import Addresses
from dungeonlog.api.server.webhooks.destinations import NOT_PUBLIC, is_allowed
from dungeonlog.api.server.webhooks.retries import CannotSend, Failure, seconds_asked
from dungeonlog.core.store.feed.entries import FeedEntry
from dungeonlog.core.store.side.webhooks import SECRET_PREFIX, Webhook

ANSWER_SECONDS = 15
_BODY_SECONDS, _BODY_BYTES = 0.1, 64 * 1024
_EXHAUSTED = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class Endpoint:
    """It has connections of its own, as each was checked against this host's certificate.

    It uses httpx's transport and not its client, so there is no redirect, proxy or cookie.
    """

    def __init__(self, webhook: Webhook, networks: Sequence[str], addresses: Addresses) -> None:
        self._webhook, self._networks, self._addresses = webhook, networks, addresses
        self._url = httpx.URL(webhook.url)
        self._host = self._url.raw_host.decode()
        is_secure = self._url.scheme == "https"
        trusted = authorities() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._transport = httpx.AsyncHTTPTransport(verify=trusted)
        # A look-up cannot be cancelled, and one that hangs must hold up no other webhook's.
        self._resolver = ThreadPoolExecutor(1, thread_name_prefix="webhook-names")

    async def post(self, entry: FeedEntry, secrets: Sequence[str]) -> Failure | None:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return await self._post(entry, secrets)
        except TimeoutError:
            return Failure(f"It did not answer within {ANSWER_SECONDS} seconds.")
        except socket.gaierror:
            return Failure("Its host's name could not be resolved.")
        except (httpx.HTTPError, OSError) as error:
            return Failure(_cause(error) or "The connection ended without an HTTP answer.")

    async def aclose(self) -> None:
        self._resolver.shutdown(wait=False, cancel_futures=True)
        await self._transport.aclose()

    async def _post(self, entry: FeedEntry, secrets: Sequence[str]) -> Failure | None:
        look_up = partial(socket.getaddrinfo, self._host, None, type=socket.SOCK_STREAM)
        found = await asyncio.get_running_loop().run_in_executor(self._resolver, look_up)
        addresses = dict.fromkeys(str(place[0]) for *_, place in found)
        allowed = [one for one in addresses if is_allowed(one, self._networks)]
        cause = None if allowed else f"Its host {NOT_PUBLIC}."
        for address, seconds in self._addresses.attempts(allowed):
            try:
                response = await self._post_to(address, seconds, entry, secrets)
            except (httpx.ConnectError, httpx.ConnectTimeout) as error:
                cause = cause or _cause(error)
            else:
                self._addresses.answered(address)
                return _failure_in(response)
        return Failure(cause or "No connection could be made.")

    async def _post_to(
        self, address: str, connect_seconds: float, entry: FeedEntry, secrets: Sequence[str]
    ) -> httpx.Response:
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
                **_signed(f"msg_{self._webhook.id}_{entry.cursor}", body, secrets),
            },
            extensions={"sni_hostname": self._host, "timeout": {"connect": connect_seconds}},
        )
        response = await self._transport.handle_async_request(request)
        try:
            await _discard_body(response)
        finally:
            await response.aclose()
        return response


def _failure_in(response: httpx.Response) -> Failure | None:
    if response.is_success:
        return None
    if response.status_code == httpx.codes.GONE:
        return Failure("It answered 410, which asks for nothing more.", is_final=True)
    redirects = ", and redirects are not followed" if response.is_redirect else ""
    asked = seconds_asked(response.headers.get("retry-after", ""))
    return Failure(f"It answered {response.status_code}{redirects}.", asked)


def _cause(error: BaseException | None) -> str | None:
    """httpx has one error for every connection that fails, with the real one behind it."""
    while error:
        if isinstance(error, ssl.SSLCertVerificationError):
            return f"Its certificate is not valid ({error.verify_message})."
        if isinstance(error, OSError) and error.errno in _EXHAUSTED:
            return f"The server could not open a connection ({error.strerror})."
        error = error.__cause__ or error.__context__
    return None


async def _discard_body(response: httpx.Response) -> None:
    """If it is short, so that the connection can be used again."""
    with suppress(TimeoutError, httpx.HTTPError):
        async with asyncio.timeout(_BODY_SECONDS):
            async for _ in response.aiter_raw():
                if response.num_bytes_downloaded > _BODY_BYTES:
                    break


def _signed(message: str, body: bytes, secrets: Sequence[str]) -> dict[str, str]:
    now = str(int(time.time()))

    def signature(secret: str) -> str:
        key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
        signed = hmac.digest(key, f"{message}.{now}.".encode() + body, hashlib.sha256)
        return f"v1,{base64.b64encode(signed).decode()}"

    return {
        "webhook-id": message,
        "webhook-timestamp": now,
        "webhook-signature": " ".join(map(signature, secrets)),
    }


@cache
def authorities() -> ssl.SSLContext:
    """The public ones, and besides them those that the environment names."""
    context = httpx.create_ssl_context(trust_env=False)
    file, folder = os.environ.get("SSL_CERT_FILE") or None, os.environ.get("SSL_CERT_DIR") or None
    try:
        if file or folder:
            context.load_verify_locations(file, folder)
    except OSError as error:
        raise CannotSend("it cannot read the certificates in its SSL_CERT_FILE") from error
    return context
