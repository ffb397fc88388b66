"""The options: DF-19."""

from random import Random
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.content import Difficulty, FighterPack
from dungeonlog.rules import Data, bad_option

Skills: TypeAlias = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=5)], ...],
    Meta(max_length=6, extra_json_schema={"x-per-seat": True}),
]

USUAL_SKILL = 3


class FighterOptions(Data, frozen=True, kw_only=True):
    """In `reported` mode players throw real dice; in `simulated` mode `skill` is by seat."""

    mode: Literal["reported", "simulated"] = "simulated"
    """Whether real dice are thrown and reported, or the server simulates the throws."""
    difficulty: Difficulty = "easy"
    """How many monsters of each level are dealt, and the bonus to the score (DF-23)."""
    fire: bool = False
    """Play with the Fire at Will expansion."""
    showcase: bool = False
    """Put the expansion's cards on top of their decks. It needs `fire` (DF-69)."""
    step_down: bool = False
    """The party may replace a monster whose fight requires a style (DF-31)."""
    leader: Annotated[int, Meta(ge=0, le=5, extra_json_schema={"x-seat": True})] | None = None
    """The seat that leads the party. By default chance decides (DF-19)."""
    skill: Skills | None = None
    """How well each seat throws in `simulated` mode. By default 3 (DF-19)."""

    def skill_of(self, seat: int) -> int:
        return self.skill[seat] if self.skill else USUAL_SKILL


def check_options(seats: int, options: FighterOptions, pack: FighterPack) -> None:
    if options.showcase and not options.fire:
        raise bad_option("showcase", "It shows off the expansion, so set `fire` too", rule="DF-19")
    if options.leader is not None and options.leader >= seats:
        raise bad_option("leader", f"Name a seat from 0 to {seats - 1}", rule="DF-19")
    if options.skill is not None and options.mode == "reported":
        raise bad_option("skill", "Real throws need none; leave it out", rule="DF-19")
    if options.skill is not None and len(options.skill) != seats:
        raise bad_option("skill", f"Give one number for each of the {seats} seats", rule="DF-19")


def real_table(options: FighterOptions, pack: object) -> FighterOptions:
    """Where the cards are real, so are the throws."""
    return replace(options, mode="reported")


def random_options(seats: int, rng: Random) -> FighterOptions:
    fire, reported = rng.random() < 0.6, rng.random() < 0.5
    return FighterOptions(
        mode="reported" if reported else "simulated",
        difficulty=rng.choice(get_args(Difficulty)),
        fire=fire,
        showcase=fire and rng.random() < 0.5,
        step_down=rng.random() < 0.5,
        leader=rng.choice([None, rng.randrange(seats)]),
        skill=None if reported else tuple(rng.choice([1, 2, 3, 4, 5, 5, 5]) for _ in range(seats)),
    )
