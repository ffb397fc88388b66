"""Setting the table for a test.

The tiles lie in a row. The start tile is at x = -5 to -1, so that the cells of the next tile have
the coordinates that it is printed with. Seat 0 is to play; the others wait on the start stone.
"""

import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.piles import minus
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.games.dungeon_noob.model.actions import EndTurn, Move, Roll, Stop
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.model.state import Turn
from dungeonlog.core.games.dungeon_noob.rules import dungeon
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.support.scene import Scene, Script

PACK = RULESET.packs["dungeon-noob-1"]
STONE = (-3, 2)


class Table(Scene):
    """A scene that checks the invariants after each action."""

    def play(self, action, /, **draws):
        super().play(action, **draws)
        assert list(RULESET.broken_invariants(self.state)) == []
        return self

    def roll(self, green, black):
        return self.play(Roll(), green=green, black=black)

    def move(self, x, y, **draws):
        return self.play(Move(Cell(x, y)), **draws)

    def stop(self, **draws):
        return self.play(Stop(), **draws)

    def rest(self):
        """A whole turn in which nothing is done."""
        return self.roll(1, 1).stop().play(EndTurn())

    def next_round(self):
        """End seat 0's turn, and let the others rest."""
        self.play(EndTurn())
        while self.to_act != (0,):
            self.rest()
        return self

    def change(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def offers(self, x, y):
        return Move(Cell(x, y)) in self.actions()

    def refuses_move(self, x, y):
        return self.refuses(Move(Cell(x, y)))

    @property
    def guild(self):
        return self.view(0).guilds[0]

    @property
    def turn(self):
        return self.view().turn


def row_of(tiles):
    return tuple(Plot(x - 1, 0) for x in range(tiles))


def new_game(seats=2, pack=PACK, **options):
    """The box, opened and not yet set up."""
    runner.check_setup(RULESET, seats, NoobOptions(**options), pack)
    return Table(RULESET, RULESET.initial(seats, NoobOptions(**options), pack), seats)


def given(*face_up, others=({},), pack=PACK, options=None, **guild):
    """Seat 0's first turn. The keywords, and each of `others`, say what a guild is and holds."""
    layout = row_of(len(pack.tiles))
    table = new_game(1 + len(others), pack, layout=layout, first_seat=0, **options or {}).start()
    play = Play(table.state, Script({}))
    for tile, plot in zip(face_up, layout[1:], strict=False):
        dungeon.lay(play, "DN-24", dungeon.as_placed(play.state, tile, plot, 0))
    state = replace(play.state, unseen_tiles=minus(play.state.unseen_tiles, *face_up))
    for seat, holds in enumerate((guild, *others)):
        state = _with_guild(state, seat, **holds)
    table.state = replace(state, round=1, turn=Turn(0, "rolling"))
    return table


def _with_guild(state, seat, hero="dwarf", at=STONE, hand=(), in_play=(), thief=False, **rest):
    deck = minus(state.deck, *hand, *in_play)
    state = replace(state, deck=deck, thief=seat if thief else state.thief)
    return state.with_guild(seat, hero=hero, at=Cell(*at), hand=hand, in_play=in_play, **rest)


def written_pack():
    """The first pack as its author would edit it."""
    return msgspec.json.decode(msgspec.json.encode(PACK))


def pack_with(**additions):
    """The first pack with more tiles, cards, monsters and so on."""
    pack = written_pack()
    for part, more in additions.items():
        pack[part] += more
    return msgspec.convert(pack, NoobPack)


def room(*rows):
    """The first pack, with one more tile called `room`."""
    return pack_with(tiles=[{"id": "room", "name": "room", "rows": rows}])
