"""A table's following, playing and checking. Its other routes are in `_table`."""

from __future__ import annotations

import asyncio
import inspect
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from datetime import datetime
from typing import Generic, Self

from dungeonlog_client._draws import with_draws
from dungeonlog_client._fixture import Stepper
from dungeonlog_client._follower import Follower
from dungeonlog_client._keep import Evidence, new_entropy
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._routes import Routes
from dungeonlog_client._shapes import Action, AsyncDraw, Event, Json, Update, Verdict, View

# How many of the views that the caller was given are remembered, to tell an action's view by.
SEEN_VIEWS = 32


class LiveTable(Generic[View, Event, Action]):
    def __init__(
        self,
        game: Routes,
        follower: Follower,
        evidence: Evidence,
        *,
        client: Json,
        labels: bool,
        frames: bool,
        play_forced: bool,
        on_close: Callable[[Json], object],
    ) -> None:
        self._game, self._evidence, self._on_close = game, evidence, on_close
        self._shown = {"labels": labels, "frames": frames}
        self._follower = follower
        self._client = client
        self._plays_forced = play_forced
        self._seen: deque[Json] = deque(maxlen=SEEN_VIEWS)
        self._deciding: Json = None
        self._left_to_caller: str | None = None
        self._receipt_due = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._subscribers: set[asyncio.Task[None]] = set()

    async def _start(self, *, check_in: bool, idle_seconds: float, receipt_seconds: float) -> None:
        follower = self._follower
        if isinstance(follower, Stepper):
            self._plays_forced = False
            self._see(follower.view)
            return
        if check_in and self.seat in follower.view["to_check_in"]:
            entropy = new_entropy()
            try:
                await self._game.post("/check-in", entropy=entropy)
                self._evidence.add_entropy(self.seat, entropy)
            except Refusal as refusal:
                # Another device or an official was quicker, or the game was called off.
                if refusal.code not in ("invite_claimed", "game_finished"):
                    raise
            follower.view = await follower.fetch()
        await follower.load()
        await self._keep_receipt()
        self._see(follower.view)
        jobs = [
            follower.run(),
            follower.audit_when_idle(idle_seconds),
            self._keep_receipts(receipt_seconds),
        ]
        if self._plays_forced:
            jobs.append(self._play_forced_moves())
        for job in jobs:
            self._spawn(job)
        # A stream that cannot be had yet goes on being tried, and `connected` says so.
        with suppress(TimeoutError):
            async with asyncio.timeout(min(idle_seconds, 5)):
                await follower.until(lambda: follower.connected and follower.is_recorded)

    def _spawn(self, job: Coroutine[None, None, None]) -> None:
        def pass_on_failure(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and isinstance(failure := task.exception(), Exception):
                self._follower.stop(failure)

        self._tasks.append(asyncio.create_task(job))
        self._tasks[-1].add_done_callback(pass_on_failure)

    @property
    def view(self) -> View:
        """The latest view."""
        return self._see(self._follower.view)

    @property
    def events(self) -> list[Event]:
        """Every event so far, as the server now shows it."""
        return list(self._follower.events)

    @property
    def seat(self) -> int | None:
        """None for a spectator or an official."""
        seat: int | None = self._follower.view["viewer"]["seat"]
        return seat

    @property
    def connected(self) -> bool:
        return self._follower.connected

    @property
    def receipts(self) -> list[str]:
        """The signed receipts that have been kept, oldest first."""
        return self._evidence.read()["receipts"]

    def now(self) -> datetime:
        """The time by the server's clock."""
        return self._game.transport.clock.now()

    def seconds_left(self, seat: int | None = None) -> float | None:
        """For this seat or another, or with no seat the earliest. None if no clock runs."""
        seat = self.seat if seat is None else seat
        deadlines = self._follower.view["deadlines"]
        times = [
            datetime.fromisoformat(one["at"]) for one in deadlines if seat in (None, one["seat"])
        ]
        return max(0, (min(times) - self.now()).total_seconds()) if times else None

    async def turn(self, *, timeout: float | None = None) -> View:
        """Wait until this seat must act or the game is over, or raise `TimeoutError`."""
        follower = self._follower

        def is_due() -> bool:
            if follower.caught_up and follower.view["status"] == "finished":
                return True
            return self._must_act() and not self._is_forced()

        while isinstance(follower, Stepper) and not is_due():
            if not await self.step():
                raise Refusal.of("fixture_ended", "The fixture ends before this seat's next turn.")
        async with asyncio.timeout(timeout):
            await follower.until(is_due)
        self._deciding = follower.view
        return self._see(follower.view)

    def follow(self, *, after: int | None = None) -> AsyncIterator[Update[View, Event]]:
        """Each update after that version, or after the view you last saw, until `close`.

        After a fail-over has lost events, the versions go back to where the logs part. A
        fixture's table steps by itself, and stops at the fixture's end.
        """
        if isinstance(self._follower, Stepper):
            start = self._seen[-1]["version"] if after is None else after
            return self._deliver(self._follower.stepping(start))
        return self._updates(after)

    def _updates(self, after: int | None) -> AsyncIterator[Update[View, Event]]:
        return self._deliver(
            self._follower.updates(self._seen[-1]["version"] if after is None else after)
        )

    async def _deliver(self, updates: AsyncIterator[Json]) -> AsyncIterator[Update[View, Event]]:
        try:
            async for update in updates:
                self._see(update["view"])
                yield update
        except Refusal as refusal:
            if refusal.code != "closed":
                raise

    def subscribe(
        self, listener: Callable[[Update[View, Event]], object], *, after: int | None = None
    ) -> Callable[[], object]:
        """Call or await `listener` with what `follow` gives. Call the result to stop."""
        updates = self._updates(after)

        async def tell() -> None:
            with suppress(Refusal):
                async for update in updates:
                    try:
                        if inspect.isawaitable(called := listener(update)):
                            await called
                    except Exception as error:
                        context = {"message": "A table's listener failed", "exception": error}
                        asyncio.get_running_loop().call_exception_handler(context)

        task = asyncio.create_task(tell())
        self._subscribers.add(task)
        task.add_done_callback(self._subscribers.discard)
        return task.cancel

    def _stepper(self) -> Stepper:
        if not isinstance(self._follower, Stepper):
            raise Refusal.of("not_replaying", "Only a table from `Client.replaying` can step.")
        return self._follower

    async def step(self) -> Update[View, Event] | None:
        """Take a fixture's next message. None at its end."""
        update: Update[View, Event] | None = self._stepper().step()
        self._see(self._follower.view)
        await asyncio.sleep(0)  # The subscribers' turn.
        return update

    async def step_to(self, version: int) -> View:
        """Take a fixture's messages up to that version, and give its view."""
        stepper = self._stepper()
        now, last = len(stepper.events), stepper.last_version
        if not now <= version <= last:
            detail = f"This table can step to a version from {now} to {last}, not to {version}."
            raise Refusal.of("unknown_version", detail)
        while len(stepper.events) < version:
            await self.step()
        return self.view

    def recording(self) -> str:
        """The messages that this table has received, as the text of a fixture."""
        if self._follower.recorded is None:
            raise Refusal.of("not_recording", "Open the table with `record=True`.")
        return "".join(f"{line}\n" for line in self._follower.recorded)

    def on_status(self, listener: Callable[[bool], object]) -> Callable[[], object]:
        """Call `listener` with `connected` whenever that changes. Call the result to stop."""
        listeners = self._follower.status_listeners
        listeners.append(listener)

        def stop() -> None:
            with suppress(ValueError):
                listeners.remove(listener)

        return stop

    async def play(
        self,
        action: Action,
        *,
        seat: int | None = None,
        version: int | None = None,
        draw: AsyncDraw | None = None,
    ) -> Update[View, Event]:
        """Make a move, or raise `stale_version` if its view is out of date. Officials add `seat`.

        Its view is the one at `version`, or else the one that `action` was taken from, or else the
        one that `turn` gave, or else the last that you saw. In a reported game, `draw` is asked for
        each draw, and any seat may add `seat`.
        """
        if isinstance(self._follower, Stepper):
            at = self._follower.version_of(action, self.seat if seat is None else seat)
            after = await self.step_to(at)
            return {"event": self.events[at - 1], "view": after}
        if version is None:
            offered = (v for v in tuple(self._seen) if any(a is action for a in v["actions"]))
            view = next(offered, None) or self._deciding or self._seen[-1]
            self._deciding = None
            version = self._surviving(view)
        update = await self._act(action, version, seat, draw)
        self._see(update["view"])
        return update

    async def _act(
        self, action: Action, version: int, seat: int | None, draw: AsyncDraw | None = None
    ) -> Update[View, Event]:
        fields = {"expected_version": version, "action": action, "seat": seat, **self._shown}
        # The stream brings the event and the view anyway, so the server need not make them twice.
        minimal = (self._follower.connected and self._follower.caught_up) or None
        answer = await with_draws(
            lambda draws: self._submit("/actions", **fields, draws=draws, minimal=minimal), draw
        )
        self._receipt_due.set()
        return {"event": answer["event"], "view": answer["game"]}

    def _surviving(self, view: Json) -> int:
        """After a fail-over, a version's number may belong to another event."""
        version: int = view["version"]
        if not self._follower.has(version, view["head"]):
            raise _lost()
        return version

    async def _submit(self, route: str, /, **fields: Json) -> Json:
        """Post a change, and wait until the table shows it."""
        follower = self._follower
        if follower.failure:
            raise follower.failure
        try:
            answer: Json = await self._game.post(route, **fields)
        except Refusal as refusal:
            is_lost = refusal.code == "unknown_version" and route == "/actions"
            if is_lost or refusal.code == "stale_version":
                # So that the next `turn` does not offer the same decision.
                await follower.catch_up()
            if is_lost:
                raise _lost() from refusal
            raise
        if fields.get("minimal"):
            if not await follower.reach(answer["version"], answer["hash"]):
                raise _lost()
            update = await anext(follower.updates(answer["version"] - 1))
            return {"event": update["event"], "game": update["view"]}
        try:
            is_there = await follower.reach(answer["game"]["version"], answer["game"]["head"])
        except Refusal:
            # The change is made, even if it revoked this token or the server has gone since.
            follower.caught_up = False
            return answer
        if not is_there:
            raise _lost()
        return answer

    def _see(self, view: Json) -> View:
        if not self._seen or self._seen[-1] is not view:
            self._seen.append(view)
        seen: View = view
        return seen

    def _must_act(self) -> bool:
        follower, view = self._follower, self._follower.view
        is_live = follower.caught_up and not follower.failure and view["status"] == "playing"
        return is_live and self.seat in view["to_act"] and bool(view["actions"])

    def _is_forced(self) -> bool:
        view = self._follower.view
        # A move would make a pending undo lapse, or redo at once what was just undone.
        is_undoing = view["undo"] or self._follower.events[-1]["type"] == "rewound"
        is_lone = len(view["actions"]) == 1 and view["head"] != self._left_to_caller
        return self._plays_forced and is_lone and not is_undoing

    async def _play_forced_moves(self) -> None:
        while True:
            await self._follower.until(lambda: self._must_act() and self._is_forced())
            view = self._follower.view
            try:
                await self._act(view["actions"][0], view["version"], None)
            except Refusal as refusal:
                if refusal.code != "stale_version":
                    self._left_to_caller = view["head"]
                    self._follower.notify()

    async def _keep_receipt(self) -> None:
        signed: Json = await self._game.get("/receipt")
        self._evidence.add_receipt(signed["receipt"])

    async def _keep_receipts(self, seconds: float) -> None:
        """One after a move, without making it wait, and then none for so many seconds."""
        while True:
            await self._receipt_due.wait()
            self._receipt_due.clear()
            with suppress(Refusal):
                await self._keep_receipt()
            await asyncio.sleep(seconds)

    async def verify(self) -> Verdict:
        """Check a finished game's chain, texts and dice, and hold it to all that was kept."""
        # Its cryptography would double the time that importing the library takes.
        from dungeonlog_client._verify import verify

        view, kept = self._follower.view, self._evidence.read()
        if not view["result"]:
            raise Refusal.of("game_unfinished", "Only a finished game can be checked.", 409)
        replay = await self._game.text("/replay")
        published: Json = await Routes(self._game.transport, None).get("/.well-known/jwks.json")
        return await asyncio.to_thread(verify, replay, view, kept, published["keys"])

    async def close(self) -> None:
        """Stop following. Subscribers first get the updates that have arrived."""
        self._follower.stop(Refusal.of("closed", "This table is closed. Open the game again."))
        self._on_close(self)
        for task in self._tasks:
            task.cancel()
        others = {*self._tasks, *self._subscribers} - {asyncio.current_task()}
        await asyncio.gather(*others, return_exceptions=True)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _lost() -> Refusal:
    detail = "The server has lost its last events in a fail-over. Decide again from the new view."
    return Refusal.of("stale_version", detail, 409)
