"""The whole picture: caption, scenes, panels and legend."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture.dungeon import dungeon_legend, dungeon_scene
from dungeonlog.core.games.dungeon_fighter.picture.fight import fight_legend, fight_scene
from dungeonlog.core.games.dungeon_fighter.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeon_fighter.picture.stall import stall_scene
from dungeonlog.core.games.dungeon_fighter.picture.tavern import tavern_scene
from dungeonlog.core.games.dungeon_fighter.words import wording
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.rules import Action, Picture, Scene, Shape


def picture(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> Picture:
    """The scene where things are happening comes last, as a phone shows that one largest."""
    party = wording.party_location(view) if view.maps else None
    scenes: list[Scene] = []
    legend: dict[str, Shape] = {}
    if party:
        scenes.append(dungeon_scene(narrator.pack, view, party, actions))
        legend |= dungeon_legend(view, party)
    if party and any(hero.sheet is None for hero in view.heroes):
        scenes.append(tavern_scene(narrator.pack, view, actions))
    elif stall := stall_scene(narrator.pack, view, actions):
        scenes.append(stall)
    else:
        is_fighting = view.fight is not None or wording.boss_beaten(view)
        scenes.insert(len(scenes) if is_fighting else 0, fight_scene(view, narrator, actions))
        legend |= fight_legend(view)
    caption, held = _caption(view, party, narrator), list(panels(view, narrator))
    return Picture(caption, scenes, held, legend, at_hand(view, narrator, actions))


def _caption(view: FighterView, party: wording.Location | None, narrator: FighterNarrator) -> str:
    if view.decision is None:
        return (
            tr("The party has beaten the boss")
            if wording.boss_beaten(view)
            else tr("The party has lost")
        )
    sentence = wording.awaited(view.decision, narrator)
    return f"{party.words} {sentence}" if party else sentence
