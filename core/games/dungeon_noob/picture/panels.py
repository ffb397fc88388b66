"""What each guild holds, how the turn stands, and what there is to find."""

import re
from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_noob.view import NoobView
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.rules import Panel

_NO_BREAK = re.compile(r"(?<=\d,) (?=-?\d+\))| (?=\+\d)")
"""The space within a cell such as (3, 4), or a bonus such as Atk +1."""


def panels(view: NoobView, names: NoobNarrator) -> Iterator[Panel]:
    turn, pack = view.turn, names.pack
    for seat, guild in enumerate(view.guilds):
        said = (*standing.standing(pack, guild), *standing.holdings(pack, guild))
        yield Panel(names[seat], _lines(said), seat, active=turn is not None and turn.seat == seat)
    if turn and (so_far := _lines(standing.turn_so_far(view, pack, turn))):
        yield Panel(tr("This turn"), so_far)
    yield Panel(tr("In the dungeon"), _lines(standing.landmarks(view, pack)))


def _lines(said: Iterable[str]) -> list[str]:
    return [_NO_BREAK.sub("\N{NO-BREAK SPACE}", line) for line in said]
