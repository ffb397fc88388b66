"""The names by which seats are shown."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from dungeonlog.core.engine.text.languages import core, language, tr
from dungeonlog.core.engine.text.narrators import numbered
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.roles import APP, BOT, CLOCK, OPERATOR, REFEREE
from dungeonlog.core.table.model.user_text import inline, skeleton

ACTORS = {
    REFEREE.name: core.noun("referee|a"),
    OPERATOR.name: core.noun("operator|an"),
    APP.name: core.noun("app|an"),
    CLOCK.name: core.noun("clock|a"),
    BOT: core.noun("bot|a"),
}
"""Those who act at a table without a seat."""


def seat_name(seat: int) -> str:
    """What is stored for a seat that has no name of its own. People count from 1."""
    return f"Player {seat + 1}"


def shown_name(seat: int, name: str) -> str:
    """One name by itself, which may still look like another."""
    shown = inline(name)
    return shown if shown and shown != seat_name(seat) else numbered(seat)


def shown_names(seats: Sequence[Seat]) -> list[str]:
    """By seat. Those that could be taken for another, or for an official, get their number."""
    return list(_told_apart(language.get(), *[seat.name for seat in seats]))


@lru_cache(maxsize=4096)
def _told_apart(_language: str, *sent: str) -> tuple[str, ...]:
    plain = [shown_name(seat, name) for seat, name in enumerate(sent)]
    # Translators: how a sentence calls an official. A player of that name gets a number.
    reserved = [tr("nobody"), *(tr("{official:the}", official=one) for one in ACTORS.values())]
    names, unnumbered = list(plain), set(range(len(plain)))
    while True:
        looks = [skeleton(name) for name in (*names, *reserved)]
        counts = Counter(looks)
        # A numbered name may in turn look like what a third seat sent.
        if not (alike := {seat for seat in unnumbered if counts[looks[seat]] > 1}):
            return tuple(names)
        unnumbered -= alike
        for seat in alike:
            names[seat] = f"{plain[seat]} ({seat + 1})"
