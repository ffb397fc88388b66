"""What can be put right by hand: DQ-93."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.facts.cards import CardGiven, Source
from dungeonlog.core.games.dungeonquest.facts.heroes import Healed, Wounded
from dungeonlog.core.games.dungeonquest.facts.turns import TurnBegan
from dungeonlog.core.games.dungeonquest.model.board import HEIGHT, WIDTH, Cell
from dungeonlog.core.games.dungeonquest.model.content import deck_of
from dungeonlog.core.games.dungeonquest.model.state import Kept, State
from dungeonlog.core.games.dungeonquest.rules import cards, moving, passages, turns
from dungeonlog.core.games.dungeonquest.rules.steps import QuestPlay
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import (
    Correction,
    CorrectionForm,
    Pile,
    Refusal,
    illegal,
    number,
    one_of,
)

RULE = "DQ-93"


def _seats(state: State) -> list[int]:
    return [seat for seat, hero in enumerate(state.heroes) if hero.in_dungeon]


def _heroes(state: State, names: QuestNarrator) -> list[tuple[int, str]]:
    return [(seat, names[seat]) for seat in _seats(state)]


def _cards(among: set[str], names: QuestNarrator) -> list[tuple[str, str]]:
    pack = names.pack
    labels = {
        card: f"{pack.card_noun[card]} ({pack.deck_noun[deck_of(card)]})" for card in sorted(among)
    }
    return sorted(labels.items(), key=lambda one: one[1])


def _no_hero() -> Refusal:
    return illegal(RULE, tr("That seat has no hero in the dungeon. Choose another."))


def _keepable(state: State) -> set[str]:
    return {*state.pack.loot, *state.pack.item}


class SetLife(Correction[State], frozen=True, tag="set_life"):
    """A hero takes or heals wounds, so that he has this much life left."""

    seat: int
    """Whose hero."""
    life: int
    """From 1 to the life on his sheet."""

    @classmethod
    def form(cls, state: State, names: QuestNarrator) -> CorrectionForm | None:
        if not (seats := _seats(state)):
            return None
        most = max(state.sheet(seat).life for seat in seats)
        life = number("life", tr("How much life is left?"), 1, most)
        return CorrectionForm(
            "set_life",
            tr("Set a hero's life"),
            (one_of("seat", tr("Whose hero?"), _heroes(state, names)), life),
        )

    def objection(self, state: State) -> Refusal | None:
        if self.seat not in _seats(state):
            return _no_hero()
        most, fight = state.sheet(self.seat).life, state.fight
        if fight and (
            self.seat == fight.seat or (not fight.monster and self.seat == fight.foe.seat)
        ):
            return illegal(RULE, tr("That hero is in a fight. Finish it first."))
        if not 1 <= self.life <= most:
            return illegal(RULE, tr("Give a life from 1 to {most}.", most=most))
        if self.life == most - state.heroes[self.seat].wounds:
            return illegal(RULE, tr("That hero has that much life already."))
        return None

    def apply(self, play: QuestPlay) -> None:
        total = play.state.sheet(self.seat).life - self.life
        more = total - play.state.heroes[self.seat].wounds
        play.emit((Wounded if more > 0 else Healed)(RULE, self.seat, abs(more), total))


class GiveCard(Correction[State], frozen=True, tag="give_card"):
    """A hero gets a loot card or an item, and its other effects are not resolved."""

    secret: ClassVar[bool] = True

    seat: int
    """Whose hero."""
    card: str
    """Its id in play, as `deck/id`. Gold is a loot card."""
    source: Source
    """Where it is taken from. The runes that nobody drew are in the `box`."""

    @classmethod
    def form(cls, state: State, names: QuestNarrator) -> CorrectionForm | None:
        if not _seats(state) or not _keepable(state):
            return None
        sources = (
            ("deck", tr("Its deck")),
            ("discards", tr("The discards")),
            ("box", tr("The box")),
        )
        questions = (
            one_of("seat", tr("Whose hero?"), _heroes(state, names)),
            one_of("card", tr("Which card?"), _cards(_keepable(state), names)),
            one_of("source", tr("Where is it taken from?"), sources),
        )
        return CorrectionForm("give_card", tr("Give gold, loot or an item"), questions)

    def objection(self, state: State) -> Refusal | None:
        if self.seat not in _seats(state):
            return _no_hero()
        if self.card not in _keepable(state):
            return illegal(RULE, tr("Choose a card that is loot or an item."))
        stock = state.stock(deck_of(self.card))
        piles: dict[Source, Pile] = {
            "deck": stock.cards,
            "discards": stock.discards,
            "box": state.out_of_game,
        }
        if self.card not in piles[self.source]:
            return illegal(RULE, tr("No copy of that card is there. Take it from somewhere else."))
        return None

    def apply(self, play: QuestPlay) -> None:
        pack, card = play.state.pack, self.card
        kept = Kept(card, card in pack.loot, card in pack.item)
        seen_by = (self.seat,) if cards.is_face_down(play.state, card) else None
        play.emit(CardGiven(RULE, self.seat, deck_of(card), kept, self.source, seen_by=seen_by))


class TakeCard(Correction[State], frozen=True, tag="take_card"):
    """A hero discards a loot card or an item, which everyone then sees."""

    seat: int
    """Whose hero."""
    card: str
    """Its id in play, as `deck/id`."""

    @classmethod
    def form(cls, state: State, names: QuestNarrator) -> CorrectionForm | None:
        held = {kept.card for seat in _seats(state) for kept in state.heroes[seat].kept}
        if not held:
            return None
        # The form must not say what lies face down.
        among = _keepable(state) if state.options.camouflage else held
        questions = (
            one_of("seat", tr("Whose hero?"), _heroes(state, names)),
            one_of("card", tr("Which card?"), _cards(among, names)),
        )
        return CorrectionForm("take_card", tr("Take away gold, loot or an item"), questions)

    def objection(self, state: State) -> Refusal | None:
        if self.seat not in _seats(state):
            return _no_hero()
        if not self._copies(state):
            return illegal(RULE, tr("That hero does not have that card. Choose another."))
        return None

    def apply(self, play: QuestPlay) -> None:
        cards.discard(play, RULE, self.seat, self._copies(play.state)[:1])

    def _copies(self, state: State) -> list[Kept]:
        return [kept for kept in state.heroes[self.seat].kept if kept.card == self.card]


class MoveHero(Correction[State], frozen=True, tag="move_hero"):
    """A hero is put in an explored chamber, with no encounter and no way back."""

    seat: int
    """Whose hero."""
    x: int
    """The column, from 0 in the west to 12 in the east."""
    y: int
    """The row, from 0 in the north to 9 in the south."""

    @classmethod
    def form(cls, state: State, names: QuestNarrator) -> CorrectionForm | None:
        if not _turn_is_beginning(state):
            return None
        questions = (
            one_of("seat", tr("Whose hero?"), _heroes(state, names)),
            number("x", tr("Which column, from 0 in the west?"), 0, WIDTH - 1),
            number("y", tr("Which row, from 0 in the north?"), 0, HEIGHT - 1),
        )
        return CorrectionForm("move_hero", tr("Move a hero"), questions)

    def objection(self, state: State) -> Refusal | None:
        if self.seat not in _seats(state):
            return _no_hero()
        if not _turn_is_beginning(state) or state.heroes[self.seat].whereabouts != "inside":
            why = tr("A hero is moved only above ground, as a turn begins. Play on until then.")
            return illegal(RULE, why)
        cell = Cell(self.x, self.y)
        on_board = 0 <= self.x < WIDTH and 0 <= self.y < HEIGHT
        if not on_board or not (chamber := state.chamber(cell)):
            return illegal(RULE, tr("Choose a cell that has been explored."))
        if state.lurker(cell) or (chamber.kind != "treasure" and passages.occupants(state, cell)):
            return illegal(RULE, tr("A hero or a monster is there. Choose another cell."))
        return None

    def apply(self, play: QuestPlay) -> None:
        moving.leave_chamber(play, self.seat)
        moving.enter(play, RULE, self.seat, Cell(self.x, self.y))
        if self.seat == play.state.turn.seat:
            play.emit(TurnBegan(RULE, self.seat))
            play.agenda.insert(-1, turns.PlayTurn(self.seat))


def _turn_is_beginning(state: State) -> bool:
    step = state.agenda[0] if state.agenda else None
    return not state.result and isinstance(step, turns.Begin | turns.ChooseDeed)


CORRECTIONS: tuple[type[Correction[State]], ...] = (SetLife, GiveCard, TakeCard, MoveHero)


def correct(play: QuestPlay, correction: Correction[State]) -> None:
    correction.apply(play)
