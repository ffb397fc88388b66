"""Declaring a throw and observing it: DF-34, DF-111 and DF-121."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import ClassVar

from msgspec.structs import asdict

from dungeonlog.core.games.dungeon_fighter.facts.turns import ThrowDeclared, ThrowObserved
from dungeonlog.core.games.dungeon_fighter.model.actions import ReportThrow, Throw
from dungeonlog.core.games.dungeon_fighter.model.state import Declared, State
from dungeonlog.core.games.dungeon_fighter.model.throws import (
    ZONES,
    Die,
    Observation,
    Tile,
    faces_of,
    plain_contact,
)
from dungeonlog.core.games.dungeon_fighter.rules import (
    effects,
    equipment,
    hits,
    life,
    objections,
    throw_resolution,
    treasury,
)
from dungeonlog.core.games.dungeon_fighter.rules.simulated import simulate, uniform
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.rules import Action, Pile, Refusal, distinct, illegal, selections


def throws(state: State, seat: int, throwable: Sequence[Die]) -> Sequence[Throw]:
    weapons = [
        card for card in state.heroes[seat].equipment if state.pack.card[card].kind == "weapon"
    ]
    tiles = state.combat.tiles if state.options.mode == "simulated" else ()
    return _throws(tuple(throwable), tuple(weapons), tiles)


@lru_cache(maxsize=1_024)
def _throws(kinds: tuple[Die, ...], weapons: Pile, tiles: tuple[Tile, ...]) -> Sequence[Throw]:
    return tuple(Throw(*choice) for choice in product(kinds, selections(weapons), (None, *tiles)))


def declare(play: FighterPlay, seat: int, throw: Throw) -> None:
    if throw.die == "white":
        treasury.change(play, "DF-48", "white_dice", -1)
    elif throw.die == "fire" and not play.state.fire_die_is_due:
        equipment.discard(play, "DF-107", seat, effects.playable(play.state, seat, "throw")[0])
    styles = hits.required_styles(play.state, throw.weapons)
    play.emit(ThrowDeclared("DF-34", seat, Declared(throw.die, throw.weapons, throw.aim, styles)))
    play.then(Fly(seat))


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
        seen = simulate(uniform(play), throw.die, skill, styles, state.combat.tiles, throw.aim)
        _observe(play, "DF-122", self.seat, throw.die, seen)


@cache
def _plain_reports(die: Die) -> Sequence[ReportThrow]:
    faces = distinct(faces_of(die))
    return tuple(
        ReportThrow(True, zone, plain_contact(zone), face) for zone in ZONES for face in faces
    )


class TellThrow(Choice[ReportThrow], frozen=True, tag="report_throw"):
    """A player throws a real die, and reports how it fell."""

    rule: ClassVar[str] = "DF-121"
    allows_healing: ClassVar[bool] = False

    def offers(self, state: State) -> Sequence[ReportThrow]:
        return _plain_reports(hits.declared(state).die)

    def objection(self, state: State, action: Action) -> Refusal | None:
        if not isinstance(action, ReportThrow):
            return super().objection(state, action)
        if why := objections.to_report(state, hits.declared(state), action):
            return illegal(
                "DF-121",
                tr("That throw is impossible. {sentence} Correct the report.", sentence=why),
            )
        return None

    def answer(self, play: FighterPlay, action: ReportThrow) -> None:
        die = hits.declared(play.state).die
        _observe(play, "DF-121", self.seat, die, Observation(**asdict(action)))


def _observe(play: FighterPlay, rule: str, seat: int, die: Die, seen: Observation) -> None:
    state, attested = play.state, play.state.options.mode == "reported"
    play.emit(ThrowObserved(rule, seat, die, seen, hits.is_hit(state, seen), attested))
    if seen.wall_touched:
        life.hurt(play, "DF-111", seat, 1, "wall_of_fire")
    play.then(throw_resolution.ChooseResolution(seat))
