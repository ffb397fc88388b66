"""What the players agree on before the game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.content import MAX_TILES, NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import Plot
from dungeonlog.rules import Data, bad_option

Layout = Annotated[tuple[Plot, ...], Meta(min_length=2, max_length=MAX_TILES)]


class NoobOptions(Data, frozen=True):
    """The dungeon's shape (DN-2), who begins (DN-4), the variants, and a limit."""

    layout: Layout | None = None
    """The tiles' positions, the start tile first. By default chance grows a shape (DN-2)."""
    first_seat: Annotated[int, Meta(ge=0, le=3, extra_json_schema={"x-seat": True})] | None = None
    """The seat that begins. By default chance decides (DN-4)."""
    spend_keys: bool = False
    """Entering a door discards the key (DN-21)."""
    ties_lose: bool = False
    """A total equal to the resistance loses, except against Noob (DN-38)."""
    max_rounds: Annotated[int, Meta(ge=1, le=1000)] = 200
    """After this many rounds the game ends with no winner (DN-46)."""
    # Unset and not false, so that the options of older games encode, and hash, as they did.
    exact_moves: bool | UnsetType = UNSET
    """A die is walked in full, and a tile may be turned any way (DN-47, DN-48). Off if absent."""


def check_options(seats: int, options: NoobOptions, pack: NoobPack) -> None:
    if options.first_seat is not None and options.first_seat >= seats:
        raise bad_option("first_seat", f"Name a seat from 0 to {seats - 1}", rule="DN-4")
    if options.layout is not None:
        _check_layout(options.layout, len(pack.tiles))


def real_table(options: NoobOptions, pack: NoobPack) -> NoobOptions:
    """The players agree on the dungeon's shape (DN-1). Unless they say, it is rows of four."""
    rows = tuple(Plot(tile % 4, tile // 4) for tile in range(len(pack.tiles)))
    return replace(options, layout=options.layout or rows)


def _check_layout(layout: Layout, tiles: int) -> None:
    if len(layout) != tiles:
        why = f"Give one position for each of the pack's {tiles} tiles, not {len(layout)}"
        raise bad_option("layout", why, rule="DN-2")
    joined = [layout[0]]
    for plot in joined:
        joined += [near for near in plot.neighbours() if near in layout and near not in joined]
    for index, plot in enumerate(layout):
        if plot in layout[:index]:
            why = "Two tiles have this position; move one"
            raise bad_option(f"layout[{index}]", why, rule="DN-2")
        if plot not in joined:
            why = "No chain of shared edges joins this tile to the start tile; move it"
            raise bad_option(f"layout[{index}]", why, rule="DN-2")


def grow_layout(tiles: int, choose: Callable[[Sequence[Plot]], Plot]) -> Layout:
    """A shape in one piece, made by adding each tile against those already there."""
    layout = [Plot(0, 0)]
    while len(layout) < tiles:
        free = {near for plot in layout for near in plot.neighbours()}.difference(layout)
        layout.append(choose(sorted(free)))
    return tuple(layout)


def random_options(pack: NoobPack, seats: int, rng: Random) -> NoobOptions:
    return NoobOptions(
        layout=rng.choice((None, grow_layout(len(pack.tiles), rng.choice))),
        first_seat=rng.choice((None, *range(seats))),
        spend_keys=rng.choice((False, True)),
        ties_lose=rng.choice((False, True)),
        max_rounds=rng.choice((1, 10, 60, 200)),
        exact_moves=rng.random() < 1 / 3 or UNSET,
    )
