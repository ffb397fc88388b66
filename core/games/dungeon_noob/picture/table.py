"""The whole picture: the board, the dice or a choice below it, the panels and the legend."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_noob.model.actions import Move
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.view import NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.picture.choices import first_heroes, placements
from dungeonlog.core.games.dungeon_noob.picture.dice_tray import tray
from dungeonlog.core.games.dungeon_noob.picture.dungeon import dungeon, ways_in
from dungeonlog.core.games.dungeon_noob.picture.heroes import bonus_of, hero
from dungeonlog.core.games.dungeon_noob.picture.legend import legend
from dungeonlog.core.games.dungeon_noob.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeon_noob.picture.rooms import Treasure, treasure_in
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator
from dungeonlog.rules import Action, Picture, Scene


def picture(view: NoobView, narrator: NoobNarrator, actions: Sequence[Action]) -> Picture:
    pack, treasure = narrator.pack, treasure_in(view)
    scenes = [dungeon(view, pack, treasure, actions)]
    if view.turn:
        scenes.append(_below(view, pack, view.turn, treasure, actions))
    can_walk, can_explore = Move in map(type, actions), bool(ways_in(view, actions))
    return Picture(
        standing.headline(view, narrator),
        scenes,
        list(panels(view, narrator)),
        legend(view, treasure, can_walk=can_walk, can_explore=can_explore),
        at_hand(view) if actions else (),
    )


def _below(
    view: NoobView, pack: NoobPack, turn: TurnView, treasure: Treasure, actions: Sequence[Action]
) -> Scene:
    """A phone has room for only one scene besides the board."""
    if turn.phase == "choosing":
        return first_heroes(pack, turn.seat, actions)
    guild = view.guilds[turn.seat]
    to_play = hero(turn.seat, bonus_of(pack, guild), guild.hearts > 0)
    if turn.discovery:
        return placements(turn.discovery, to_play, treasure, pack, actions)
    return tray(view, pack, turn, to_play, actions)
