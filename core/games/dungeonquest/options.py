"""The options, which include the eleven variants."""

from random import Random
from typing import Annotated

from msgspec import Meta

from dungeonlog.core.engine.errors import bad_option
from dungeonlog.core.engine.packs import Data, Id
from dungeonlog.core.games.dungeonquest.content import QuestPack


class QuestOptions(Data, frozen=True, kw_only=True):
    """Who plays whom, who begins, and the variants of DQ-76 to DQ-91."""

    heroes: Annotated[tuple[Id, ...], Meta(max_length=4)] | None = None
    first_seat: Annotated[int, Meta(ge=0, le=3)] | None = None
    hero_vs_hero: bool = False
    servants: bool = False
    determination_kept: bool = False
    death_can_wait: bool = False
    tower_power: bool = False
    camouflage: bool = False
    magic_power: Annotated[int, Meta(ge=1, le=200)] = 1
    live_to_fight: bool = False
    no_guts_no_glory: bool = False
    monsters_treasure: bool = False
    time_is_short: bool = False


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
