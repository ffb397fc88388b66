"""A round of card combat, up to the counterattack: DQ-50 to DQ-54, and DQ-59."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from dungeonlog.core.games.dungeonquest.facts import combat as facts
from dungeonlog.core.games.dungeonquest.model.actions import Counter, Decline, PlayCard
from dungeonlog.core.games.dungeonquest.model.content import CombatCard
from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Corner, State, other
from dungeonlog.core.games.dungeonquest.rules import (
    damage,
    die_combat,
    duels,
    fights,
    monsters,
    solo,
)
from dungeonlog.core.games.dungeonquest.rules.steps import (
    A,
    Choice,
    InFight,
    QuestPlay,
    Task,
    cut_short,
)
from dungeonlog.rules import distinct

HAND_SIZE = 5
LAST_COMBAT_ROUND = 30
EDGE = 2


class NextRound(Task, InFight, frozen=True, tag="next_round"):
    """A round of combat begins, unless the last has been fought."""

    def run(self, play: QuestPlay) -> None:
        fight = play.state.combat
        if fight.round >= LAST_COMBAT_ROUND:
            _break_off(play)
            return
        play.emit(facts.CombatRoundBegan("DQ-50", fight.round + 1))
        if fight.is_by_die:
            die_combat.fight_round(play)
            return
        is_solo = fight.foe.seat is None
        with_hands = CORNERS[:1] if is_solo else CORNERS
        for corner in with_hands:
            player = fight.corner(corner).seat
            if not fight.round and not is_solo:
                power = play.pick(f"{corner}_power", fight.corner(corner).powers, player)
                _hand_over(play, corner, "power", (power,))
            missing = HAND_SIZE - len(play.state.combat.corner(corner).hand)
            for drawn in draw_cards(play, missing, player):
                _hand_over(play, corner, "combat", drawn)
        if all(play.state.combat.corner(corner).hand for corner in with_hands):
            play.then(*(PickCard(self.seat, corner) for corner in with_hands), Clash(self.seat))
        else:
            _break_off(play)


def _break_off(play: QuestPlay) -> None:
    fight = play.state.combat
    cut_short(play, fight.seat)
    if fight.monster:
        monsters.finish(play, "DQ-59", "broken_off")
    else:
        duels.finish(play, "broken_off")


def draw_cards(play: QuestPlay, count: int, seat: int | None = None) -> Iterator[tuple[str, ...]]:
    """In two lots if the deck is remade on the way. The caller's fact takes each from the deck."""
    while count and restock(play):
        deck = list(play.state.combat.deck)
        drawn: list[str] = []
        while deck and len(drawn) < count:
            drawn.append(play.pick("combat", deck, seat))
            deck.remove(drawn[-1])
        count -= len(drawn)
        yield tuple(drawn)


def _hand_over(
    play: QuestPlay, corner: Corner, source: Literal["combat", "power"], drawn: tuple[str, ...]
) -> None:
    seen_by = (fights.player_of(play.state.combat, corner),)
    play.emit(facts.HandDrawn("DQ-50", corner, source, len(drawn), drawn, seen_by=seen_by))


def restock(play: QuestPlay) -> bool:
    """Remake the combat deck if it is empty, and say whether it has a card."""
    fight, powers = play.state.combat, play.state.pack.power_card
    if not fight.deck:
        spent = [
            tuple(c for c in pile if c not in powers) for pile in (fight.discards, fight.stack)
        ]
        if any(spent):
            play.emit(facts.CombatDeckRemade("DQ-59", spent[0], spent[1]))
    return bool(play.state.combat.deck)


class _InCorner(Choice[A], InFight, frozen=True):
    """A decision for whoever plays that corner now. It is always asked, as the hand is hidden."""

    corner: Corner

    def decider(self, state: State) -> int:
        return fights.player_of(state.combat, self.corner)

    def always_asked(self, state: State) -> bool:
        return True


class PickCard(_InCorner[PlayCard], frozen=True, tag="pick_card"):
    """One side of a fight picks a combat card in secret."""

    rule: ClassVar[str] = "DQ-51"
    simultaneous: ClassVar[bool] = True

    def offers(self, state: State) -> list[PlayCard]:
        return [PlayCard(card) for card in distinct(state.combat.corner(self.corner).hand)]

    def answer(self, play: QuestPlay, action: PlayCard) -> None:
        seat = self.decider(play.state)
        play.emit(facts.CardPicked("DQ-51", self.corner, action.card, seen_by=(seat,)))


class Clash(Task, InFight, frozen=True, tag="clash"):
    """Both cards are shown, and their powers act."""

    def run(self, play: QuestPlay) -> None:
        fight, known = play.state.combat, play.state.pack.combat_card
        if not fight.foe.pick and not restock(play):
            _break_off(play)
            return
        for corner in CORNERS:
            if pick := fight.corner(corner).pick:
                play.emit(facts.PickShown("DQ-51", corner, pick, known[pick].value))
            else:
                solo.play_top_card(play)
        for corner in CORNERS:
            for card in fight.corner(corner).acting_in(fight.round):
                _use_power(play, corner, known[card])
            _play_power(play, corner, _shown(play.state, corner))
        able = [
            solo.CounterFromDeck(self.seat)
            if fight.corner(corner).seat is None
            else Counterattack(self.seat, corner)
            for corner in CORNERS
            if _may_counter(play.state, corner)
        ]
        play.then(*able, damage.SettleRound(self.seat))


def _shown(state: State, corner: Corner) -> CombatCard:
    return state.pack.combat_card[state.combat.corner(corner).played[0]]


def _play_power(play: QuestPlay, corner: Corner, card: CombatCard) -> None:
    if not card.next_round:
        _use_power(play, corner, card)
    elif not play.state.combat.corner(corner).cancelled:
        play.emit(facts.PowerReadied("DQ-52", corner, card.id))


def _use_power(play: QuestPlay, corner: Corner, card: CombatCard) -> None:
    fighter = play.state.combat.corner(corner)
    if fighter.cancelled or card.against != _shown(play.state, other(corner)).attack:
        return
    if card.power == "edge":
        play.emit(facts.EdgeGained("DQ-52", corner, fighter.total + EDGE))
    elif card.power == "block":
        play.emit(facts.CardBlocked("DQ-52", other(corner)))


def _may_counter(state: State, corner: Corner) -> bool:
    own, theirs = state.combat.corner(corner), state.combat.corner(other(corner))
    if own.cancelled or own.total > theirs.total:
        return False
    return _shown(state, corner).counters == _shown(state, other(corner)).attack


class Counterattack(_InCorner[Counter | Decline], frozen=True, tag="counterattack"):
    """The side that is not ahead counterattacks, or declines."""

    rule: ClassVar[str] = "DQ-53"

    def offers(self, state: State) -> list[Counter | Decline]:
        own, theirs = state.combat.corner(self.corner), state.combat.corner(other(self.corner))
        if len(theirs.played) > 1 or own.total > theirs.total:
            return []
        icon, known = _shown(state, self.corner).counters, state.pack.combat_card
        return [*(Counter(c) for c in distinct(own.hand) if known[c].counters == icon), Decline()]

    def answer(self, play: QuestPlay, action: Counter | Decline) -> None:
        if isinstance(action, Counter):
            card = play.state.pack.combat_card[action.card]
            total = play.state.combat.corner(self.corner).total + card.value
            play.emit(facts.Countered("DQ-53", self.corner, card.id, total))
            _play_power(play, self.corner, card)
            play.then(self)
