"""What an action gave away, worked out from its draws, its audiences and the views around it."""

import re
from collections.abc import Iterator

from msgspec import Struct

from dungeonlog.core.engine.runtime.changes import changes
from dungeonlog.core.engine.viewers import ALL_SEEING, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Event, Played
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import show_facts, show_state


class Revelation(Struct, frozen=True):
    """Something that seats came to know: a fact's sentence, or a hidden field of the state."""

    what: str
    to: tuple[int, ...]


def is_harmless(history: History, event: Event) -> bool:
    """Whether taking the action back can teach its player nothing, and wrong nobody."""
    return (
        isinstance(event, Played)
        and not (event.draws or event.action.attested or event.action.secret)
        and not any(revelations(history, event, ALL_SEEING))
    )


def revelations(history: History, event: Event, viewer: Viewer) -> Iterator[Revelation]:
    """In words that this viewer may read."""
    if not isinstance(event, Decided):
        return
    before, after = history.at(event.version - 1), history.at(event.version)
    everyone = tuple(range(len(after.seats)))
    for fact, shown in show_facts(history, event, after, viewer):
        if event.draws or fact.seen_by is not None:
            yield Revelation(str(shown["text"]), everyone if fact.seen_by is None else fact.seen_by)
    # Whether a hidden field changed must not depend on a hidden value, or saying so would leak it.
    in_the_open = not event.draws and not (isinstance(event, Played) and event.action.secret)
    learners: dict[str, list[int]] = {}
    for seat in everyone:
        for path in _uncovered(before, after, Viewer(seat), in_the_open):
            learners.setdefault(path, []).append(seat)
    for path, seats in learners.items():
        yield Revelation(f"Something of the hidden {_in_words(path)}.", tuple(seats))


def _in_words(path: str) -> str:
    """`/players/0/last_pick` as "last pick (players 0)"."""
    *within, field = re.split(r"/(?!\d)", path.removeprefix("/").replace("_", " "))
    words = f"{field} ({', '.join(within)})" if within else field
    return words.replace("/", " ")


def _uncovered(before: Table, after: Table, viewer: Viewer, count_changes: bool) -> Iterator[str]:
    """The fields hidden from the viewer that came into the open, or were changed in the open."""
    still_hidden = _hidden(after, viewer)
    for path, value in _hidden(before, viewer).items():
        if path not in still_hidden or (count_changes and still_hidden[path] != value):
            yield path


def _hidden(table: Table, viewer: Viewer) -> dict[str, object]:
    unseen = changes(show_state(table, viewer), show_state(table, ALL_SEEING))
    return {change.path: change.after for change in unseen}
