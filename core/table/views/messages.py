"""The messages of a game's stream: as they are sent, and as they were."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from dungeonlog.core.engine.viewers import Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.views.changes import share_a_commit
from dungeonlog.core.table.views.event_pictures import DeltaEncoder, EventPicture, draw_event
from dungeonlog.core.table.views.game import GameView, facts_of, show_logged, show_version


class StreamMessage(Struct, frozen=True):
    """An event, and the game just after it."""

    event: Shown
    """The event, as the caller may know it."""
    game: GameView
    """The caller's view just after it."""
    caught_up: bool
    """Whether no later event was stored when it was sent."""
    pictures: list[EventPicture] | UnsetType = UNSET
    """With `pictures=true`, the table after each fact that is not `minor`."""


class Extras(Struct, frozen=True):
    """What a reader asks to have in each message."""

    labels: bool = False
    frames: bool = False
    state: bool = True


def stream_message(
    history: History,
    version: int,
    viewer: Viewer,
    extras: Extras,
    pictures: DeltaEncoder | None = None,
) -> bytes:
    """It has pictures if it is given the stream's encoder of them."""
    game = show_version(history, version, viewer, labels=extras.labels, with_state=extras.state)
    event = show_logged(history, version, viewer, frames=extras.frames)
    message = StreamMessage(event, game, version == history.table.version)
    if pictures:
        is_whole = extras.labels and extras.state
        whole = game if is_whole else show_version(history, version, viewer, labels=True)
        drawn = draw_event(history, whole, facts_of(event))
        message = replace(message, pictures=list(map(pictures.encode, drawn)))
    return msgspec.json.encode(message)


def fixture_lines(
    history: History, later: Sequence[EventRecord], role: Role, extras: Extras
) -> Iterator[bytes]:
    """What a reader got who followed the game from its start. `history` has only its first event.

    Each message is made when the history ends with that event's commit, so none has hindsight.
    """
    sent = 0
    for record in (*later, None):
        latest = history.event(history.table.version)
        if record is None or not share_a_commit(latest, history.decode(record)):
            viewer = history.table.role_now(role).viewer
            for version in range(sent + 1, latest.version + 1):
                yield stream_message(history, version, viewer, extras) + b"\n"
            sent = latest.version
        history.extend([record] if record else [])
