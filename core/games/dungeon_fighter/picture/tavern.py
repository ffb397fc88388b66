"""The tavern, where the players choose their heroes."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseHero
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS, FighterPack, HeroSheet
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture import heroes
from dungeonlog.core.games.dungeon_fighter.picture.grounds import planks
from dungeonlog.core.games.dungeon_fighter.picture.palette import DICE, PARCHMENT, SAND
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import shrunk
from dungeonlog.core.games.dungeon_fighter.words.effects import effect_name, effect_words
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import (
    INK,
    WHITE,
    Action,
    Box,
    Scene,
    Shape,
    circle,
    keyed,
    pawn,
    rect,
    scaled,
)

_COLUMNS, _ACROSS, _DOWN, _MARGIN = 3, 136, 80, 6


def tavern_scene(pack: FighterPack, view: FighterView, actions: Sequence[Action]) -> Scene:
    sheets = [pack.hero[hero] for hero in pack.box[view.options.fire].heroes]
    height = ceil(len(sheets) / _COLUMNS) * _DOWN + 2 * _MARGIN
    frame = Box(0, 0, _COLUMNS * _ACROSS + 2 * _MARGIN, height)
    boxes = {
        sheet.id: Box(
            _MARGIN + n % _COLUMNS * _ACROSS, _MARGIN + n // _COLUMNS * _DOWN, _ACROSS, _DOWN
        )
        for n, sheet in enumerate(sheets)
    }
    shapes = [
        planks(frame.width, frame.height),
        *(_poster(sheet.id, sheet.name, _abilities(sheet), boxes[sheet.id]) for sheet in sheets),
    ]
    for seat, hero in enumerate(view.heroes):
        if hero.sheet and (box := boxes.get(hero.sheet.id)):
            shapes.append(
                keyed(f"seat-{seat}", [pawn(seat, 0, 0, 11)], box.x + 14, box.y + 14, "drop")
            )
    described = (
        f"{sheet.name} ({', '.join(effect_words(sheet.ability(colour)) for colour in COLOURS)})."
        for sheet in sheets
    )
    spots: dict[Action, Box] = {
        action: boxes[action.hero] for action in actions if isinstance(action, ChooseHero)
    }
    description = " ".join([tr("{title}:", title=tr("Heroes")), *described])
    return Scene(frame, shapes, description, spots, "tavern")


def _abilities(sheet: HeroSheet) -> tuple[str, ...]:
    return tuple(effect_name(sheet.ability(colour).effect) for colour in COLOURS)


@lru_cache(maxsize=128)
def _poster(hero: str, name: str, abilities: tuple[str, ...], box: Box) -> Shape:
    shapes = [
        rect(-66, -37, 132, 74, rx=5, fill=PARCHMENT, stroke=INK, stroke_width=1.5),
        rect(-62, -34, 124, 18, rx=4, fill=INK),
        shrunk(0, -25, name, 13, 120, fill=WHITE, font_weight="bold"),
        circle(-46, 11, 17, fill=SAND),
        scaled(heroes.face(hero), 0.56, -46, 11),
    ]
    for y, colour, ability in zip((-5, 10, 25), COLOURS, abilities, strict=True):
        shapes += [
            rect(-27, y - 3, 6, 6, rx=1.5, fill=DICE[colour]),
            shrunk(-19, y, ability, 10.5, 84, text_anchor="start"),
        ]
    return keyed(f"hero-{hero}", shapes, box.x + box.width / 2, box.y + box.height / 2)
