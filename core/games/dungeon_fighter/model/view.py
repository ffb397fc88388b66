"""The shape of what a seat sees."""

from collections.abc import Mapping

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow, Treasury
from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Face, Tile
from dungeonlog.rules import Pile


class HeroView(Struct, frozen=True, kw_only=True, gc=False):
    """A hero. `sheet` is null until he is chosen, and `player` is the seat that decides for him."""

    sheet: content.HeroSheet | None
    """His abilities and slots. Null until he is chosen."""
    player: int | None
    """The seat that decides for him: his own, or the next if it resigned. Null if all did."""
    life: int
    """At 0 he has fainted, and takes no more turns in this fight."""
    max_life: int
    """9, less 3 for each scar."""
    scars: tuple[content.Colour, ...]
    """The colours of the abilities that he has lost."""
    eliminated: bool
    """He was due a third scar, and is out of the game."""
    burn: int
    """His burn tokens. Each turn one is removed, and deals him 1 damage."""
    equipment: list[content.Equipment]
    """The weapons, armour and items that he carries."""
    powers: list[content.Power]
    """His power cards, oldest first."""
    charmed: list[content.Monster]
    """The monsters that he may discard after a throw, to add their damage."""


class ThrowView(Struct, frozen=True, gc=False):
    """The declared throw. `styles` are all that it requires, with words to show its player."""

    die: Die
    """The one to be thrown."""
    weapons: Pile
    """The ids of those whose bonus a hit will add."""
    aim: Tile | None
    """The tile that is aimed at in simulated mode, or null."""
    styles: list[content.Style]
    """All that the throw must respect: the room's, the monster's and the weapons'."""
    faces: tuple[Face, ...]
    """Those of the die."""


class FightView(Struct, frozen=True, kw_only=True, gc=False):
    """A fight. Every throw requires `styles`, and each declared weapon adds its `weapon_styles`."""

    monster: content.Monster
    """Its card, with the printed numbers."""
    life: int
    """What the monster has left."""
    burn: int
    """The monster's burn tokens. Each turn one is removed, and deals it 1 damage."""
    active: int | None
    """The seat of the hero whose turn it is. Null before the first turn."""
    styles: list[content.Style]
    """Those that the room and the monster require of every throw."""
    weapon_styles: list[content.Style]
    """Those of the weapons that the active hero carries."""
    dice: list[content.Colour]
    """The coloured dice that can still be thrown before a recall."""
    recalled: bool
    """The party took its dice back, so unused ones earn no white dice."""
    tiles: tuple[Tile, ...]
    """Those that lie on the target."""
    track: bool
    """Each hit deals 1 more damage."""
    toad: bool
    """The monster's damage is 2 lower."""
    song: bool
    """The monster has lost its specials."""
    beer: int | None
    """The seat of the hero who takes no damage but a recall's, or null."""
    charmer: int | None
    """The seat of the hero who will keep the monster's card, or null."""
    thefts: int
    """How many equipment cards the party will draw for `theft` after the fight."""
    throw: ThrowView | None
    """The one declared in this turn, or null."""


class PileView(Struct, frozen=True, gc=False):
    """A level's monster pile. `top` is null but for the seats that peeked at it."""

    size: int
    """How many monsters it holds."""
    top: content.Monster | None
    """The next monster, for a viewer who has peeked at it. Otherwise null."""
    peeked_by: tuple[int, ...]
    """The seats that know the top card."""
    bottom: tuple[str, ...]
    """The ids of the monsters put under it after a step down, uppermost first."""


class MapView(Struct, frozen=True, gc=False):
    """A level of the dungeon."""

    id: str
    """Its id in the pack."""
    rooms: Mapping[content.RoomName, content.Room]
    """By name."""
    corridors: content.Corridors
    """The rooms that each leads to. The entrance is led to by none, and the exit leads to none."""


class DecisionView(Struct, frozen=True, gc=False):
    """What the game waits for, and the tile if it is a toss."""

    type: str
    """An id for the decision, such as `choose_room` or `resolve_throw`."""
    seat: int
    """Whose hero decides: the leader, for the party. `to_act` says who must answer."""
    rule: str
    """The id of the rule that asks for it."""
    prompt: str
    """What is asked, in words to show."""
    tile: Tile | None
    """The one whose toss is to be reported, or null."""


class FighterView(Struct, frozen=True, kw_only=True):
    """The table. `path` has the rooms entered. `boss` is null until it is seen."""

    options: FighterOptions
    """The variants and set-up that were chosen."""
    decision: DecisionView | None
    """What the game waits for. Null once it is over."""
    heroes: list[HeroView]
    """By seat."""
    leader: int
    """The seat that makes the party's decisions."""
    starter: int
    """The seat that has the first turn of a fight."""
    treasury: Treasury
    """What the party owns together."""
    maps: list[MapView]
    """The three levels, in the order in which the party crosses them."""
    path: tuple[content.RoomName, ...]
    """The rooms entered so far, on every map. The party is in the last."""
    fight: FightView | None
    """The one under way, or null."""
    last_throw: LastThrow | None
    """How the latest die fell. Null before the first."""
    piles: list[PileView]
    """The face-down monsters of levels 1 to 4. The lowest pile that has any is drawn from."""
    boss: content.Monster | None
    """Null until it is revealed, or the viewer has peeked at it."""
    boss_peeked_by: tuple[int, ...]
    """The seats that have looked at the boss."""
    beaten: Pile
    """The ids of the beaten monsters, without those that heroes keep charmed."""
    pool: list[content.Equipment]
    """The party's equipment that no hero has been given yet."""
    offer: list[content.Equipment]
    """The equipment for sale in the shop."""
    power_offer: list[content.Power]
    """The power cards for sale, at 1 XP each."""
    equipment_deck: int
    """How many equipment cards are left to draw."""
    equipment_discards: Pile
    """The ids of the cards that become the equipment deck when it runs out."""
    power_deck: int
    """How many power cards are left to draw."""
    power_discards: Pile
    """The ids of the cards that become the power deck when it runs out."""

    @property
    def next_step(self) -> tuple[int, int]:
        return content.next_step([level.corridors for level in self.maps], self.path)

    @property
    def way_on_level(self) -> tuple[int, tuple[content.RoomName, ...]]:
        """The party's level, from 0, and the rooms that it has entered there."""
        moving = self.decision is not None and self.decision.type == "choose_room"
        left = self.path if moving else self.path[:-1]
        level, entered = content.next_step([side.corridors for side in self.maps], left)
        return level, self.path[len(left) - entered :]

    def room_ahead(self, name: content.RoomName) -> content.Room:
        """On the map on which the party takes its next step."""
        return self.maps[self.next_step[0]].rooms[name]
