"""The one interpreter of card effects. What is left of a list waits on the agenda as data."""

from typing import ClassVar, assert_never

from dungeonlog.core.games.dungeonquest.actions import Accept, Decline
from dungeonlog.core.games.dungeonquest.effects import (
    Attribute,
    AttributeTest,
    Cancel,
    Die,
    Draw,
    Effect,
    Effects,
    Exit,
    Fall,
    Heal,
    Hold,
    Keep,
    Loot,
    LoseLoot,
    LoseTurn,
    May,
    Monster,
    Open,
    PassageDown,
    Rage,
    Roll,
    SecretDoor,
    Shuffle,
    Strike,
    Wounds,
)
from dungeonlog.core.games.dungeonquest.facts.heroes import Delayed, Healed
from dungeonlog.core.games.dungeonquest.rules import (
    barriers,
    cards,
    catacombs,
    dice,
    dragon,
    holds,
    items,
    monsters,
    searching,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task
from dungeonlog.core.games.dungeonquest.rules.trials import Trial
from dungeonlog.core.games.dungeonquest.state import State


def resolve(play: QuestPlay, seat: int, effects: Effects) -> None:
    if effects:
        play.then(Resolve(seat, effects))


class Resolve(Task, frozen=True, tag="resolve"):
    """A list of effects is carried out in order."""

    effects: Effects

    def run(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.effects[1:])
        _do(play, self.seat, self.effects[0])


def _do(play: QuestPlay, seat: int, effect: Effect) -> None:
    hero = play.state.heroes[seat]
    match effect:
        case Loot():
            cards.mark(play, loot=True)
        case Keep():
            cards.mark(play, item=True)
        case Draw(deck):
            cards.draw(play, "DQ-36", seat, deck)
        case Shuffle():
            cards.shuffle(play, seat)
        case May(do):
            play.then(AcceptOrDecline(seat, do))
        case Roll(outcomes):
            face = dice.roll(play, "DQ-36", seat, "card")
            resolve(play, seat, next((o.do for o in outcomes if face in o.faces), ()))
        case AttributeTest():
            play.then(CardTest(seat, effect))
        case Hold():
            holds.seize(play, seat)
        case Wounds(n):
            taken = dice.amount(play, "DQ-36", seat, "wounds", n)
            wounds.take(play, "DQ-36", seat, taken, _cause(play, seat))
        case Heal(n):
            healed = min(hero.wounds, dice.amount(play, "DQ-36", seat, "healing", n))
            play.emit(Healed("DQ-36", seat, healed, hero.wounds - healed))
        case Die():
            wounds.kill(play, "DQ-36", seat, _cause(play, seat))
        case LoseTurn():
            play.emit(Delayed("DQ-36", seat, hero.turns_to_lose + 1))
        case LoseLoot():
            if hero.loot:
                cards.discard_loot(play, "DQ-36", seat, play.pick("lost_loot", hero.loot))
        case Monster(kind):
            monsters.summon(play, seat, kind)
        case Strike(n):
            monsters.strike(play, dice.amount(play, "DQ-38", seat, "strike", n))
        case Cancel():
            items.cancel(play, seat)
        case Open():
            barriers.open_door(play, seat)
        case SecretDoor():
            play.then(searching.PassSecretDoor(seat))
        case PassageDown():
            catacombs.find_way_down(play, seat)
        case Fall():
            play.then(catacombs.FallDown(seat))
        case Exit():
            catacombs.find_exit(play, seat)
        case Rage():
            dragon.rage(play, seat)
        case _:
            assert_never(effect)


def _cause(play: QuestPlay, seat: int) -> str:
    finish = cards.being_resolved(play)
    card = finish.card if finish else play.state.heroes[seat].held_by
    return card.partition("/")[2] if card else "item"


class AcceptOrDecline(Choice[Accept | Decline], frozen=True, tag="accept_or_decline"):
    """The hero accepts or declines what a card offers."""

    rule: ClassVar[str] = "DQ-36"

    do: Effects

    def offers(self, state: State) -> list[Accept | Decline]:
        return [Accept(), Decline()]

    def answer(self, play: QuestPlay, action: Accept | Decline) -> None:
        if isinstance(action, Accept):
            resolve(play, self.seat, self.do)


class CardTest(Trial, frozen=True, tag="card_test"):
    """The hero takes the attribute test that a card asks for."""

    rule: ClassVar[str] = "DQ-40"

    test: AttributeTest

    def attribute(self, state: State) -> Attribute:
        return self.test.attribute

    def passed(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.test.passed)

    def failed(self, play: QuestPlay) -> None:
        resolve(play, self.seat, self.test.fail)
