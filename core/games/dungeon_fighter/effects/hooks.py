"""What the rules, the words, the pack check and the bot may ask of an effect."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias

from dungeonlog.core.games.dungeon_fighter.model.content import Effect
from dungeonlog.core.games.dungeon_fighter.model.state import Fight, State
from dungeonlog.core.games.dungeon_fighter.model.view import FightView
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay
from dungeonlog.rules import Names

Source: TypeAlias = Literal["a hero's ability", "`once` equipment", "lasting equipment", "a power"]
Moment: TypeAlias = Literal["turn", "throw", "reroll", "hit", "miss", "any_time"]


@dataclass(frozen=True)
class Hooks:
    """`brief` is for a label and `text` for a card. Both may name the effect's fields."""

    name: str
    brief: str
    text: str
    sources: tuple[Source, ...]
    _: KW_ONLY
    # What a pack must give with it: `n`, `against`, `words`, `fire`.
    numbered: bool = False
    has_enemy: bool = False
    has_words: bool = False
    fire: bool = False

    # Using it. `on_use` is for abilities, powers and healing items, and gets the target if any.
    card_played: Moment | None = None
    usable: Callable[[State, int, Effect], bool] = lambda state, seat, does: True
    has_target: bool = False
    on_use: Callable[[FighterPlay, int, Effect], object] = lambda play, seat, does: None
    tosses_fireball: bool = False
    throws_again: Literal["instead", "afterwards", "fire_die"] | None = None

    # The throw that it goes with. `bonus` counts even on a miss.
    hit_value: int = 0
    doubles_hit: bool = False
    hit_bonus: Callable[[Effect], int] = lambda does: 0
    bonus: int = 0
    after_damage: Callable[[FighterPlay, int, int], object] = lambda play, seat, dealt: None
    spares_thrower: bool = False
    burn_on_miss: Callable[[Effect], int] = lambda does: 0

    # While it is carried, or in force.
    armour: Callable[[Effect], int] = lambda does: 0
    carried_bonus: Callable[[Effect], int] = lambda does: 0
    when_struck: Callable[[FighterPlay, int], object] = lambda play, damage: None
    lasting_hit_bonus: Callable[[Fight | FightView], int] = lambda fight: 0

    # More words: on equipment, as a part of the damage, as it comes into force, and while it is.
    equipment_text: Callable[[Effect], str] | None = None
    as_damage: str = ""
    noted: str = ""
    in_force: Callable[[FightView, Names], str] = lambda fight, names: ""

    # For the bot. `worth` is roughly in points of damage, and by default `n`.
    worth: float | None = None
    gives: Literal["damage", "life", "loot", "advantage"] = "advantage"
    healing: Callable[[Effect, int], int] = lambda does, dealt: 0
    life_cost: int = 0
    risky: bool = False
    attacks: bool = False
    worth_learning: bool = False
