"""Drawing a card, and where it goes afterwards: DQ-36, DQ-37 and DQ-86."""

from collections.abc import Sequence

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.effects import Exit, May, Shuffle
from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName
from dungeonlog.core.games.dungeonquest.facts import cards as facts
from dungeonlog.core.games.dungeonquest.facts.dungeon import Travelled
from dungeonlog.core.games.dungeonquest.model.content import deck_of
from dungeonlog.core.games.dungeonquest.model.state import Kept, State
from dungeonlog.core.games.dungeonquest.rules import barriers, effects, items
from dungeonlog.core.games.dungeonquest.rules.steps import Avoidable, CleanUp, QuestPlay

_MAY_EXIT = (May((Exit(),)),)


def take(play: QuestPlay, rule: str, seat: int, deck: DeckName) -> str | None:
    """Draw a card without resolving it. An empty deck is remade from its discards."""
    if not play.state.stock(deck).cards:
        remake(play, "DQ-37", deck)
    if not (left := play.state.stock(deck).cards):
        return None
    card = play.pick(deck, left, seat)
    seen_by = (seat,) if is_face_down(play.state, card) else None
    play.emit(
        facts.CardDrawn(rule, seat, deck, card, play.state.pack.card[card].name, seen_by=seen_by)
    )
    return card


def remake(play: QuestPlay, rule: str, deck: DeckName) -> None:
    if play.state.stock(deck).discards:
        play.emit(facts.DeckRemade(rule, deck))


def is_face_down(state: State, card: str) -> bool:
    return state.options.camouflage and card in state.pack.loot


def draw(play: QuestPlay, rule: str, seat: int, deck: DeckName) -> None:
    """Draw a card, and resolve it next."""
    hero = play.state.heroes[seat]
    if deck == "catacomb" and hero.whereabouts == "below":
        play.emit(Travelled("DQ-63", seat, hero.depth + 1))
    card = take(play, rule, seat, deck)
    if card is None:
        if deck == "door":
            barriers.open_door(play, seat)
        elif deck == "catacomb":
            effects.resolve(play, seat, _MAY_EXIT)
        return
    play.then(ReadCard(seat, card), FinishCard(seat, card))
    if deck == "trap" and not play.state.pack.card[card].find(Shuffle):
        play.then(*items.at_moment(play.state, seat, "trap"))


class ReadCard(Avoidable, frozen=True, tag="read_card"):
    """A drawn card takes effect, unless it is cancelled."""

    card: str

    def run(self, play: QuestPlay) -> None:
        effects.resolve(play, self.seat, play.state.pack.card[self.card].effects)


class FinishCard(CleanUp, frozen=True, tag="finish_card"):
    """The card's effects mark here what is to become of it."""

    card: str
    loot: bool = False
    item: bool = False
    holds: bool = False
    goes_back: bool = False

    def run(self, play: QuestPlay) -> None:
        seat, card, state = self.seat, self.card, play.state
        if self.loot or self.item:
            seen_by = (seat,) if self.loot and state.options.camouflage else None
            play.emit(
                facts.CardKept("DQ-36", seat, Kept(card, self.loot, self.item), seen_by=seen_by)
            )
        elif self.holds:
            play.emit(facts.HeroHeld("DQ-42", seat, card))
        elif self.goes_back:
            play.emit(facts.CardResolved("DQ-36", seat, card, "deck"))
        elif deck_of(card) == "catacomb" and state.heroes[seat].whereabouts == "below":
            play.emit(facts.CardResolved("DQ-63", seat, card, "trail"))
        else:
            play.emit(facts.CardResolved("DQ-36", seat, card, "discards"))


def being_resolved(play: QuestPlay) -> FinishCard | None:
    """The innermost card."""
    for step in play.agenda:
        if isinstance(step, FinishCard):
            return step
    return None


def cause(play: QuestPlay, seat: int) -> str:
    """What a wound or a death is put down to."""
    finish = being_resolved(play)
    card = finish.card if finish else play.state.heroes[seat].held_by
    return card.partition("/")[2] if card else "item"


def mark(play: QuestPlay, **fate: bool) -> None:
    if finish := being_resolved(play):
        play.agenda[play.agenda.index(finish)] = replace(finish, **fate)


def shuffle(play: QuestPlay, seat: int) -> None:
    if finish := being_resolved(play):
        mark(play, goes_back=True)
        remake(play, "DQ-36", deck_of(finish.card))
        draw(play, "DQ-36", seat, deck_of(finish.card))


def discard(play: QuestPlay, rule: str, seat: int, kept: Sequence[Kept]) -> None:
    if kept:
        play.emit(facts.CardsDiscarded(rule, seat, tuple(kept)))


def loot_card(state: State, seat: int, card: str) -> Kept:
    return next(kept for kept in state.heroes[seat].kept if kept.card == card and kept.loot)


def discard_loot(play: QuestPlay, rule: str, seat: int, card: str) -> None:
    discard(play, rule, seat, [loot_card(play.state, seat, card)])
