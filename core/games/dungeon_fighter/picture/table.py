"""The whole picture: caption, scenes, panels and legend."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture.dungeon import dungeon_legend, dungeon_scene
from dungeonlog.core.games.dungeon_fighter.picture.fight import fight_legend, fight_scene
from dungeonlog.core.games.dungeon_fighter.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.wording import awaited, boss_beaten, party_location
from dungeonlog.rules import Action, Picture


def picture(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> Picture:
    scenes, legend = [fight_scene(view, narrator, actions)], fight_legend(view)
    if view.maps:
        scenes.append(dungeon_scene(narrator.pack, view, actions))
        legend |= dungeon_legend(view)
    held = list(panels(view, narrator))
    return Picture(_caption(view, narrator), scenes, held, legend, at_hand(view, actions))


def _caption(view: FighterView, narrator: FighterNarrator) -> str:
    if view.decision is None:
        return (
            tr("The party has beaten the boss") if boss_beaten(view) else tr("The party has lost")
        )
    sentence = awaited(view, view.decision, narrator)
    return f"{party_location(view).words} {sentence}" if view.maps else sentence
