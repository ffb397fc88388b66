"""The options, which include the eleven variants."""

from random import Random
from typing import Annotated

from msgspec import Meta

from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.rules import Data, Id, bad_option

Heroes = Annotated[
    tuple[Id, ...], Meta(max_length=4, extra_json_schema={"x-per-seat": True, "x-from": "heroes"})
]


class QuestOptions(Data, frozen=True, kw_only=True):
    """Who plays whom, who begins, and the variants of DQ-76 to DQ-91."""

    heroes: Heroes | None = None
    """A different hero for each seat. By default they are dealt (DQ-2)."""
    first_seat: Annotated[int, Meta(ge=0, le=3, extra_json_schema={"x-seat": True})] | None = None
    """The seat that begins. By default a die decides (DQ-3)."""
    hero_vs_hero: bool = False
    """A hero may enter another's chamber, and must then attack (DQ-77)."""
    servants: bool = False
    """A dead hero's player moves or adds monsters (DQ-79)."""
    determination_kept: bool = False
    """Determination tokens are kept for any later test (DQ-82)."""
    death_can_wait: bool = False
    """A hero who would be killed discards loot and half the wounds instead (DQ-83)."""
    tower_power: bool = False
    """A hero who enters a tower room and stays inside is put on another (DQ-85)."""
    camouflage: bool = False
    """Loot is kept face down (DQ-86)."""
    magic_power: Annotated[int, Meta(ge=1, le=200)] = 1
    """How many runes each hero draws (DQ-87)."""
    live_to_fight: bool = False
    """A hero who wins a round of combat may declare an escape (DQ-88)."""
    no_guts_no_glory: bool = False
    """Leaving the dungeon needs a treasure card (DQ-89)."""
    monsters_treasure: bool = False
    """Killing a monster may win a treasure card (DQ-90)."""
    time_is_short: bool = False
    """The sun starts 1d6 spaces further on (DQ-91)."""


def check_options(seats: int, options: QuestOptions, pack: QuestPack) -> None:
    if len(pack.heroes) < seats:
        why = f"The pack has {len(pack.heroes)} heroes for {seats} seats; add heroes to it"
        raise bad_option("heroes", why, rule="DQ-2")
    named = options.heroes
    if named is not None and not len(named) == len(set(named) & set(pack.hero)) == seats:
        why = f"Name a different hero for each of the {seats} seats, from {', '.join(pack.hero)}"
        raise bad_option("heroes", why, rule="DQ-2")
    if options.first_seat is not None and options.first_seat >= seats:
        raise bad_option("first_seat", f"Name a seat from 0 to {seats - 1}", rule="DQ-3")
    runes = sum(entry.copies for deck in pack.decks if deck.id == "rune" for entry in deck.cards)
    if options.magic_power * seats > runes:
        why = f"{runes} runes are too few to give {seats} heroes {options.magic_power} each"
        raise bad_option("magic_power", why, rule="DQ-87")


def random_options(pack: QuestPack, seats: int, rng: Random) -> QuestOptions:
    defaults = QuestOptions()
    switches = [name for name in defaults.__struct_fields__ if getattr(defaults, name) is False]
    return QuestOptions(
        heroes=rng.choice([None, tuple(rng.sample(list(pack.hero), seats))]),
        first_seat=rng.choice([None, rng.randrange(seats)]),
        magic_power=rng.randint(1, 3),
        **{name: rng.random() < 0.4 for name in switches},
    )
