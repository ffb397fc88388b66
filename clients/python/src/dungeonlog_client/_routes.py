import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar
from urllib.parse import quote

from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import Json, Query, Scalar
from dungeonlog_client._transport import Transport

Answer = TypeVar("Answer")


def segment(text: str) -> str:
    """Text as one part of a path, whatever it holds."""
    return quote(text, safe="").replace(".", "%2E")


@dataclass(frozen=True)
class Routes:
    """The routes under one path, as one caller. An answer is trusted to have its described type."""

    transport: Transport
    token: str | None = field(repr=False)
    path: str = ""

    def game(self, ruleset: str, id: str, token: str | None = None) -> Self:
        path = f"/v1/{segment(ruleset)}/games/{segment(id)}"
        return replace(self, path=path, token=token or self.token)

    async def text(self, route: str, /, **query: Scalar) -> str:
        return await self.transport.request("GET", self.path + route, self.token, query, None)

    async def get(self, route: str = "", /, **query: Scalar) -> Answer:
        return await self.send("GET", route, query, None)

    async def post(self, route: str, /, **fields: Json) -> Answer:
        """A field that is None is left to the server's default."""
        return await self.send(
            "POST", route, {}, {k: v for k, v in fields.items() if v is not None}
        )

    async def delete(self, route: str, /, **query: Scalar) -> Answer:
        return await self.send("DELETE", route, query, None)

    async def send(self, method: str, route: str, query: Query, body: Json) -> Answer:
        text = await self.transport.request(method, self.path + route, self.token, query, body)
        try:
            answer: Answer = json.loads(text)
        except ValueError:
            detail = "Something other than dungeonlog answered. Check the address."
            raise Refusal.of("unreachable", detail) from None
        return answer

    async def rows(
        self, route: str, name: str, query: Query, cursor: str = "cursor"
    ) -> AsyncIterator[Json]:
        """The list `name` of every page."""
        while True:
            page: Json = await self.get(route, **query)
            for row in page[name]:
                yield row
            if page.get("next") is None:
                return
            query = {**query, cursor: page["next"]}

    def stream(
        self, route: str, /, **query: Scalar
    ) -> AbstractAsyncContextManager[AsyncIterator[Json]]:
        return self.transport.stream(self.path + route, self.token, query)
