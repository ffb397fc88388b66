# Written by clients/python/generate.py. Do not edit.

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Literal, Unpack, overload

from dungeonlog_client._blocking import BlockingClient, BlockingTable
from dungeonlog_client._client import UntypedClient
from dungeonlog_client._keep import Keep
from dungeonlog_client._shapes import (
    Action,
    AnyAction,
    AnyClaimedPlace,
    AnyCreatedGame,
    AnyGameView,
    AnyNewGame,
    AnyPack,
    AnyRulesetReference,
    AnyShownEvent,
    Chance,
    ClientName,
    Draw,
    Event,
    Json,
    Place,
    Scalar,
    Update,
    Verdict,
    View,
)
from dungeonlog_client._table import AsyncTable
from dungeonlog_client._transport import Transport

if TYPE_CHECKING:
    from dungeonlog_client import types


class AsyncClient(UntypedClient):
    """A dungeonlog server, for asyncio. A ruleset's id chooses the types of its games."""

    if TYPE_CHECKING:

        @overload
        async def create(
            self, ruleset: Literal["dungeon-fighter"], **fields: Unpack[types.DungeonFighterNewGame]
        ) -> types.DungeonFighterCreatedGame: ...
        @overload
        async def create(
            self, ruleset: Literal["dungeon-fighter"], request: types.DungeonFighterNewGame
        ) -> types.DungeonFighterCreatedGame: ...
        @overload
        async def create(
            self, ruleset: Literal["dungeon-noob"], **fields: Unpack[types.DungeonNoobNewGame]
        ) -> types.DungeonNoobCreatedGame: ...
        @overload
        async def create(
            self, ruleset: Literal["dungeon-noob"], request: types.DungeonNoobNewGame
        ) -> types.DungeonNoobCreatedGame: ...
        @overload
        async def create(
            self, ruleset: Literal["dungeonquest"], **fields: Unpack[types.DungeonquestNewGame]
        ) -> types.DungeonquestCreatedGame: ...
        @overload
        async def create(
            self, ruleset: Literal["dungeonquest"], request: types.DungeonquestNewGame
        ) -> types.DungeonquestCreatedGame: ...
        @overload
        async def create(
            self, ruleset: str, request: AnyNewGame | None = None, **fields: AnyNewGame
        ) -> AnyCreatedGame: ...
        async def create(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def open(
            self,
            ruleset: Literal["dungeon-fighter"],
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
        ) -> AsyncTable[
            types.DungeonFighterGameView, types.DungeonFighterShownEvent, types.DungeonFighterAction
        ]: ...
        @overload
        async def open(
            self,
            ruleset: Literal["dungeon-noob"],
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
        ) -> AsyncTable[
            types.DungeonNoobGameView, types.DungeonNoobShownEvent, types.DungeonNoobAction
        ]: ...
        @overload
        async def open(
            self,
            ruleset: Literal["dungeonquest"],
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
        ) -> AsyncTable[
            types.DungeonquestGameView, types.DungeonquestShownEvent, types.DungeonquestAction
        ]: ...
        @overload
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
        ) -> AsyncTable[AnyGameView, AnyShownEvent, AnyAction]: ...
        async def open(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def view(
            self,
            ruleset: Literal["dungeon-fighter"],
            id: str,
            *,
            token: str | None = None,
            seat: int | None = None,
            labels: bool = False,
        ) -> types.DungeonFighterGameView: ...
        @overload
        async def view(
            self,
            ruleset: Literal["dungeon-noob"],
            id: str,
            *,
            token: str | None = None,
            seat: int | None = None,
            labels: bool = False,
        ) -> types.DungeonNoobGameView: ...
        @overload
        async def view(
            self,
            ruleset: Literal["dungeonquest"],
            id: str,
            *,
            token: str | None = None,
            seat: int | None = None,
            labels: bool = False,
        ) -> types.DungeonquestGameView: ...
        @overload
        async def view(
            self,
            ruleset: str,
            id: str,
            *,
            token: str | None = None,
            seat: int | None = None,
            labels: bool = False,
        ) -> AnyGameView: ...
        async def view(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def claim(
            self,
            ruleset: Literal["dungeon-fighter"],
            id: str,
            invite: str,
            *,
            name: str | None = None,
        ) -> types.DungeonFighterClaimedPlace: ...
        @overload
        async def claim(
            self, ruleset: Literal["dungeon-noob"], id: str, invite: str, *, name: str | None = None
        ) -> types.DungeonNoobClaimedPlace: ...
        @overload
        async def claim(
            self, ruleset: Literal["dungeonquest"], id: str, invite: str, *, name: str | None = None
        ) -> types.DungeonquestClaimedPlace: ...
        @overload
        async def claim(
            self, ruleset: str, id: str, invite: str, *, name: str | None = None
        ) -> AnyClaimedPlace: ...
        async def claim(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def join(
            self,
            ruleset: Literal["dungeon-fighter"],
            id: str,
            name: str,
            *,
            token: str | None = None,
        ) -> types.DungeonFighterClaimedPlace: ...
        @overload
        async def join(
            self, ruleset: Literal["dungeon-noob"], id: str, name: str, *, token: str | None = None
        ) -> types.DungeonNoobClaimedPlace: ...
        @overload
        async def join(
            self, ruleset: Literal["dungeonquest"], id: str, name: str, *, token: str | None = None
        ) -> types.DungeonquestClaimedPlace: ...
        @overload
        async def join(
            self, ruleset: str, id: str, name: str, *, token: str | None = None
        ) -> AnyClaimedPlace: ...
        async def join(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def ruleset(
            self, ruleset: Literal["dungeon-fighter"]
        ) -> types.DungeonFighterRulesetReference: ...
        @overload
        async def ruleset(
            self, ruleset: Literal["dungeon-noob"]
        ) -> types.DungeonNoobRulesetReference: ...
        @overload
        async def ruleset(
            self, ruleset: Literal["dungeonquest"]
        ) -> types.DungeonquestRulesetReference: ...
        @overload
        async def ruleset(self, ruleset: str) -> AnyRulesetReference: ...
        async def ruleset(self, *_: Json, **__: Json) -> Json: ...
        @overload
        async def store_pack(
            self, ruleset: Literal["dungeon-fighter"], pack: types.DungeonFighterPack
        ) -> types.StoredPack: ...
        @overload
        async def store_pack(
            self, ruleset: Literal["dungeon-noob"], pack: types.DungeonNoobPack
        ) -> types.StoredPack: ...
        @overload
        async def store_pack(
            self, ruleset: Literal["dungeonquest"], pack: types.DungeonquestPack
        ) -> types.StoredPack: ...
        @overload
        async def store_pack(self, ruleset: str, pack: AnyPack) -> types.StoredPack: ...
        async def store_pack(self, *_: Json, **__: Json) -> Json: ...


class Table(BlockingTable[View, Event, Action]):
    """One game, as one caller sees it. A method that changes it returns once `view` shows that."""

    @property
    def view(self) -> View:
        """The latest view."""
        return self._async.view

    @property
    def events(self) -> list[Event]:
        """Every event so far, as the server now shows it."""
        return self._async.events

    @property
    def seat(self) -> int | None:
        """None for a spectator or an official."""
        return self._async.seat

    @property
    def connected(self) -> bool:
        return self._async.connected

    @property
    def receipts(self) -> list[str]:
        """The signed receipts that have been kept, oldest first."""
        return self._async.receipts

    def now(self) -> datetime:
        """The time by the server's clock."""
        return self._async.now()

    def seconds_left(self, seat: int | None = None) -> float | None:
        """For this seat or another, or with no seat the earliest. None if no clock runs."""
        return self._async.seconds_left(seat)

    def turn(self, *, timeout: float | None = None) -> View:
        """Wait until this seat must act or the game is over, or raise `TimeoutError`."""
        return self._loop.run(self._async.turn(timeout=timeout))

    def follow(self, *, after: int | None = None) -> Iterator[Update[View, Event]]:
        """Each update after that version, or after the view you last saw, until `close`.

        After a fail-over has lost events, the versions go back to where the logs part. A
        fixture's table steps by itself, and stops at the fixture's end.
        """
        return self._loop.iterate(self._async.follow(after=after))

    def step(self) -> Update[View, Event] | None:
        """Take a fixture's next message. None at its end."""
        return self._loop.run(self._async.step())

    def step_to(self, version: int) -> View:
        """Take a fixture's messages up to that version, and give its view."""
        return self._loop.run(self._async.step_to(version))

    def recording(self) -> str:
        """The messages that this table has received, as the text of a fixture."""
        return self._async.recording()

    def play(
        self,
        action: Action,
        *,
        seat: int | None = None,
        version: int | None = None,
        draw: Draw | None = None,
    ) -> Update[View, Event]:
        """Make a move, or raise `stale_version` if its view is out of date. Officials add `seat`.

        Its view is the one at `version`, or else the one that `action` was taken from, or else the
        one that `turn` gave, or else the last that you saw. In a reported game, `draw` is asked for
        each draw, and any seat may add `seat`.
        """
        return self._loop.run_drawing(
            lambda draw: self._async.play(action, seat=seat, version=version, draw=draw), draw
        )

    def verify(self) -> Verdict:
        """Check a finished game's chain, texts and dice, and hold it to all that was kept."""
        return self._loop.run(self._async.verify())

    def start(self, *, draw: Draw | None = None) -> Update[View, Event]:
        """Enter the set-up of a reported game."""
        return self._loop.run_drawing(lambda draw: self._async.start(draw=draw), draw)

    def correct(
        self, correction: Json, reason: str, *, version: int | None = None, draw: Draw | None = None
    ) -> Update[View, Event]:
        """Put something right by hand, at `version` or else in the view that you last saw."""
        return self._loop.run_drawing(
            lambda draw: self._async.correct(correction, reason, version=version, draw=draw), draw
        )

    def view_at(self, version: int | None = None, *, seat: int | None = None) -> View:
        """A past view, or for an official or a seat of a reported game, any seat's."""
        return self._loop.run(self._async.view_at(version, seat=seat))

    def board(self, *, version: int | None = None, seat: int | None = None) -> str:
        """The board as lines of text."""
        return self._loop.run(self._async.board(version=version, seat=seat))

    def picture(self, *, version: int | None = None, seat: int | None = None) -> str:
        """The board as SVG."""
        return self._loop.run(self._async.picture(version=version, seat=seat))

    def names(self) -> dict[str, types.Named]:
        return self._loop.run(self._async.names())

    def role(self) -> str:
        return self._loop.run(self._async.role())

    def audit(self, version: int) -> dict[str, Json]:
        return self._loop.run(self._async.audit(version))

    def replay(self) -> str:
        """The text of the replay file."""
        return self._loop.run(self._async.replay())

    def receipt(self, version: int | None = None) -> str:
        """Get a signed receipt, and keep it."""
        return self._loop.run(self._async.receipt(version))

    def check_in(self, *, seat: int | None = None) -> Update[View, Event]:
        """For a table that was opened without, or for an official on a seat's behalf."""
        return self._loop.run(self._async.check_in(seat=seat))

    def device_link(self) -> types.DeviceLink:
        return self._loop.run(self._async.device_link())

    def stream_ticket(self) -> types.StreamTicket:
        return self._loop.run(self._async.stream_ticket())

    def preview_undo(self, to_version: int, *, chance: Chance | None = None) -> dict[str, Json]:
        return self._loop.run(self._async.preview_undo(to_version, chance=chance))

    def undo(
        self,
        to_version: int,
        *,
        reason: str | None = None,
        chance: Chance | None = None,
        exact: bool | None = None,
    ) -> Update[View, Event]:
        """Undo, or ask to, from the view that you last saw."""
        return self._loop.run(
            self._async.undo(to_version, reason=reason, chance=chance, exact=exact)
        )

    def undo_last_move(
        self, *, reason: str | None = None, chance: Chance | None = None
    ) -> Update[View, Event]:
        """Take back this seat's last move, or ask to, with any replies that have followed it."""
        return self._loop.run(self._async.undo_last_move(reason=reason, chance=chance))

    def vote(self, approve: bool, *, version: int | None = None) -> Update[View, Event]:
        """Answer the undo request at `version`, by default the one that you last saw."""
        return self._loop.run(self._async.vote(approve, version=version))

    def dispute(self, version: int, claim: str) -> Update[View, Event]:
        return self._loop.run(self._async.dispute(version, claim))

    def withdraw_dispute(self, version: int) -> Update[View, Event]:
        return self._loop.run(self._async.withdraw_dispute(version))

    def rule(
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
        return self._loop.run(
            self._async.rule(
                version,
                verdict,
                reason,
                to_version=to_version,
                chance=chance,
                exact=exact,
                expected_version=expected_version,
            )
        )

    def resign(
        self, *, reason: str | None = None, bot: str | None = None, draw: Draw | None = None
    ) -> Update[View, Event]:
        return self._loop.run_drawing(
            lambda draw: self._async.resign(reason=reason, bot=bot, draw=draw), draw
        )

    def abort(self, *, reason: str | None = None) -> Update[View, Event]:
        return self._loop.run(self._async.abort(reason=reason))

    def forfeit(self, seat: int, reason: str, *, draw: Draw | None = None) -> Update[View, Event]:
        return self._loop.run_drawing(
            lambda draw: self._async.forfeit(seat, reason, draw=draw), draw
        )

    def adjudicate(
        self, winners: list[int], reason: str, *, scores: list[int] | None = None
    ) -> Update[View, Event]:
        return self._loop.run(self._async.adjudicate(winners, reason, scores=scores))

    def pause(self, *, reason: str | None = None) -> Update[View, Event]:
        return self._loop.run(self._async.pause(reason=reason))

    def resume(self) -> Update[View, Event]:
        return self._loop.run(self._async.resume())

    def give_time(self, seat: int, seconds: int) -> Update[View, Event]:
        return self._loop.run(self._async.give_time(seat, seconds))

    def note(self, text: str, *, version: int | None = None) -> Update[View, Event]:
        return self._loop.run(self._async.note(text, version=version))

    def retag(self, tags: list[str]) -> Update[View, Event]:
        return self._loop.run(self._async.retag(tags))

    def replace_token(
        self, seat: int | Literal["referee"], *, reason: str | None = None
    ) -> dict[str, Json]:
        """The answer has the new `token`, or the new `invite`."""
        return self._loop.run(self._async.replace_token(seat, reason=reason))

    def erase(
        self, *, seat: int | Literal["referee"] | None = None, version: int | None = None
    ) -> dict[str, Json]:
        """Erase your own personal text, or as an official a person's or an event's."""
        return self._loop.run(self._async.erase(seat=seat, version=version))

    def report(
        self, description: str, details: str | None = None, *, version: int | None = None
    ) -> types.FiledReport:
        """Report a bug at `version`, by default in the view that you last saw."""
        return self._loop.run(self._async.report(description, details, version=version))

    def rematch(self) -> Place[View]:
        """Offer or accept one. Open the new game with the token that this gives."""
        return self._loop.run(self._async.rematch())

    def refuse_rematch(self) -> Update[View, Event]:
        return self._loop.run(self._async.refuse_rematch())


class Client(BlockingClient):
    """A dungeonlog server. A ruleset's id chooses the types of its games."""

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
        super().__init__(
            UntypedClient(
                url,
                token=token,
                lang=lang,
                client=client,
                silence_seconds=silence_seconds,
                retry_seconds=retry_seconds,
                keep=keep,
                transport=transport,
            )
        )

    @overload
    def create(
        self, ruleset: Literal["dungeon-fighter"], **fields: Unpack[types.DungeonFighterNewGame]
    ) -> types.DungeonFighterCreatedGame: ...
    @overload
    def create(
        self, ruleset: Literal["dungeon-fighter"], request: types.DungeonFighterNewGame
    ) -> types.DungeonFighterCreatedGame: ...
    @overload
    def create(
        self, ruleset: Literal["dungeon-noob"], **fields: Unpack[types.DungeonNoobNewGame]
    ) -> types.DungeonNoobCreatedGame: ...
    @overload
    def create(
        self, ruleset: Literal["dungeon-noob"], request: types.DungeonNoobNewGame
    ) -> types.DungeonNoobCreatedGame: ...
    @overload
    def create(
        self, ruleset: Literal["dungeonquest"], **fields: Unpack[types.DungeonquestNewGame]
    ) -> types.DungeonquestCreatedGame: ...
    @overload
    def create(
        self, ruleset: Literal["dungeonquest"], request: types.DungeonquestNewGame
    ) -> types.DungeonquestCreatedGame: ...
    @overload
    def create(
        self, ruleset: str, request: AnyNewGame | None = None, **fields: AnyNewGame
    ) -> AnyCreatedGame: ...
    def create(
        self, ruleset: str, request: AnyNewGame | None = None, **fields: AnyNewGame
    ) -> AnyCreatedGame:
        """Create a game, which waits for its players' check-ins unless `check_in` is False.

        A reported game waits for `start` instead.
        """
        return self._loop.run(self._async.create(ruleset, request, **fields))

    @overload
    def open(
        self,
        ruleset: Literal["dungeon-fighter"],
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
    ) -> Table[
        types.DungeonFighterGameView, types.DungeonFighterShownEvent, types.DungeonFighterAction
    ]: ...
    @overload
    def open(
        self,
        ruleset: Literal["dungeon-noob"],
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
    ) -> Table[types.DungeonNoobGameView, types.DungeonNoobShownEvent, types.DungeonNoobAction]: ...
    @overload
    def open(
        self,
        ruleset: Literal["dungeonquest"],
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
    ) -> Table[
        types.DungeonquestGameView, types.DungeonquestShownEvent, types.DungeonquestAction
    ]: ...
    @overload
    def open(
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
    ) -> Table[AnyGameView, AnyShownEvent, AnyAction]: ...
    def open(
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
    ) -> Table[AnyGameView, AnyShownEvent, AnyAction]:
        """Follow a game. Its commitment is kept, and then the seat is checked in with entropy."""
        return Table(
            self._loop.run(
                self._async.open(
                    ruleset,
                    id,
                    token=token,
                    labels=labels,
                    frames=frames,
                    pictures=pictures,
                    play_forced=play_forced,
                    check_in=check_in,
                    record=record,
                    keep=keep,
                    receipt_seconds=receipt_seconds,
                )
            ),
            self._loop,
        )

    @overload
    def view(
        self,
        ruleset: Literal["dungeon-fighter"],
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> types.DungeonFighterGameView: ...
    @overload
    def view(
        self,
        ruleset: Literal["dungeon-noob"],
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> types.DungeonNoobGameView: ...
    @overload
    def view(
        self,
        ruleset: Literal["dungeonquest"],
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> types.DungeonquestGameView: ...
    @overload
    def view(
        self,
        ruleset: str,
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> AnyGameView: ...
    def view(
        self,
        ruleset: str,
        id: str,
        *,
        token: str | None = None,
        seat: int | None = None,
        labels: bool = False,
    ) -> AnyGameView:
        """Read a game once, without following it."""
        return self._loop.run(self._async.view(ruleset, id, token=token, seat=seat, labels=labels))

    def erase_own_texts(self, ruleset: str, id: str, *, token: str | None = None) -> None:
        """Erase the token's own name and words, also if it no longer opens the game."""
        return self._loop.run(self._async.erase_own_texts(ruleset, id, token=token))

    @overload
    def claim(
        self, ruleset: Literal["dungeon-fighter"], id: str, invite: str, *, name: str | None = None
    ) -> types.DungeonFighterClaimedPlace: ...
    @overload
    def claim(
        self, ruleset: Literal["dungeon-noob"], id: str, invite: str, *, name: str | None = None
    ) -> types.DungeonNoobClaimedPlace: ...
    @overload
    def claim(
        self, ruleset: Literal["dungeonquest"], id: str, invite: str, *, name: str | None = None
    ) -> types.DungeonquestClaimedPlace: ...
    @overload
    def claim(
        self, ruleset: str, id: str, invite: str, *, name: str | None = None
    ) -> AnyClaimedPlace: ...
    def claim(
        self, ruleset: str, id: str, invite: str, *, name: str | None = None
    ) -> AnyClaimedPlace:
        """Take the place of an invite or a device link. Open the game with the token it gives."""
        return self._loop.run(self._async.claim(ruleset, id, invite, name=name))

    @overload
    def join(
        self, ruleset: Literal["dungeon-fighter"], id: str, name: str, *, token: str | None = None
    ) -> types.DungeonFighterClaimedPlace: ...
    @overload
    def join(
        self, ruleset: Literal["dungeon-noob"], id: str, name: str, *, token: str | None = None
    ) -> types.DungeonNoobClaimedPlace: ...
    @overload
    def join(
        self, ruleset: Literal["dungeonquest"], id: str, name: str, *, token: str | None = None
    ) -> types.DungeonquestClaimedPlace: ...
    @overload
    def join(
        self, ruleset: str, id: str, name: str, *, token: str | None = None
    ) -> AnyClaimedPlace: ...
    def join(
        self, ruleset: str, id: str, name: str, *, token: str | None = None
    ) -> AnyClaimedPlace:
        """Take an open seat. Open the game with the token that this gives."""
        return self._loop.run(self._async.join(ruleset, id, name, token=token))

    def rulesets(self) -> Iterator[types.RulesetSummary]:
        return self._loop.iterate(self._async.rulesets())

    @overload
    def ruleset(
        self, ruleset: Literal["dungeon-fighter"]
    ) -> types.DungeonFighterRulesetReference: ...
    @overload
    def ruleset(self, ruleset: Literal["dungeon-noob"]) -> types.DungeonNoobRulesetReference: ...
    @overload
    def ruleset(self, ruleset: Literal["dungeonquest"]) -> types.DungeonquestRulesetReference: ...
    @overload
    def ruleset(self, ruleset: str) -> AnyRulesetReference: ...
    def ruleset(self, ruleset: str) -> AnyRulesetReference:
        return self._loop.run(self._async.ruleset(ruleset))

    @overload
    def store_pack(
        self, ruleset: Literal["dungeon-fighter"], pack: types.DungeonFighterPack
    ) -> types.StoredPack: ...
    @overload
    def store_pack(
        self, ruleset: Literal["dungeon-noob"], pack: types.DungeonNoobPack
    ) -> types.StoredPack: ...
    @overload
    def store_pack(
        self, ruleset: Literal["dungeonquest"], pack: types.DungeonquestPack
    ) -> types.StoredPack: ...
    @overload
    def store_pack(self, ruleset: str, pack: AnyPack) -> types.StoredPack: ...
    def store_pack(self, ruleset: str, pack: AnyPack) -> types.StoredPack:
        return self._loop.run(self._async.store_pack(ruleset, pack))

    def packs(self, ruleset: str) -> Iterator[dict[str, str]]:
        return self._loop.iterate(self._async.packs(ruleset))

    def remove_pack(self, ruleset: str, id: str) -> None:
        return self._loop.run(self._async.remove_pack(ruleset, id))

    def games(self, **query: Scalar) -> Iterator[types.ListedGame]:
        return self._loop.iterate(self._async.games(**query))

    def results(self, **query: Scalar) -> Iterator[types.SeatResult]:
        return self._loop.iterate(self._async.results(**query))

    def results_csv(self, **query: Scalar) -> str:
        return self._loop.run(self._async.results_csv(**query))

    def standings(self, **query: Scalar) -> Iterator[types.Standing]:
        return self._loop.iterate(self._async.standings(**query))

    def disputes(self, **query: Scalar) -> Iterator[types.QueuedDispute]:
        return self._loop.iterate(self._async.disputes(**query))

    def player(self, player: str, *, wait: bool = False) -> types.PlayerPage:
        return self._loop.run(self._async.player(player, wait=wait))

    def stats(self, ruleset: str, *, wait: bool = False) -> types.Stats:
        return self._loop.run(self._async.stats(ruleset, wait=wait))

    def player_token(self, player: str, *, seconds: int | None = None) -> types.PlayerToken:
        return self._loop.run(self._async.player_token(player, seconds=seconds))

    def revoke_player_tokens(self, player: str) -> types.RevokedPlayer:
        return self._loop.run(self._async.revoke_player_tokens(player))

    def erase_player(self, player: str) -> types.ErasedPlayer:
        return self._loop.run(self._async.erase_player(player))

    def feed(
        self, *, after: str | None = None, types: Sequence[str] = ()
    ) -> Iterator[types.FeedEntry]:
        """Every entry after that cursor, without end. Save each `cursor` once you have acted."""
        return self._loop.iterate(self._async.feed(after=after, types=types))

    def feed_page(self, **query: Scalar) -> types.FeedPage:
        return self._loop.run(self._async.feed_page(**query))

    def add_webhook(self, url: str, *, types: Sequence[str] | None = None) -> types.AddedWebhook:
        return self._loop.run(self._async.add_webhook(url, types=types))

    def webhooks(self) -> Iterator[types.WebhookState]:
        return self._loop.iterate(self._async.webhooks())

    def resume_webhook(self, id: str) -> types.ResumedWebhook:
        return self._loop.run(self._async.resume_webhook(id))

    def replace_webhook_secret(self, id: str) -> types.AddedWebhook:
        return self._loop.run(self._async.replace_webhook_secret(id))

    def remove_webhook(self, id: str) -> None:
        return self._loop.run(self._async.remove_webhook(id))

    def create_app(self, name: str) -> types.KeyedApp:
        return self._loop.run(self._async.create_app(name))

    def apps(self) -> Iterator[types.App]:
        return self._loop.iterate(self._async.apps())

    def replace_app_key(self, id: str) -> types.KeyedApp:
        return self._loop.run(self._async.replace_app_key(id))

    def remove_app(self, id: str) -> None:
        return self._loop.run(self._async.remove_app(id))

    def reports(self, **query: Scalar) -> Iterator[types.Report]:
        return self._loop.iterate(self._async.reports(**query))

    def close_report(self, id: str, resolution: str) -> types.Report:
        return self._loop.run(self._async.close_report(id, resolution))

    def report_replay(self, id: str) -> str:
        return self._loop.run(self._async.report_replay(id))

    def report_fixture(self, id: str) -> str:
        """What the reporter's stream sent, for `replaying`."""
        return self._loop.run(self._async.report_fixture(id))

    def keys(self) -> types.PublicKeys:
        return self._loop.run(self._async.keys())

    def health(self) -> types.Health:
        return self._loop.run(self._async.health())

    def ready(self) -> types.Health:
        return self._loop.run(self._async.ready())

    def metrics(self) -> str:
        return self._loop.run(self._async.metrics())
