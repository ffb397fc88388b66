"""Sets up a moment at a table of Dungeon Fighter.

Streams: `monster_1` to `monster_4`, `boss`, `equipment` and `power` by card id; `board`, `side`,
`leader`; and in simulated mode the numbers r(n) of DF-122 as the die's name, `bounce`, `style`,
`wall`, `zone`, `tile`, `fireball`, `contact` and `toss`.
"""

from msgspec.structs import replace

from dungeonlog.core.engine.piles import plus
from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseRoom, ReportThrow, Throw
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.model.throws import plain_contact
from dungeonlog.core.games.dungeon_fighter.rules.rooms import MoveOn, PickRoom
from dungeonlog.core.games.dungeon_fighter.ruleset import PACKS, PROCEDURE, RULESET
from tests.support.scene import Scene

PACK = PACKS["dungeon-fighter-1"]
WAY_TO = {
    "A": (),
    "B1": ("A",),
    "B2": ("A",),
    "C1": ("A", "B1"),
    "C2": ("A", "B1"),
    "C3": ("A", "B2"),
    "D": ("A", "B1", "C1"),
}


class Party(Scene):
    """Heroes at the dungeon's door, in reported mode, with seat 0 as leader and starting player.

    Arrange the rest, then `fight` or `boss`. When a fight ends the engine goes on by itself: after
    room A or a B it stops at the leader's choice of room, and after a C or D it draws a monster.
    """

    def __init__(self, *heroes, pack=PACK, **options):
        state = RULESET.initial(
            len(heroes), FighterOptions(**{"mode": "reported", **options}), pack
        )
        super().__init__(RULESET, replace(state, maps=("m1", "m3", "k1")), len(heroes))
        for seat, hero in enumerate(heroes):
            self.put(seat, id=hero)

    def set(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def put(self, seat, **fields):
        self.state = self.state.with_hero(seat, **fields)
        return self

    def fund(self, **amounts):
        return self.set(treasury=replace(self.state.treasury, **amounts))

    def give(self, seat, *cards):
        """Move equipment or power cards from their deck to a hero."""
        for card in cards:
            if card in self.state.pack.power:
                self.set(power=self.state.power.without(card))
                self.put(seat, powers=(*self.hero(seat).powers, card))
            else:
                self.set(equipment=self.state.equipment.without(card))
                self.put(seat, equipment=plus(self.hero(seat).equipment, card))
        return self

    def fight(self, monster, room="A", on="m1", **draws):
        """Enter a room of the first level and meet a monster. The lower piles are emptied."""
        level = self.state.pack.monster[monster].level
        for lower in range(1, level):
            self.state = self.state.with_pile(lower, unknown=0)
        self.set(maps=(on, *self.state.maps[1:]), path=WAY_TO.get(room, ()), agenda=())
        enter = PROCEDURE.around(lambda play: PickRoom(0).answer(play, ChooseRoom(room)))
        return self.run(enter, **{f"monster_{level}": monster}, **draws)

    def boss(self, boss, **draws):
        self.set(path=("A", "B1", "C1", "D") * 3, agenda=(MoveOn(0),))
        for level in range(1, 5):
            self.state = self.state.with_pile(level, unknown=0)
        return self.run(PROCEDURE.around(lambda play: None), boss=boss, **draws)

    def change_fight(self, **fields):
        self.state = self.state.with_fight(**fields)
        return self

    def throw(self, die, zone, face="blank", weapons=(), **more):
        """Declare a throw and report it. `more` holds other fields of the report, and draws."""
        report = {"bounced": True, "zone": zone, "contact": plain_contact(zone), "face": face}
        report |= {name: more.pop(name) for name in ReportThrow.__struct_fields__ if name in more}
        return self.play(Throw(die, weapons)).play(ReportThrow(**report), **more)

    def hero(self, seat=0):
        return self.state.heroes[seat]

    @property
    def lives(self):
        return [hero.life for hero in self.state.heroes]

    @property
    def monster_life(self):
        return self.state.combat.life

    @property
    def decision(self):
        return self.view().decision.type
