"""The table as one viewer sees it. Only the hands are hidden."""

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.content import Card, Power
from dungeonlog.core.games.dungeon_noob.floor_plan import Walker
from dungeonlog.core.games.dungeon_noob.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.rules import (
    bonuses,
    chests,
    dice,
    dungeon,
    fights,
    hearts,
    moving,
    reach,
    stopping,
)
from dungeonlog.core.games.dungeon_noob.state import Chest, Discovery, Phase, State
from dungeonlog.core.games.dungeon_noob.tiles import (
    LEGEND,
    Colour,
    Legend,
    PlacedMonster,
    PlacedTile,
)
from dungeonlog.rules import Pile, Viewer


class GuildView(Struct, frozen=True, gc=False):
    """A seat's guild. `hand` is null for the others, and `at` once it has resigned."""

    hero: str | None
    at: Cell | None
    hearts: int
    heart_price: int
    keys: tuple[Colour, ...]
    opened_doors: tuple[Cell, ...]
    items: Pile
    in_play: Pile
    hand: Pile | None
    hand_size: int
    has_thief: bool
    searched_chests: tuple[Cell, ...]
    resigned: bool


class FightView(Struct, frozen=True, gc=False):
    """The fight under way, and the total with which it would be settled now."""

    monster: PlacedMonster
    total: int


class DiscoveryView(Struct, frozen=True, gc=False):
    """The revealed tile in each rotation that is offered, and where the hero will step onto it."""

    entrance: Cell
    placements: tuple[PlacedTile, ...]


class TurnView(Struct, frozen=True, gc=False):
    """The turn: the dice as they fell (null until rolled), what is left to spend, the bonuses."""

    seat: int
    phase: Phase
    green: int | None
    black: int | None
    red: int | None
    green_left: int
    black_left: int
    mov_left: int
    steps_left: int
    black_kept: int
    rerolls_left: int
    ap: int
    atk: int
    cards_due: int
    played: Pile
    took_a_step: bool
    bought_heart: bool
    discovery: DiscoveryView | None
    fight: FightView | None


class NoobView(Struct, frozen=True, gc=False):
    """The table. `turn` is null once the game is over; `heroes`, `items`, `cards` explain ids."""

    options: NoobOptions
    round: int
    first_seat: int
    turn: TurnView | None
    guilds: tuple[GuildView, ...]
    tiles: tuple[PlacedTile, ...]
    legend: Legend
    face_down: tuple[Plot, ...]
    chests: tuple[Chest, ...]
    free_items: Pile
    deck_size: int
    discards: Pile
    heroes: tuple[Power, ...]
    items: tuple[Power, ...]
    cards: tuple[Card, ...]


WORKED_OUT = (
    "/free_items",
    "/guilds/*/heart_price",
    *(f"/turn/{name}" for name in ("mov_left", "steps_left", "black_kept", "rerolls_left")),
    *(f"/turn/{name}" for name in ("ap", "atk", "cards_due", "discovery", "fight")),
)


def view(state: State, viewer: Viewer) -> NoobView:
    return NoobView(
        options=state.options,
        round=state.round,
        first_seat=state.first_seat,
        turn=None if state.result else _turn(state),
        guilds=tuple([_guild(state, seat, viewer) for seat in range(len(state.guilds))]),
        tiles=state.tiles,
        legend=LEGEND,
        face_down=state.face_down,
        chests=state.chests,
        free_items=stopping.free_items(state),
        deck_size=len(state.deck),
        discards=state.discards,
        heroes=state.pack.heroes,
        items=state.pack.items,
        cards=state.pack.cards,
    )


def walker_in(view: NoobView, seat: int) -> Walker:
    """A guild's hero, for those who have only the view."""
    guild = view.guilds[seat]
    assert guild.at, "a guild that has resigned has no pawn"
    return reach.walker_with(
        guild.at,
        guild.keys,
        guild.opened_doors,
        tuple([other.at for other in view.guilds if other is not guild and other.at]),
        purple_key=any(c.effect == "purple_key" for c in view.cards if c.id in guild.in_play),
        spend_keys=view.options.spend_keys,
    )


def _guild(state: State, seat: int, viewer: Viewer) -> GuildView:
    guild = state.guilds[seat]
    return GuildView(
        hero=guild.hero,
        at=None if guild.resigned else guild.at,
        hearts=guild.hearts,
        heart_price=hearts.heart_price(guild),
        keys=guild.keys,
        opened_doors=guild.opened_doors,
        items=guild.items,
        in_play=guild.in_play,
        hand=guild.hand if viewer.sees(seat) else None,
        hand_size=len(guild.hand),
        has_thief=state.thief == seat,
        searched_chests=guild.searched_chests,
        resigned=guild.resigned,
    )


def _discovery(state: State, found: Discovery) -> DiscoveryView:
    plot, offered = found.entrance.plot, moving.rotations(state)
    placements = [dungeon.as_placed(state, found.tile, plot, rotation) for rotation in offered]
    return DiscoveryView(found.entrance, tuple(placements))


def _turn(state: State) -> TurnView:
    turn = state.turn
    discovery = fight = None
    if turn.discovery:
        discovery = _discovery(state, turn.discovery)
    if turn.phase == "fighting":
        fight = FightView(fights.foe(state), fights.total(state))
    return TurnView(
        seat=turn.seat,
        phase=turn.phase,
        green=turn.green or None,
        black=turn.black or None,
        red=turn.red or None,
        green_left=turn.green_left,
        black_left=turn.black_left,
        mov_left=dice.mov_left(state),
        steps_left=dice.steps_left(state) if turn.phase in ("moving", "placing") else 0,
        black_kept=dice.black_kept(turn),
        rerolls_left=dice.rerolls_left(state),
        ap=0 if turn.bought_heart else bonuses.total(state, "ap"),
        atk=bonuses.total(state, "atk"),
        cards_due=chests.cards_due(state),
        played=turn.played,
        took_a_step=turn.took_a_step,
        bought_heart=turn.bought_heart,
        discovery=discovery,
        fight=fight,
    )
