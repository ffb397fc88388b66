"""Declaring a throw and observing it: DF-34, DF-35, DF-111, DF-118 and DF-121."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import ClassVar

from msgspec.structs import asdict, replace

from dungeonlog.core.games.dungeon_fighter.actions import ReportThrow, Throw
from dungeonlog.core.games.dungeon_fighter.facts.turns import ThrowDeclared, ThrowObserved
from dungeonlog.core.games.dungeon_fighter.rules import (
    equipment,
    life,
    objections,
    throw_choices,
    treasury,
    turns,
)
from dungeonlog.core.games.dungeon_fighter.rules.simulated import simulate, uniform
from dungeonlog.core.games.dungeon_fighter.rules.steps import Choice, FighterPlay, Task
from dungeonlog.core.games.dungeon_fighter.state import Declared, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.throws import (
    ZONE_VALUE,
    ZONES,
    Die,
    Observation,
    Tile,
    faces_of,
    plain_contact,
)
from dungeonlog.rules import Action, Pile, Refusal, distinct, illegal, selections


def required_styles(state: State, weapons: Iterable[str]) -> tuple[str, ...]:
    """The room's, the monster's and the weapons', in the pack's order."""
    asked = {state.room.style, state.specials.style}
    for weapon in weapons:
        asked.add(state.pack.card[weapon].style)
    if asked == {None}:
        return ()
    return tuple([style for style in state.pack.style if style in asked])


def throws(state: State, seat: int, dice: Sequence[Die]) -> Sequence[Throw]:
    weapons = [
        card for card in state.heroes[seat].equipment if state.pack.card[card].kind == "weapon"
    ]
    tiles = state.combat.tiles if state.options.mode == "simulated" else ()
    return _throws(tuple(dice), tuple(weapons), tiles)


@lru_cache(maxsize=1_024)
def _throws(dice: tuple[Die, ...], weapons: Pile, tiles: tuple[Tile, ...]) -> Sequence[Throw]:
    return tuple(Throw(*choice) for choice in product(dice, selections(weapons), (None, *tiles)))


def declare(play: FighterPlay, seat: int, throw: Throw) -> None:
    if throw.die == "white":
        treasury.change(play, "DF-48", "white_dice", -1)
    elif throw.die == "fire" and not turns.fire_die_is_due(play.state):
        equipment.discard(play, "DF-107", seat, equipment.carried(play.state, seat, "fire_die")[0])
    styles = required_styles(play.state, throw.weapons)
    play.emit(ThrowDeclared("DF-34", seat, Declared(throw.die, throw.weapons, throw.aim, styles)))
    play.then(Fly(seat))


def declared(state: State) -> Declared:
    """The throw in hand, with its styles as they are now: a song may have lifted the monster's."""
    throw = state.combat.declared
    if throw is None:
        raise LookupError("no throw has been declared")
    if not state.combat.song:
        return throw
    return replace(throw, styles=required_styles(state, throw.weapons))


class Fly(Task, frozen=True, tag="fly"):
    """The declared die is thrown, or thrown again."""

    def run(self, play: FighterPlay) -> None:
        state, throw = play.state, declared(play.state)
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
    prompt: ClassVar[str] = "throw the die and report it"
    allows_healing: ClassVar[bool] = False

    def offers(self, state: State) -> Sequence[ReportThrow]:
        return _plain_reports(declared(state).die)

    def objection(self, state: State, action: Action) -> Refusal | None:
        if not isinstance(action, ReportThrow):
            return super().objection(state, action)
        why = objections.to_report(declared(state), state.combat.tiles, action)
        return (
            illegal("DF-121", f"That throw is impossible: {why}. Correct the report.")
            if why
            else None
        )

    def answer(self, play: FighterPlay, action: ReportThrow) -> None:
        die = declared(play.state).die
        _observe(play, "DF-121", self.seat, die, Observation(**asdict(action)))


def is_hit(state: State, seen: Observation) -> bool:
    """DF-118, and on a tile DF-90, DF-91 and DF-96."""
    on_a_ring = ZONE_VALUE[seen.zone] > 0 and not (seen.zone == "ring1" and state.specials.small)
    rests_well = seen.contact == "tile" or (seen.contact == "target" and on_a_ring)
    return seen.bounced and not seen.failed_styles and rests_well


def last_throw(state: State) -> LastThrow:
    if state.last_throw is None:
        raise LookupError("nothing has been thrown")
    return state.last_throw


def kills_outright(throw: LastThrow) -> bool:
    """DF-37."""
    seen = throw.observation
    return throw.hit and (seen.zone, seen.contact, seen.face) == ("bullseye", "target", "hero")


def _observe(play: FighterPlay, rule: str, seat: int, die: Die, seen: Observation) -> None:
    state, attested = play.state, play.state.options.mode == "reported"
    play.emit(ThrowObserved(rule, seat, die, seen, is_hit(state, seen), attested))
    if seen.wall_touched:
        life.hurt(play, "DF-111", seat, 1, "wall_of_fire")
    play.then(throw_choices.ChooseResolution(seat))
