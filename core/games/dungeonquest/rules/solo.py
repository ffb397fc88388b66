"""A monster that nobody plays takes its cards from the combat deck: DQ-60 and DQ-75."""

from dungeonlog.core.games.dungeonquest.facts import combat as facts
from dungeonlog.core.games.dungeonquest.rules import combat
from dungeonlog.core.games.dungeonquest.rules.steps import InFight, QuestPlay, Task

CARDS_TURNED_UP = 5


def play_top_card(play: QuestPlay) -> None:
    card = play.state.pack.combat_card[play.pick("combat", play.state.combat.deck)]
    play.emit(facts.TopCardPlayed("DQ-60", card.id, card.value))


class CounterFromDeck(Task, InFight, frozen=True, tag="counter_from_deck"):
    """The monster counterattacks from the top cards of the combat deck, if they let it lead."""

    def run(self, play: QuestPlay) -> None:
        fight, known = play.state.combat, play.state.pack.combat_card
        if len(fight.hero.played) > 1 or len(fight.foe.played) > 1:
            return
        turned_up: list[str] = []
        for drawn in combat.draw_cards(play, CARDS_TURNED_UP):
            play.emit(facts.CardsTurnedUp("DQ-60", drawn))
            turned_up += drawn
        icon, total = known[fight.foe.played[0]].counters, fight.foe.total
        fitting = [known[card] for card in turned_up if known[card].counters == icon]
        if total + sum(card.value for card in fitting) > fight.hero.total:
            for card in fitting:
                total += card.value
                play.emit(facts.Countered("DQ-60", "foe", card.id, total))
                if total > fight.hero.total:
                    break
        _discard_hand(play, "DQ-60")


def _discard_hand(play: QuestPlay, rule: str) -> None:
    if hand := play.state.combat.foe.hand:
        play.emit(facts.HandDiscarded(rule, hand))


def take_over(play: QuestPlay) -> None:
    """The monster's last player has resigned, and the round goes on without him."""
    seat = play.state.combat.seat
    _discard_hand(play, "DQ-75")
    play.agenda[:] = [
        CounterFromDeck(seat) if step == combat.Counterattack(seat, "foe") else step
        for step in play.agenda
        if step != combat.PickCard(seat, "foe")
    ]
