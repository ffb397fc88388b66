"""A method for each route outside a game. docs/reference/api.md describes their fields."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import TYPE_CHECKING, Self

from dungeonlog_client._fixture import Fixture, FixtureTransport, Stepper
from dungeonlog_client._follower import Follower
from dungeonlog_client._keep import Evidence, Keep, Memory, new_entropy
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._routes import Routes, segment
from dungeonlog_client._shapes import (
    AnyAction,
    AnyClaimedPlace,
    AnyCreatedGame,
    AnyGameView,
    AnyNewGame,
    AnyPack,
    AnyRulesetReference,
    AnyShownEvent,
    ClientName,
    Json,
    Scalar,
)
from dungeonlog_client._table import AsyncTable
from dungeonlog_client._transport import HttpTransport, Interrupted, Transport, pauses

if TYPE_CHECKING:
    from dungeonlog_client import types

LIBRARY = ClientName(name="dungeonlog-client (Python)", version="0.3.0")


class UntypedClient:
    def __init__(
        self,
        url: str,
        *,
        token: str | None = None,
        lang: str | None = None,
        client: ClientName | None = None,
        silence_seconds: float = 45,
        retry_seconds: float = 60,
        keep: Keep | None = None,
        transport: Transport | None = None,
    ) -> None:
        """A connection is given up after `silence_seconds`, and a request after `retry_seconds`."""
        transport = transport or HttpTransport(
            url, lang=lang, silence_seconds=silence_seconds, retry_seconds=retry_seconds
        )
        self._routes = Routes(transport, token)
        self._client = client or LIBRARY
        self._silence_seconds = silence_seconds
        self._keep = Memory() if keep is None else keep
        self._tables: set[AsyncTable[Json, Json, Json]] = set()

    @classmethod
    def replaying(cls, fixture: Fixture) -> Self:
        """A client with no network. `fixture` is a path, a fixture's text, or its messages."""
        return cls("", transport=FixtureTransport(fixture))

    async def create(
        self, ruleset: str, request: AnyNewGame | None = None, **fields: AnyNewGame
    ) -> AnyCreatedGame:
        """Create a game, which waits for its players' check-ins unless `check_in` is False.

        A reported game waits for `start` instead.
        """
        body = {**(request or {}), **fields}
        if body.get("chance") != "reported":
            body.setdefault("check_in", True)
        return await self._routes.send("POST", f"/v1/{segment(ruleset)}/games", {}, body)

    async def open(
        self,
        ruleset: str,
        id: str,
        *,
        token: str | None = None,
        labels: bool = False,
        frames: bool = False,
        pictures: bool = False,
        play_forced: bool = False,
        check_in: bool = True,
        record: bool = False,
        keep: Keep | None = None,
        receipt_seconds: float = 30,
    ) -> AsyncTable[AnyGameView, AnyShownEvent, AnyAction]:
        """Follow a game. Its commitment is kept, and then the seat is checked in with entropy."""
        game = self._routes.game(ruleset, id, token)
        follower: Follower
        if isinstance(game.transport, FixtureTransport):
            follower = Stepper(game, game.transport.lines, record=record)
        else:
            view: Json = await game.get(labels=labels)
            follower = Follower(
                game, view, labels=labels, frames=frames, pictures=pictures, record=record
            )
        table: AsyncTable[Json, Json, Json] = AsyncTable(
            game,
            follower,
            Evidence(self._keep if keep is None else keep, id, follower.view["commitment"]),
            client=self._client,
            labels=labels,
            frames=frames,
            play_forced=play_forced,
            on_close=self._tables.discard,
        )
        self._tables.add(table)
        try:
            await table._start(
                check_in=check_in,
                idle_seconds=self._silence_seconds,
                receipt_seconds=receipt_seconds,
            )
        except BaseException:
            await table.close()
            raise
        return table

    async def view(
        self,
        ruleset: str,
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> AnyGameView:
        """Read a game once, without following it."""
        return await self._routes.game(ruleset, id, token).get(seat=seat, labels=labels)

    async def erase_own_texts(self, ruleset: str, id: str, *, token: str | None = None) -> None:
        """Erase the token's own name and words, also if it no longer opens the game."""
        await self._routes.game(ruleset, id, token).post("/erasures")

    async def claim(
        self, ruleset: str, id: str, invite: str, *, name: str | None = None
    ) -> AnyClaimedPlace:
        """Take the place of an invite or a device link. Open the game with the token it gives."""
        game = self._routes.game(ruleset, id)
        # An invite lets its holder read even a private game. A device link has no dice to fix.
        try:
            view: Json = await self._routes.game(ruleset, id, invite).get()
        except Refusal as refusal:
            if refusal.code != "bad_token":
                raise
            return await game.post("/claims", invite=invite, name=name)
        return await self._take_seat(game, view, "/claims", invite=invite, name=name)

    async def join(
        self, ruleset: str, id: str, name: str, *, token: str | None = None
    ) -> AnyClaimedPlace:
        """Take an open seat. Open the game with the token that this gives."""
        game = self._routes.game(ruleset, id, token)
        return await self._take_seat(game, await game.get(), "/join", name=name)

    async def _take_seat(self, game: Routes, view: Json, route: str, **fields: Json) -> Json:
        evidence, entropy = Evidence(self._keep, view["id"], view["commitment"]), new_entropy()
        place: Json = await game.post(route, entropy=entropy, **fields)
        if place["seat"] in view["open_seats"]:
            evidence.add_entropy(place["seat"], entropy)
        return place

    def rulesets(self) -> AsyncIterator[types.RulesetSummary]:
        return self._routes.rows("/v1/rulesets", "rulesets", {})

    async def ruleset(self, ruleset: str) -> AnyRulesetReference:
        return await self._routes.get(f"/v1/rulesets/{segment(ruleset)}")

    async def store_pack(self, ruleset: str, pack: AnyPack) -> types.StoredPack:
        return await self._routes.send("POST", f"/v1/{segment(ruleset)}/packs", {}, pack)

    def packs(self, ruleset: str) -> AsyncIterator[dict[str, str]]:
        return self._routes.rows(f"/v1/{segment(ruleset)}/packs", "packs", {})

    async def remove_pack(self, ruleset: str, id: str) -> None:
        await self._routes.delete(f"/v1/{segment(ruleset)}/packs/{segment(id)}")

    def games(self, **query: Scalar) -> AsyncIterator[types.ListedGame]:
        return self._routes.rows("/v1/games", "games", query)

    def results(self, **query: Scalar) -> AsyncIterator[types.SeatResult]:
        if "format" in query:
            raise TypeError("results() takes no format. For CSV, use results_csv().")
        return self._routes.rows("/v1/results", "results", query)

    async def results_csv(self, **query: Scalar) -> str:
        return await self._routes.text("/v1/results", format="csv", **query)

    def standings(self, **query: Scalar) -> AsyncIterator[types.Standing]:
        return self._routes.rows("/v1/players", "players", query)

    def disputes(self, **query: Scalar) -> AsyncIterator[types.QueuedDispute]:
        return self._routes.rows("/v1/disputes", "disputes", query)

    async def player(self, player: str, *, wait: bool = False) -> types.PlayerPage:
        return await self._routes.get("/v1/player-page", player=player, wait=wait)

    async def stats(self, ruleset: str, *, wait: bool = False) -> types.Stats:
        return await self._routes.get(f"/v1/stats/{segment(ruleset)}", wait=wait)

    async def player_token(self, player: str, *, seconds: int | None = None) -> types.PlayerToken:
        return await self._routes.post("/v1/player-tokens", player=player, seconds=seconds)

    async def revoke_player_tokens(self, player: str) -> types.RevokedPlayer:
        return await self._routes.delete("/v1/player-tokens", player=player)

    async def erase_player(self, player: str) -> types.ErasedPlayer:
        return await self._routes.delete("/v1/players", player=player)

    async def feed(
        self, *, after: str | None = None, types: Sequence[str] = ()
    ) -> AsyncIterator[types.FeedEntry]:
        """Every entry after that cursor, without end. Save each `cursor` once you have acted."""
        backoff, wanted = pauses(), ",".join(types) or None
        while True:
            asked: float = 0
            try:
                async with self._routes.stream(
                    "/v1/feed/stream", after=after, types=wanted
                ) as feed:
                    async for entry in feed:
                        after, backoff = entry["cursor"], pauses()
                        yield entry
            except Interrupted as fault:
                asked = fault.retry_after
            await asyncio.sleep(asked + next(backoff))

    async def feed_page(self, **query: Scalar) -> types.FeedPage:
        return await self._routes.get("/v1/feed", **query)

    async def add_webhook(
        self, url: str, *, types: Sequence[str] | None = None
    ) -> types.AddedWebhook:
        return await self._routes.post("/v1/webhooks", url=url, types=types)

    def webhooks(self) -> AsyncIterator[types.WebhookState]:
        return self._routes.rows("/v1/webhooks", "webhooks", {})

    async def resume_webhook(self, id: str) -> types.ResumedWebhook:
        return await self._routes.post(f"/v1/webhooks/{segment(id)}/resumption")

    async def replace_webhook_secret(self, id: str) -> types.AddedWebhook:
        return await self._routes.post(f"/v1/webhooks/{segment(id)}/secrets")

    async def remove_webhook(self, id: str) -> None:
        await self._routes.delete(f"/v1/webhooks/{segment(id)}")

    async def create_app(self, name: str) -> types.KeyedApp:
        return await self._routes.post("/v1/apps", name=name)

    def apps(self) -> AsyncIterator[types.App]:
        return self._routes.rows("/v1/apps", "apps", {})

    async def replace_app_key(self, id: str) -> types.KeyedApp:
        return await self._routes.post(f"/v1/apps/{segment(id)}/keys")

    async def remove_app(self, id: str) -> None:
        await self._routes.delete(f"/v1/apps/{segment(id)}")

    def reports(self, **query: Scalar) -> AsyncIterator[types.Report]:
        return self._routes.rows("/v1/reports", "reports", query, "after")

    async def close_report(self, id: str, resolution: str) -> types.Report:
        return await self._routes.post(f"/v1/reports/{segment(id)}/closing", resolution=resolution)

    async def report_replay(self, id: str) -> str:
        return await self._routes.text(f"/v1/reports/{segment(id)}/replay")

    async def report_fixture(self, id: str) -> str:
        """What the reporter's stream sent, for `replaying`."""
        return await self._routes.text(f"/v1/reports/{segment(id)}/fixture")

    async def keys(self) -> types.PublicKeys:
        return await self._routes.get("/.well-known/jwks.json")

    async def health(self) -> types.Health:
        return await self._routes.get("/healthz")

    async def ready(self) -> types.Health:
        return await self._routes.get("/readyz")

    async def metrics(self) -> str:
        return await self._routes.text("/metrics")

    async def close(self) -> None:
        """Close every table and connection."""
        for table in tuple(self._tables):
            await table.close()
        await self._routes.transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
