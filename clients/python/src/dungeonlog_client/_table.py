"""A method for each route under a game. docs/reference/api.md describes their fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from dungeonlog_client._draws import with_draws
from dungeonlog_client._keep import Evidence, new_entropy
from dungeonlog_client._live import LiveTable
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import Action, AsyncDraw, Chance, Event, Json, Place, Update, View

if TYPE_CHECKING:
    from dungeonlog_client import types


class AsyncTable(LiveTable[View, Event, Action]):
    """One game, as one caller sees it. A method that changes it returns once `view` shows that."""

    async def _change(self, route: str, /, **fields: Json) -> Update[View, Event]:
        answer = await self._submit(route, **fields)
        self._deciding = None
        return {"event": answer["event"], "view": self._see(answer["game"])}

    async def _drawing(
        self, route: str, draw: AsyncDraw | None, /, **fields: Json
    ) -> Update[View, Event]:
        update: Update[View, Event] = await with_draws(
            lambda draws: self._change(route, **fields, draws=draws), draw
        )
        return update

    async def start(self, *, draw: AsyncDraw | None = None) -> Update[View, Event]:
        """Enter the set-up of a reported game."""
        return await self._drawing("/start", draw)

    async def correct(
        self,
        correction: Json,
        reason: str,
        *,
        version: int | None = None,
        draw: AsyncDraw | None = None,
    ) -> Update[View, Event]:
        """Put something right by hand, at `version` or else in the view that you last saw."""
        version = self._surviving(self._seen[-1]) if version is None else version
        return await self._drawing(
            "/corrections", draw, expected_version=version, correction=correction, reason=reason
        )

    async def view_at(self, version: int | None = None, *, seat: int | None = None) -> View:
        """A past view, or for an official or a seat of a reported game, any seat's."""
        view: Json = await self._game.get(version=version, seat=seat, labels=self._shown["labels"])
        return self._see(view)

    async def board(self, *, version: int | None = None, seat: int | None = None) -> str:
        """The board as lines of text."""
        return await self._game.text("/board.txt", version=version, seat=seat)

    async def picture(self, *, version: int | None = None, seat: int | None = None) -> str:
        """The board as SVG."""
        return await self._game.text("/board.svg", version=version, seat=seat)

    async def names(self) -> dict[str, types.Named]:
        answer: types.PackNames = await self._game.get("/names")
        return answer["names"]

    async def role(self) -> str:
        answer: types.CallersRole = await self._game.get("/role")
        return answer["role"]

    async def audit(self, version: int) -> dict[str, Json]:
        return await self._game.get(f"/audit/{version}")

    async def replay(self) -> str:
        """The text of the replay file."""
        return await self._game.text("/replay")

    async def receipt(self, version: int | None = None) -> str:
        """Get a signed receipt, and keep it."""
        signed: types.SignedReceipt = await self._game.get("/receipt", version=version)
        self._evidence.add_receipt(signed["receipt"])
        return signed["receipt"]

    async def check_in(self, *, seat: int | None = None) -> Update[View, Event]:
        """For a table that was opened without, or for an official on a seat's behalf."""
        entropy = new_entropy()
        update = await self._change("/check-in", seat=seat, entropy=entropy)
        self._evidence.add_entropy(self.seat if seat is None else seat, entropy)
        return update

    async def device_link(self) -> types.DeviceLink:
        return await self._game.post("/device-links")

    async def stream_ticket(self) -> types.StreamTicket:
        return await self._game.post("/stream-tickets")

    async def preview_undo(
        self, to_version: int, *, chance: Chance | None = None
    ) -> dict[str, Json]:
        return await self._game.get("/undos/preview", to_version=to_version, chance=chance)

    async def undo(
        self,
        to_version: int,
        *,
        reason: str | None = None,
        chance: Chance | None = None,
        exact: bool | None = None,
    ) -> Update[View, Event]:
        """Undo, or ask to, from the view that you last saw."""
        seen = self._surviving(self._seen[-1])
        return await self._undo(seen, to_version, reason=reason, chance=chance, exact=exact)

    async def undo_last_move(
        self, *, reason: str | None = None, chance: Chance | None = None
    ) -> Update[View, Event]:
        """Take back this seat's last move, or ask to, with any replies that have followed it."""
        target = self._follower.view["undo_to"]
        if target is None:
            raise Refusal.of("cannot_undo", "This seat has no move that it may take back.", 409)
        while True:
            version = self._follower.view["version"]
            try:
                return await self._undo(version, target, reason=reason, chance=chance)
            except Refusal as refusal:
                # A reply came first. The move to take back must still be the same one.
                view = self._follower.view
                is_same_move = view["undo_to"] == target and view["version"] > version
                if refusal.code != "stale_version" or not is_same_move:
                    raise

    async def _undo(self, version: int, target: int, **fields: Json) -> Update[View, Event]:
        return await self._change(
            "/undos", expected_version=version, to_version=target, entropy=new_entropy(), **fields
        )

    async def vote(self, approve: bool, *, version: int | None = None) -> Update[View, Event]:
        """Answer the undo request at `version`, by default the one that you last saw."""
        if version is None:
            pending = self._seen[-1]["undo"] or self._follower.view["undo"]
            if pending is None:
                raise Refusal.of("unknown_undo", "No undo is waiting for a vote.", 404)
            version = pending["version"]
        return await self._change(f"/undos/{version}/votes", approve=approve, entropy=new_entropy())

    async def dispute(self, version: int, claim: str) -> Update[View, Event]:
        return await self._change("/disputes", version=version, claim=claim)

    async def withdraw_dispute(self, version: int) -> Update[View, Event]:
        return await self._change(f"/disputes/{version}/withdrawal")

    async def rule(
        self,
        version: int,
        verdict: Literal["rejected", "upheld"],
        reason: str,
        *,
        to_version: int | None = None,
        chance: Chance | None = None,
        exact: bool | None = None,
        expected_version: int | None = None,
    ) -> Update[View, Event]:
        """Rule on the dispute that was opened at `version`."""
        return await self._change(
            f"/disputes/{version}/ruling",
            verdict=verdict,
            reason=reason,
            to_version=to_version,
            chance=chance,
            exact=exact,
            expected_version=expected_version,
            entropy=new_entropy(),
        )

    async def resign(
        self, *, reason: str | None = None, bot: str | None = None, draw: AsyncDraw | None = None
    ) -> Update[View, Event]:
        return await self._drawing("/resign", draw, reason=reason, bot=bot)

    async def abort(self, *, reason: str | None = None) -> Update[View, Event]:
        return await self._change("/abort", reason=reason)

    async def forfeit(
        self, seat: int, reason: str, *, draw: AsyncDraw | None = None
    ) -> Update[View, Event]:
        return await self._drawing("/forfeits", draw, seat=seat, reason=reason)

    async def adjudicate(
        self, winners: list[int], reason: str, *, scores: list[int] | None = None
    ) -> Update[View, Event]:
        return await self._change("/adjudication", winners=winners, reason=reason, scores=scores)

    async def pause(self, *, reason: str | None = None) -> Update[View, Event]:
        return await self._change("/pause", reason=reason)

    async def resume(self) -> Update[View, Event]:
        return await self._change("/resume")

    async def give_time(self, seat: int, seconds: int) -> Update[View, Event]:
        return await self._change("/time", seat=seat, seconds=seconds)

    async def note(self, text: str, *, version: int | None = None) -> Update[View, Event]:
        return await self._change("/notes", text=text, version=version)

    async def retag(self, tags: list[str]) -> Update[View, Event]:
        return await self._change("/tags", tags=tags)

    async def replace_token(
        self, seat: int | Literal["referee"], *, reason: str | None = None
    ) -> dict[str, Json]:
        """The answer has the new `token`, or the new `invite`."""
        return dict(await self._submit("/tokens", seat=seat, reason=reason))

    async def erase(
        self, *, seat: int | Literal["referee"] | None = None, version: int | None = None
    ) -> dict[str, Json]:
        """Erase your own personal text, or as an official a person's or an event's."""
        return dict(await self._submit("/erasures", seat=seat, version=version))

    async def report(
        self, description: str, details: str | None = None, *, version: int | None = None
    ) -> types.FiledReport:
        """Report a bug at `version`, by default in the view that you last saw."""
        client = self._client if details is None else {**self._client, "details": details}
        version = self._seen[-1]["version"] if version is None else version
        return await self._game.post(
            "/reports", description=description, version=version, client=client
        )

    async def rematch(self) -> Place[View]:
        """Offer or accept one. Open the new game with the token that this gives."""
        terms: Json = await self._game.get("/rematch")
        evidence = Evidence(self._evidence.keep, terms["game"], terms["commitment"])
        entropy = new_entropy()
        place: Json = await self._game.post("/rematch", entropy=entropy)
        # The offer may have been replaced between the two requests.
        if place["game"]["id"] == terms["game"]:
            evidence.add_entropy(place["seat"], entropy)
        return Place(game=place["game"], seat=place["seat"], token=place["token"])

    async def refuse_rematch(self) -> Update[View, Event]:
        return await self._change("/rematch/refusal")
