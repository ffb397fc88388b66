"""The messages of a game's stream: as they are sent, and as they were."""

from collections.abc import Hashable, Iterator, Sequence

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.structs import replace

from dungeonlog.core.engine.viewers import Shown, Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.views.changes import share_a_commit
from dungeonlog.core.table.views.event_pictures import (
    EventPicture,
    EventPictures,
    Lines,
    delta_encoded,
)
from dungeonlog.core.table.views.game import (
    GameView,
    facts_of,
    is_alike_for_all,
    show_logged,
    show_version,
)


class Extras(Struct, frozen=True):
    """What a reader asks to have in each message."""

    labels: bool = False
    frames: bool = False
    state: bool = True
    pictures: bool = False


class _Message(Struct, frozen=True):
    event: Raw
    game: GameView
    caught_up: bool
    pictures: list[EventPicture] | UnsetType = UNSET


class Sent(Struct, frozen=True):
    """A message as JSON, and the picture that its stream then has."""

    json: bytes
    picture: Lines = ()


class Messages:
    """Those of one version in one language, while the log stands as it does.

    What several readers have in common is made once.
    """

    def __init__(self, version: int) -> None:
        self._version = version
        self._events: dict[Hashable, tuple[Shown, Raw]] = {}
        self._pictures = EventPictures()
        # Each holds the picture that it follows, so that no other can come to have that id.
        self._sent: dict[tuple[Viewer, Extras, int], tuple[Sent, Lines]] = {}

    def to(self, viewer: Viewer, history: History, extras: Extras, picture: Lines = ()) -> Sent:
        """`picture` is the last that the reader's stream was sent."""
        key = viewer, extras, id(picture)
        if key not in self._sent:
            self._sent[key] = self._make(viewer, history, extras, picture), picture
        return self._sent[key][0]

    def _make(self, viewer: Viewer, history: History, extras: Extras, picture: Lines) -> Sent:
        version = self._version
        game = show_version(history, version, viewer, labels=extras.labels, with_state=extras.state)
        event, encoded = self._event(history, game.viewer, extras.frames)
        message = _Message(encoded, game, version == history.table.version)
        if not extras.pictures:
            return Sent(msgspec.json.encode(message))
        if not (extras.labels and extras.state):
            game = show_version(history, version, viewer, labels=True)
        drawn = self._pictures.draw(history, game, facts_of(event))
        pictures = delta_encoded(drawn, picture)
        return Sent(msgspec.json.encode(replace(message, pictures=pictures)), drawn[-1].lines)

    def _event(self, history: History, viewer: Viewer, frames: bool) -> tuple[Shown, Raw]:
        is_own = frames or not is_alike_for_all(history, self._version, viewer)
        key = (viewer, frames) if is_own else None
        if key not in self._events:
            shown = show_logged(history, self._version, viewer, frames=frames)
            self._events[key] = shown, Raw(msgspec.json.encode(shown))
        return self._events[key]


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
                yield Messages(version).to(viewer, history, extras).json + b"\n"
            sent = latest.version
        history.extend([record] if record else [])
