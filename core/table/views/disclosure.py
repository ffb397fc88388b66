"""What an action gave away, worked out from its draws, its audiences and the views around it."""

from collections.abc import Iterator

from msgspec import Struct

from dungeonlog.core.engine.runtime.diffs import changes
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import ALL_SEEING, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Event, Played
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.views.game import show_facts, show_state


class Revelation(Struct, frozen=True):
    """Something that seats came to know: a fact's sentence, or that something hidden was seen."""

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
    hidden = [_hidden(before, Viewer(seat)) for seat in everyone]
    learners: dict[str, set[int]] = {}
    for seat in everyone:
        for path in _uncovered(hidden[seat], _hidden(after, Viewer(seat)), in_the_open):
            knowers = [one for one in everyone if path not in hidden[one]]
            learners.setdefault(_in_words(knowers, after), set()).add(seat)
    for what, seats in learners.items():
        yield Revelation(what, tuple(sorted(seats)))


def _in_words(knowers: list[int], table: Table) -> str:
    """A field's name means nothing to a player, but whose secret it was does."""
    if len(knowers) == 1:
        return tr("Something that only {name} could see.", name=table.names[knowers[0]])
    return tr("Something that was hidden.")


def _uncovered(
    before: dict[str, object], after: dict[str, object], count_changes: bool
) -> Iterator[str]:
    """The hidden fields that came into the open, or were changed in the open."""
    for path, value in before.items():
        if path not in after or (count_changes and after[path] != value):
            yield path


def _hidden(table: Table, viewer: Viewer) -> dict[str, object]:
    unseen = changes(show_state(table, viewer), show_state(table, ALL_SEEING))
    return {change.path: change.after for change in unseen}
