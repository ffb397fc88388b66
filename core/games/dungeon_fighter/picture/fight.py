"""The fight: the monster beside the target, over the dice left to throw and the heroes' lives."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_fighter.model.actions import ReportThrow, Throw
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS
from dungeonlog.core.games.dungeon_fighter.model.throws import Die
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, FightView
from dungeonlog.core.games.dungeon_fighter.picture import heroes, symbols
from dungeonlog.core.games.dungeon_fighter.picture.grounds import stone_wall
from dungeonlog.core.games.dungeon_fighter.picture.monster_card import monster_card, required
from dungeonlog.core.games.dungeon_fighter.picture.outlines import inked
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    NIGHT,
    PARCHMENT,
    PINE,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.core.games.dungeon_fighter.picture.target import target
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import shrunk
from dungeonlog.core.games.dungeon_fighter.words import terms, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.wording import boss_beaten
from dungeonlog.rules import (
    Action,
    Box,
    Scene,
    Shape,
    capitalised,
    circle,
    group,
    keyed,
    path,
    rect,
    scaled,
)

_FRAME = Box(0, 0, 400, 330)
_DICE: tuple[Die, ...] = (*COLOURS, "white", "fire")
_BOXES = {
    fire: {
        die: Box(8 + n * 200 / len(dice), 235, 200 / len(dice), 63) for n, die in enumerate(dice)
    }
    for fire, dice in ((False, _DICE[:-1]), (True, _DICE))
}
_ROOM = group(
    [
        stone_wall(_FRAME.width, _FRAME.height),
        circle(180, 23, 19, fill=YELLOW, fill_opacity=0.15),
        inked(path("M175 30h10l-3 20h-4z", fill=WOOD), width=1.5),
        scaled(symbols.FLAME, 1.1, 180, 20),
        rect(7, 240, 202, 53, rx=6, fill=TIMBER, stroke=WOOD, stroke_width=2),
    ]
)


def fight_scene(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> Scene:
    throws = [action for action in actions if isinstance(action, Throw)]
    boxes, offered = _BOXES[view.options.fire], {throw.die for throw in throws}
    in_hand = _in_hand(view, view.fight, actions) if view.fight else None
    shapes = [
        _ROOM,
        *monster_card(narrator.pack, view),
        *target(view.last_throw, view.fight.tiles if view.fight else (), narrator.pack),
        *heroes.lives(view, _FRAME.width / 2, 311),
    ]
    for die, box in boxes.items():
        name = wording.white_count(view) if die == "white" else str(terms.DIE_COLOURS[die])
        status = (True, tr("in hand")) if die == in_hand else _status(view, die, die in offered)
        shapes.append(_die(die, name, box, *status))
    description = " ".join([f"{said.rstrip('.')}." for said in _sentences(view, narrator)])
    return Scene(
        _FRAME, shapes, description, {throw: boxes[throw.die] for throw in throws}, "fight"
    )


def fight_legend(view: FighterView) -> dict[str, Shape]:
    fight, throw = view.fight, view.last_throw
    legend = {tr("Hole: a miss"): symbols.HOLE, tr("Bone: a miss"): symbols.BONE}
    if throw:
        legend[tr("Hit") if throw.hit else tr("Miss")] = symbols.HIT if throw.hit else symbols.MISS
        if throw.observation.face == "hero":
            legend[tr("Hero symbol")] = symbols.die(throw.die, "hero")
    legend[tr("Life")] = symbols.HEART
    if not all(hero.life for hero in view.heroes):
        legend[capitalised(tr("fainted"))] = symbols.SKULL
    if fight:
        legend[tr("Monster's damage")] = symbols.SWORD
        if fight.monster.gold:
            legend[tr("Gold")] = symbols.COIN
        if fight.burn or any(hero.burn for hero in view.heroes):
            legend[tr("Burn tokens")] = symbols.FLAME
        if required(fight):
            legend[tr("Required style")] = symbols.STYLE
        for tile in fight.tiles:
            legend[tr("{tile} tile", tile=terms.TILES[tile])] = symbols.TILES[tile]
    return legend


def _in_hand(view: FighterView, fight: FightView, actions: Sequence[Action]) -> Die | None:
    """In the middle of an event the view's decision is an old one, so it cannot tell."""
    if fight.throw is None:
        return None
    last = view.last_throw
    has_landed = last is not None and (last.seat, last.die) == (fight.active, fight.throw.die)
    is_asked = any(isinstance(action, ReportThrow) for action in actions)
    return fight.throw.die if is_asked or not has_landed else None


def _status(view: FighterView, die: Die, offered: bool) -> tuple[bool, str]:
    """Whether a die is in the tray, and the word that is written across it."""
    fight = view.fight
    if die == "white":
        return view.treasury.white_dice > 0, ""
    if die == "fire":
        return offered, ""
    if fight is None or die in fight.dice:
        return True, ""
    is_banned = fight.monster.specials.ban == die and not fight.song
    return False, tr("banned") if is_banned else tr("used")


@lru_cache(maxsize=256)
def _die(die: Die, name: str, box: Box, is_there: bool, word: str) -> Shape:
    face = symbols.die(die, "blank" if word else "hero")
    shapes = [
        scaled(face if is_there else symbols.NO_DIE, 1.4, 0, -7),
        shrunk(0, 16, name, 10.5, box.width + 6, fill=PARCHMENT if is_there else PINE),
    ]
    if word:
        shapes += [
            rect(-box.width / 2, -14, box.width, 14, rx=5, fill=NIGHT),
            shrunk(0, -7, word, 10, box.width + 8, fill=PARCHMENT),
        ]
    return keyed(f"die-{die}", shapes, box.x + box.width / 2, box.y + box.height / 2)


def _sentences(view: FighterView, narrator: FighterNarrator) -> Iterator[str]:
    if fight := view.fight:
        yield wording.monster_fought(narrator.pack, fight)
        yield from wording.in_force(fight, narrator)
        yield wording.dice_left(view, fight)
        yield from wording.how_to_throw(narrator.pack, fight)
    elif view.boss and boss_beaten(view):
        yield tr("{monster:The} is beaten.", monster=called(view.boss))
    else:
        yield tr("No monster faces the party")
    yield wording.last_throw(view.last_throw, narrator) if view.last_throw else tr("No throw yet")
