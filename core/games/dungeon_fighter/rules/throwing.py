"""The dice, and their throw: DF-34, DF-47, DF-50, DF-106, DF-107, DF-111 and DF-121."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import ClassVar

from msgspec.structs import asdict, replace

from dungeonlog.core.games.dungeon_fighter.facts.turns import ThrowDeclared, ThrowObserved
from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.actions import ReportThrow, Throw
from dungeonlog.core.games.dungeon_fighter.model.content import COLOURS, Colour
from dungeonlog.core.games.dungeon_fighter.model.state import Declared, State
from dungeonlog.core.games.dungeon_fighter.rules import (
    effects,
    equipment,
    hits,
    life,
    throw_resolution,
    treasury,
)
from dungeonlog.core.games.dungeon_fighter.rules.simulated import simulate, uniform
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Pile, Refusal, distinct, illegal, selections


def available_colours(state: State) -> list[Colour]:
    """Those that are neither used nor banned."""
    used, banned = state.combat.used, state.specials.ban
    return [c for c in COLOURS if c not in used and c != banned]


def throwable(state: State, seat: int, available: Sequence[Colour]) -> list[throws.Die]:
    if state.fire_die_is_due:
        return ["fire"]
    dice: list[throws.Die] = [*available]
    if not dice and state.treasury.white_dice:
        dice.append("white")
    if effects.playable(state, seat, "throw"):
        dice.append("fire")
    return dice


def possible_throws(state: State, seat: int, dice: Sequence[throws.Die]) -> Sequence[Throw]:
    weapons = [
        card for card in state.heroes[seat].equipment if state.pack.card[card].kind == "weapon"
    ]
    tiles = state.combat.tiles if state.options.mode == "simulated" else ()
    return _throws(tuple(dice), tuple(weapons), tiles)


@lru_cache(maxsize=1_024)
def _throws(
    kinds: tuple[throws.Die, ...], weapons: Pile, tiles: tuple[throws.Tile, ...]
) -> Sequence[Throw]:
    return tuple(Throw(*choice) for choice in product(kinds, selections(weapons), (None, *tiles)))


def declare(play: FighterPlay, seat: int, throw: Throw) -> None:
    if throw.die == "white":
        treasury.change(play, "DF-48", "white_dice", -1)
    elif throw.die == "fire" and not play.state.fire_die_is_due:
        equipment.discard(play, "DF-107", seat, effects.playable(play.state, seat, "throw")[0])
    styles = hits.required_styles(play.state, throw.weapons)
    play.emit(ThrowDeclared("DF-34", seat, Declared(throw.die, throw.weapons, throw.aim, styles)))
    play.then(Fly(seat))


class ThrowFireDie(Task, frozen=True, tag="throw_fire_die"):
    """An ability has called for the fire die, which is thrown with the same weapons and aim."""

    def run(self, play: FighterPlay) -> None:
        if play.state.heroes[self.seat].conscious:
            throw = replace(hits.declared(play.state), die="fire")
            play.emit(ThrowDeclared("DF-134", self.seat, throw))
            play.then(Fly(self.seat))


class Fly(Task, frozen=True, tag="fly"):
    """The declared die is thrown, or thrown again."""

    def run(self, play: FighterPlay) -> None:
        state, throw = play.state, hits.declared(play.state)
        if not state.heroes[self.seat].conscious:
            return
        if state.options.mode == "reported":
            play.then(TellThrow(self.seat))
            return
        styles = [state.pack.style[style] for style in throw.styles]
        skill = state.options.skill_of(self.seat)
        faces, tiles = state.pack.faces[throw.die], state.combat.tiles
        seen = simulate(uniform(play), throw.die, faces, skill, styles, tiles, throw.aim)
        _observe(play, "DF-122", self.seat, throw.die, seen)


@cache
def _plain_reports(faces: tuple[throws.Face, ...]) -> Sequence[ReportThrow]:
    return tuple(
        ReportThrow(True, zone, throws.plain_contact(zone), face)
        for zone in throws.ZONES
        for face in distinct(faces)
    )


class TellThrow(Choice[ReportThrow], frozen=True, tag="report_throw"):
    """A player throws a real die, and reports how it fell."""

    rule: ClassVar[str] = "DF-121"
    allows_healing: ClassVar[bool] = False

    def offers(self, state: State) -> Sequence[ReportThrow]:
        return _plain_reports(state.pack.faces[hits.declared(state).die])

    def objection(self, state: State, action: Action) -> Refusal | None:
        if not isinstance(action, ReportThrow):
            return super().objection(state, action)
        if why := _impossibility(state, hits.declared(state), action):
            return illegal(
                "DF-121",
                tr("That throw is impossible. {sentence} Correct the report.", sentence=why),
            )
        return None

    def answer(self, play: FighterPlay, action: ReportThrow) -> None:
        die = hits.declared(play.state).die
        _observe(play, "DF-121", self.seat, die, throws.Observation(**asdict(action)))


def _observe(
    play: FighterPlay, rule: str, seat: int, die: throws.Die, seen: throws.Observation
) -> None:
    state, attested = play.state, play.state.options.mode == "reported"
    play.emit(ThrowObserved(rule, seat, die, seen, hits.is_hit(state, seen), attested))
    if seen.wall_touched:
        life.hurt(play, "DF-111", seat, 1, "wall_of_fire")
    play.then(throw_resolution.ChooseResolution(seat))


def _impossibility(state: State, throw: Declared, report: ReportThrow) -> str | None:
    """What makes a reported throw impossible (DF-121)."""
    tiles: list[throws.Tile] = [
        "explosion" if zone == "explosion" else "fireball" for zone in report.tiles
    ]
    if report.face not in state.pack.faces[throw.die]:
        return tr(
            "{die:The} has no such face: {face}.",
            die=terms.DICE[throw.die],
            face=terms.face_words(report.face),
        )
    if absent := [tile for tile in tiles if tile not in state.combat.tiles]:
        return tr("{tile:The} is not on the target.", tile=terms.TILES[absent[0]])
    if len(set(tiles)) < len(tiles):
        return tr("A die rests on each tile once, and in one zone of the Fireball.")
    if report.contact == "tile" and not tiles:
        return tr("The die touches only a tile, but no tile is named.")
    if report.contact == "table" and throws.plain_contact(report.zone) == "target":
        return tr("A die on a ring, a bone or the bullseye touches the target, and not the table.")
    if report.contact == "target" and throws.plain_contact(report.zone) == "table":
        return tr("A die in a hole or off the target touches the table.")
    if unasked := [style for style in report.failed_styles if style not in throw.styles]:
        return tr("This style was not required: {style}.", style=style_name(state.pack, unasked[0]))
    if report.wall_touched and throws.FIRE_WALL not in throw.styles:
        return tr("No Wall of Fire stands in this throw's way.")
    return None
