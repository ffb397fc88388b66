"""What each guild holds, how the turn stands, and what there is to find."""

import re
from collections.abc import Iterable, Iterator

from dungeonlog.core.games.dungeon_noob import wording
from dungeonlog.core.games.dungeon_noob.view import NoobView
from dungeonlog.rules import Names, Panel, capitalised

_NO_BREAK = re.compile(r"(?<=\d,) (?=-?\d+\))| (?=\+\d)")
"""The space within a cell such as (3, 4), or a bonus such as Atk +1."""


def panels(view: NoobView, names: Names) -> Iterator[Panel]:
    turn = view.turn
    for seat, guild in enumerate(view.guilds):
        said = (*wording.standing(view, guild), *wording.holdings(view, guild))
        yield Panel(names[seat], _lines(said), seat, active=turn is not None and turn.seat == seat)
    if turn and (so_far := _lines(wording.turn_so_far(view, turn))):
        yield Panel("This turn", so_far)
    yield Panel("In the dungeon", _lines(wording.landmarks(view)))


def _lines(said: Iterable[str]) -> list[str]:
    return [_NO_BREAK.sub("\N{NO-BREAK SPACE}", capitalised(line)) for line in said]
