"""The main scene: the monster beside the target, over the dice that are left to throw."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeon_fighter.model.actions import Throw
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS
from dungeonlog.core.games.dungeon_fighter.model.throws import Die
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.monster_card import monster_card, required
from dungeonlog.core.games.dungeon_fighter.picture.target import target
from dungeonlog.core.games.dungeon_fighter.words import terms, wording
from dungeonlog.core.games.dungeon_fighter.words.entries import called
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.wording import boss_beaten
from dungeonlog.rules import (
    EDGE,
    FAINT,
    INK,
    WHITE,
    Action,
    Box,
    Scene,
    Shape,
    group,
    rect,
    scaled,
    text,
)

_FRAME = Box(0, 0, 440, 384)
_DICE: tuple[Die, ...] = (*COLOURS, "white", "fire")
_TRAY = rect(1, 316, 438, 67, rx=10, fill=WHITE, stroke=EDGE)


def fight_scene(view: FighterView, narrator: FighterNarrator, actions: Sequence[Action]) -> Scene:
    throws = [action for action in actions if isinstance(action, Throw)]
    dice = _DICE if view.options.fire else _DICE[:-1]
    width = 430 / len(dice)
    boxes = {die: Box(5 + n * width, 318, width, 63) for n, die in enumerate(dice)}
    offered = {throw.die for throw in throws}
    shapes = [
        *monster_card(narrator.pack, view),
        *target(narrator.pack, view.fight.tiles if view.fight else (), view.last_throw),
        _TRAY,
    ]
    for die, box in boxes.items():
        name = wording.white_count(view) if die == "white" else str(terms.DIE_COLOURS[die])
        shapes.append(_die(die, name, box, *_die_status(view, die, die in offered)))
    description = " ".join(f"{said.rstrip('.')}." for said in _sentences(view, narrator))
    return Scene(_FRAME, shapes, description, {throw: boxes[throw.die] for throw in throws})


def fight_legend(view: FighterView) -> dict[str, Shape]:
    fight, throw = view.fight, view.last_throw
    legend = {tr("Hole: a miss"): symbols.HOLE, tr("Bone: a miss"): symbols.BONE}
    if throw:
        legend[tr("Hit") if throw.hit else tr("Miss")] = symbols.HIT if throw.hit else symbols.MISS
        if throw.observation.face == "hero":
            legend[tr("Hero symbol")] = symbols.die(throw.die, "hero")
    if fight:
        legend |= {tr("Monster's life"): symbols.HEART, tr("Monster's damage"): symbols.SWORD}
        legend |= {tr("Gold"): symbols.COIN} if fight.monster.gold else {}
        legend |= {tr("Burn tokens"): symbols.FLAME} if fight.burn else {}
        legend |= {tr("Required style"): symbols.STYLE} if required(fight) else {}
        legend |= {
            tr("{tile} tile", tile=terms.TILES[tile]): symbols.TILES[tile] for tile in fight.tiles
        }
    return legend


def _die_status(view: FighterView, die: Die, offered: bool) -> tuple[bool, str]:
    """Whether a die is at hand, and the word that is written across it."""
    fight, decision = view.fight, view.decision
    awaited = decision is not None and decision.type == "report_throw"
    if awaited and fight and fight.throw and fight.throw.die == die:
        return True, tr("in hand")
    if die == "white":
        return view.treasury.white_dice > 0, ""
    if die == "fire":
        return offered, ""
    if fight is None or die in fight.dice:
        return True, ""
    return False, tr("banned") if fight.monster.specials.ban == die and not fight.song else tr(
        "used"
    )


@lru_cache(maxsize=128)
def _die(die: Die, name: str, box: Box, at_hand: bool, word: str) -> Shape:
    face = symbols.die(die, "blank" if word else "hero")
    shapes = [
        scaled(face if at_hand else symbols.NO_DIE, 1.5, 0, 23),
        text(0, 48, name, fill=INK if at_hand else FAINT),
    ]
    if word:
        shapes += [rect(-29, 15, 58, 16, rx=8, fill=symbols.SAND), text(0, 23, word, 12.5)]
    return group(shapes, box.x + box.width / 2, box.y)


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
