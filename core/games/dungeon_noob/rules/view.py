"""The table as one viewer sees it. Only the hands are hidden."""

from dungeonlog.core.games.dungeon_noob.model.floor_plan import Walker
from dungeonlog.core.games.dungeon_noob.model.state import Discovery, State
from dungeonlog.core.games.dungeon_noob.model.tiles import LEGEND
from dungeonlog.core.games.dungeon_noob.model.view import (
    DiscoveryView,
    FightView,
    GuildView,
    NoobView,
    TurnView,
)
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
    supply,
)
from dungeonlog.rules import Viewer

WORKED_OUT = (
    "/free_items",
    "/hearts_left",
    "/keys_left",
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
        hearts_left=supply.hearts_left(state),
        keys_left=supply.keys_left(state),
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
        [card for card in view.cards if card.id in guild.in_play],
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
