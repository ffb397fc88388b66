"""The whole picture: caption, scenes, panels and legend."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.location import boss_beaten, party_location
from dungeonlog.core.games.dungeon_fighter.picture.dungeon import dungeon_legend, dungeon_scene
from dungeonlog.core.games.dungeon_fighter.picture.fight import fight_legend, fight_scene
from dungeonlog.core.games.dungeon_fighter.picture.panels import panels
from dungeonlog.core.games.dungeon_fighter.view import FighterView
from dungeonlog.rules import Action, Names, Picture


def picture(view: FighterView, names: Names, actions: Sequence[Action]) -> Picture:
    scenes, legend = [fight_scene(view, names, actions)], fight_legend(view)
    if view.maps:
        scenes.append(dungeon_scene(view, actions))
        legend |= dungeon_legend(view)
    return Picture(_caption(view, names), scenes, panels(view, names), legend)


def _caption(view: FighterView, names: Names) -> str:
    if view.decision is None:
        return "The party has beaten the boss" if boss_beaten(view) else "The party has lost"
    player = view.heroes[view.decision.seat].player
    awaited = f"{names[view.decision.seat if player is None else player]} to {view.decision.prompt}"
    return f"{party_location(view).words}: {awaited}" if view.maps else awaited
