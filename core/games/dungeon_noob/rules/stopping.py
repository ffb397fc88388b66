"""Where the movement ends: DN-27 to DN-29, and DN-35."""

from dungeonlog.core.games.dungeon_noob.facts.movement import MovementEnded
from dungeonlog.core.games.dungeon_noob.facts.supply import KeyMissed
from dungeonlog.core.games.dungeon_noob.facts.treasure import ItemTaken, KeyTaken, ThiefFreed
from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import CHEST, ITEM, JAIL, KEY, MONSTERS
from dungeonlog.core.games.dungeon_noob.rules import chests, dungeon, fights, supply
from dungeonlog.rules import Play


def stop(play: Play[State]) -> None:
    state = play.state
    if state.turn.took_a_step:
        end_movement(play, "DN-7")
    else:
        play.emit(MovementEnded("DN-27", state.turn.seat, state.guild.at, rested=True))


def end_movement(play: Play[State], rule: str) -> None:
    state = play.state
    seat, guild = state.turn.seat, state.guild
    play.emit(MovementEnded(rule, seat, guild.at, rested=False))
    tile, feature = dungeon.tile_under(state, guild.at), dungeon.square_at(state, guild.at).feature
    if feature in MONSTERS:
        fights.begin(play)
    elif feature == KEY and tile.key and tile.key not in guild.keys:
        if supply.has_key(state, tile.key):
            play.emit(KeyTaken("DN-28", seat, tile.key))
        else:
            play.emit(KeyMissed("DN-50", seat, tile.key))
    elif feature == ITEM and tile.item and tile.item in free_items(state):
        play.emit(ItemTaken("DN-28", seat, tile.item, state.pack.item[tile.item].name))
    elif feature == CHEST and guild.at not in guild.searched_chests:
        chests.search(play)
    elif feature == JAIL and state.thief is None:
        play.emit(ThiefFreed("DN-35", seat))


def free_items(state: State) -> tuple[str, ...]:
    held = {item for guild in state.guilds for item in guild.items}
    return tuple([item for item in state.pack.item if item not in held])
