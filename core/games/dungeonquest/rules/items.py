"""Runes, kept cards and abilities, and the moments at which they are used: DQ-38 and DQ-39."""

from itertools import pairwise
from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.effects import Keep
from dungeonlog.core.games.dungeonquest.effects.hooks import Moment, all_effects
from dungeonlog.core.games.dungeonquest.facts.cards import AbilityUsed, ItemUsed
from dungeonlog.core.games.dungeonquest.facts.heroes import PassiveApplied
from dungeonlog.core.games.dungeonquest.model.actions import ABILITY, Decline, Use
from dungeonlog.core.games.dungeonquest.model.content import deck_of
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import effects
from dungeonlog.core.games.dungeonquest.rules.steps import Avoidable, Choice, QuestPlay, Task


def _held(state: State, seat: int) -> dict[str, Keep]:
    hero = state.heroes[seat]
    held = {ABILITY: state.sheet(seat).ability} if hero.uses else {}
    for kept in hero.kept:
        if kept.item and (keep := state.pack.item.get(kept.card)):
            held[kept.card] = keep
    return held


def _is_of_use(state: State, seat: int, keep: Keep) -> bool:
    return not all(effect.is_futile(state, seat) for effect in keep.do)


def usable(state: State, seat: int, moment: Moment) -> list[Use]:
    return [
        Use(item)
        for item, keep in _held(state, seat).items()
        if keep.moment == moment and _is_of_use(state, seat, keep)
    ]


def holds_secret_door(state: State, seat: int) -> bool:
    return any(e.passes_walls for keep in _held(state, seat).values() for e in all_effects(keep.do))


def may_hide_one(state: State, seat: int, moment: Moment) -> bool:
    """Whether, for all that others can see, his face-down loot could hold a usable item (DQ-92)."""
    if not state.options.camouflage:
        return False
    decks = {deck_of(card) for card in state.heroes[seat].loot}
    keeps = (keep for deck in decks for keep in state.pack.items_among_loot[deck])
    return any(keep.moment == moment and _is_of_use(state, seat, keep) for keep in keeps)


def use(play: QuestPlay, seat: int, item: str) -> None:
    hero = play.state.heroes[seat]
    effects.resolve(play, seat, _held(play.state, seat)[item].do)
    if item == ABILITY:
        play.emit(AbilityUsed("DQ-38", seat, hero.uses - 1))
    else:
        play.emit(ItemUsed("DQ-38", seat, next(k for k in hero.kept if k.card == item and k.item)))


class UseItems(Choice[Use | Decline], frozen=True, tag="use_items"):
    """A moment. The step after it on the agenda is the one that `cancel` stops."""

    rule: ClassVar[str] = "DQ-39"

    moment: Moment

    def offers(self, state: State) -> list[Use | Decline]:
        if self.moment == "monster" and not state.fight:
            return []
        return [*usable(state, self.seat, self.moment), Decline()]

    def always_asked(self, state: State) -> bool:
        return may_hide_one(state, self.seat, self.moment)

    def answer(self, play: QuestPlay, action: Use | Decline) -> None:
        if isinstance(action, Use):
            play.then(self)
            use(play, self.seat, action.item)


class ApplyPassive(Task, frozen=True, tag="apply_passive"):
    """The hero's passive ability acts."""

    def run(self, play: QuestPlay) -> None:
        if passive := play.state.sheet(self.seat).passive:
            play.emit(PassiveApplied("DQ-38", self.seat))
            effects.resolve(play, self.seat, passive.do)


def at_moment(state: State, seat: int, moment: Moment) -> list[ApplyPassive | UseItems]:
    """A passive ability acts first, so that no item is spent on what it stops."""
    passive = state.sheet(seat).passive
    if passive and passive.moment == moment and _is_of_use(state, seat, passive):
        return [ApplyPassive(seat), UseItems(seat, moment)]
    return [UseItems(seat, moment)]


def cancel(play: QuestPlay, seat: int) -> None:
    for index, (moment, stopped) in enumerate(pairwise(play.agenda)):
        if isinstance(moment, UseItems) and moment.seat == seat and isinstance(stopped, Avoidable):
            del play.agenda[index : index + 2]
            stopped.cancelled(play)
            return
