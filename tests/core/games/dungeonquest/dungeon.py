"""Sets up a moment in the dungeon.

Streams: `tile` ("room:oooo"), each deck by its name ("dungeon/empty"), `test` (two dice), `token`
(a `Token`), `hero_power`, `foe_power`, `combat`, and other dice by their purpose (`wounds`, `sun`).
"""

from msgspec.structs import replace

from dungeonlog.core.engine.piles import Stock, minus, plus
from dungeonlog.core.games.dungeonquest.effects.effects import Keep, Loot
from dungeonlog.core.games.dungeonquest.model.board import TOWERS, Cell, Chamber
from dungeonlog.core.games.dungeonquest.model.content import deck_of
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Hero, Kept, Lurker, Token, Turn
from dungeonlog.core.games.dungeonquest.rules.turns import NextTurn, PlayTurn
from dungeonlog.core.games.dungeonquest.ruleset import PACKS, PROCEDURE, RULESET
from tests.support.scene import Scene

PACK = PACKS["dungeonquest-1"]


class Dungeon(Scene):
    """Round 1, with each hero in a tower (north-west, north-east, south-west, south-east).

    Nobody has a rune, and abilities are spent. Arrange the rest, then `begin`.
    """

    def __init__(self, *heroes, pack=PACK, **options):
        state = RULESET.initial(len(heroes), QuestOptions(**options), pack)
        placed = tuple(
            Hero(id=hero, uses=0, whereabouts="inside", at=tower)
            for hero, tower in zip(heroes, TOWERS, strict=False)
        )
        super().__init__(RULESET, replace(state, heroes=placed, round=1), len(heroes))

    def set(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def tile(self, x, y, kind="room", sides="oooo", **fields):
        """Lay a tile whose `sides` run north, east, south, west."""
        self.state = self.state.with_chamber(Chamber(Cell(x, y), kind, sides, **fields))
        return self

    def put(self, seat, x=None, y=None, **fields):
        """Change a hero. An unexplored cell that he is put on becomes an open room."""
        if x is not None:
            fields["at"] = Cell(x, y)
            if not self.state.chamber(Cell(x, y)) and fields.get("whereabouts") != "below":
                self.tile(x, y)
        self.state = self.state.with_hero(seat, **fields)
        return self

    def give(self, seat, *cards):
        """Move loot or items from their decks to a hero."""
        for card in cards:
            stock, printed = self.state.stock(deck_of(card)), self.state.pack.card[card]
            left = Stock(minus(stock.cards, card), stock.discards)
            self.state = self.state.with_stock(deck_of(card), left)
            kept = Kept(card, bool(printed.find(Loot)), bool(printed.find(Keep)))
            self.put(seat, kept=plus(self.hero(seat).kept, kept))
        return self

    def deck(self, name, cards=(), discards=()):
        self.state = self.state.with_stock(name, Stock(plus((), *cards), plus((), *discards)))
        return self

    def monster(self, x, y, kind, life):
        """Move a token from the pool to the board."""
        token, state = Token(kind, life), self.state
        lurkers = (*state.lurkers, Lurker(Cell(x, y), token))
        return self.set(pool=minus(state.pool, token), lurkers=lurkers)

    def begin(self, seat=0, **draws):
        """Run up to the first decision of this seat's turn. He must not be held, nor lose it."""
        self.set(turn=Turn(seat), agenda=(PlayTurn(seat), NextTurn((seat + 1) % self.seats)))
        return self.run(PROCEDURE.around(lambda play: None), **draws)

    def hero(self, seat=0):
        return self.state.heroes[seat]

    @property
    def decision(self):
        return self.view().decision.type
