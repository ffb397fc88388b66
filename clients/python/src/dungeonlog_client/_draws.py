"""Asks the caller for a real table's draws, one at a time."""

import inspect
from collections.abc import Awaitable, Callable

from dungeonlog_client._refusal import Refusal
from dungeonlog_client._shapes import AsyncDraw, DrawValue, Json, Question


async def with_draws(
    send: Callable[[list[DrawValue] | None], Awaitable[Json]], draw: AsyncDraw | None
) -> Json:
    """Send with one more answer each time, until the rules need none."""
    draws: list[DrawValue] = []
    objection: str | None = None
    while True:
        try:
            return await send(draws or None)
        except Refusal as refusal:
            if refusal.code == "impossible_draw" and draws and objection is None:
                draws.pop()
                objection = refusal.detail
                continue
            if refusal.code != "draw_needed" or draw is None:
                raise
            question: Question = refusal.problem["draw"]
            facts = refusal.problem["facts"]
        if objection is not None:
            question["detail"], objection = objection, None
        value = draw(question, facts)
        draws.append(await value if inspect.isawaitable(value) else value)
