"""Fights, and what losing one costs. A `monster` is its mark in the pack."""

from dungeonlog.core.games.dungeon_noob.geometry import Cell
from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.nouns import look_up
from dungeonlog.rules import Fact


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    """A hero met a monster and rolled the red die, which is a new throw for rerolls."""

    seat: int
    monster: str
    name: str
    red: int

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="fighting", red=self.red, throw_rerolls_used=0)

    def tell(self, names: NoobNarrator) -> str:
        monster = look_up(names.pack.monster, self.monster, self.name)
        return tr(
            "{name} attacks {monster:the}, and rolls {red} on the red die.",
            name=names[self.seat],
            monster=monster,
            red=self.red,
        )


class FightSettled(Fact[State], frozen=True, tag="fight_settled"):
    """A fight was won or lost. `total` is the red die, the black pips kept and all Atk."""

    seat: int
    monster: str
    name: str
    red: int
    black: int
    atk: int
    total: int
    needs: int
    won: bool

    def reduce(self, state: State) -> State:
        return state.with_turn(phase="ending")

    def tell(self, names: NoobNarrator) -> str:
        name = names[self.seat]
        monster = look_up(names.pack.monster, self.monster, self.name)

        if self.won:
            outcome = tr("{name} beats {monster:the}.", name=name, monster=monster)
        else:
            outcome = tr("{name} loses to {monster:the}.", name=name, monster=monster)
        return f"{outcome} {self._sum(names)} {self._target(names)}"

    def _sum(self, names: NoobNarrator) -> str:
        terms = [tr("black {n}", n=self.black)] if self.black else []
        if self.atk:
            terms += sums.atk_terms(names, self.monster, self.atk)
        if not terms:
            return tr("With the black die spent, the red alone makes {total}.", total=self.total)
        return tr(
            "Red {red} + {terms} makes {total}.",
            red=self.red,
            terms=" + ".join(terms),
            total=self.total,
        )

    def _target(self, names: NoobNarrator) -> str:
        monster = names.pack.monster.get(self.monster)
        if monster is None or self.total != monster.resistance:
            return tr("{name} needed {needs}.", name=names[self.seat], needs=self.needs)
        if self.won:
            return tr("That ties with its resistance, and a tie wins.")
        return tr("That ties with its resistance, and in this game a tie loses.")


class HeartLost(Fact[State], frozen=True, tag="heart_lost"):
    """A guild lost a heart, and now holds `hearts`."""

    seat: int
    hearts: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, hearts=self.hearts)

    def tell(self, names: NoobNarrator) -> str:
        if not self.hearts:
            return tr("{name} loses the guild's last heart.", name=names[self.seat])
        return tr("{name} loses a heart, and has {n} left.", name=names[self.seat], n=self.hearts)


class Retreated(Fact[State], frozen=True, tag="retreated"):
    """A hero who lost to Noob fell back."""

    seat: int
    to: Cell

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, at=self.to)

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} is driven back to {cell}.", name=names[self.seat], cell=self.to)
