"""Sets up a meeting with a monster. Seat 0 is the hero, and seat 1 plays the monster."""

from dungeonlog.core.engine.piles import minus
from dungeonlog.core.games.dungeonquest.model.actions import Attack, Decline, Move, PlayCard
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import Lurker, Token
from tests.core.games.dungeonquest.dungeon import Dungeon

WAY_BACK, LAIR = Cell(1, 0), Cell(2, 0)


class _TopUp:
    """Combat cards that a test does not name are the highest left, which have no counter icon."""

    def __init__(self, script):
        self.script = script

    def draw(self, stream, outcomes):
        if stream == "combat" and not self.script.left.get(stream):
            return outcomes.index(max(outcomes, key=lambda card: card[-1]))
        return self.script.draw(stream, outcomes)


class Lair(Dungeon):
    """The hero stands next to a token, whose chamber gives no card once it is beaten."""

    def __init__(self, hero="lindel", kind="troll", life=4, *, others=("hugo",), **options):
        super().__init__(hero, *others, **options)
        self.token = Token(kind, life)
        self.put(0, 1, 0).tile(2, 0, "rotating").monster(2, 0, kind, life)

    def meet(self):
        return self.begin().play(Move(LAIR))

    def attack(self, hero=(), foe=(), *, hero_power=None, foe_power=None):
        """Each hand holds the cards named, some 4s, and by default its first power card."""
        fight = self.meet().fight
        spare = sorted(minus(fight.deck, *hero, *foe), key=lambda card: card[-1])
        hands = [[*named, *(spare.pop() for _ in range(4 - len(named)))] for named in (hero, foe)]
        return self.play(
            Attack(),
            hero_power=hero_power or fight.hero.powers[0],
            foe_power=foe_power or fight.foe.powers[0],
            combat=hands[0] + hands[1],
        )

    def attack_alone(self, *hand):
        """With no monster player. The hand holds the cards named, and some 4s."""
        return self.meet().play(Attack(), combat=list(hand))

    def show(self, hero, foe, **draws):
        """Both sides pick."""
        return self.play(PlayCard(hero), by=0).play(PlayCard(foe), by=1, **draws)

    def clash(self, hero, foe):
        """Both sides pick, and nobody counterattacks."""
        self.show(hero, foe)
        return self.play(Decline()) if self.decision == "counterattack" else self

    def amid(self, **fields):
        """Change the fight, as earlier rounds would have."""
        self.state = self.state.with_fight(**fields)
        return self

    @property
    def fight(self):
        return self.state.fight

    @property
    def damage(self):
        """How many cards the hero's damage stack has, and the monster's."""
        return len(self.fight.hero.damage), len(self.fight.foe.damage)

    @property
    def token_stays(self):
        return self.fight is None and self.state.lurkers == (Lurker(LAIR, self.token),)

    @property
    def token_is_in_pool(self):
        return self.fight is None and not self.state.lurkers and len(self.state.pool) == 20

    def _step(self, decide, draws):
        return super()._step(lambda script: decide(_TopUp(script)), draws)
