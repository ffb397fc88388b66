"""Searching, secret doors and being walled in: DQ-11, DQ-34 and DQ-35."""

from typing import ClassVar

from dungeonlog.core.games.dungeonquest.actions import Go
from dungeonlog.core.games.dungeonquest.board import neighbours
from dungeonlog.core.games.dungeonquest.facts.dungeon import Searched
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    items,
    moving,
    passages,
    trials,
    turns,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task
from dungeonlog.core.games.dungeonquest.state import State

MAX_SEARCHES = 2
WITH_SEARCH_ICON = ("room", "stairs", "rotating")


def may_search(state: State, seat: int) -> bool:
    hero = state.heroes[seat]
    has_icon = state.chamber_of(seat).kind in WITH_SEARCH_ICON
    return has_icon and hero.searches < MAX_SEARCHES and not state.lurker(hero.at)


def search(play: QuestPlay, seat: int) -> None:
    trials.give_up(play, seat)
    play.emit(Searched("DQ-34", seat, play.state.heroes[seat].searches + 1))
    play.then(CheckWalls(seat))
    cards.draw(play, "DQ-34", seat, "search")


def walled_in(state: State, seat: int) -> bool:
    return not (
        passages.of_hero(state, seat)
        or turns.deeds_in_place(state, seat)
        or items.holds_secret_door(state, seat)
    )


class CheckWalls(Task, frozen=True, tag="check_walls"):
    """A hero who is walled in dies."""

    def run(self, play: QuestPlay) -> None:
        if walled_in(play.state, self.seat):
            wounds.kill(play, "DQ-11", self.seat, "walled_in")


def secret_doors(state: State, seat: int) -> list[Go]:
    hero = state.heroes[seat]
    beyond = neighbours(hero.at) if hero.whereabouts == "inside" else {}
    return [Go(to) for to in beyond if passages.is_free(state, to)]


class PassSecretDoor(Choice[Go], frozen=True, tag="pass_secret_door"):
    """The hero chooses where a secret door leads."""

    rule: ClassVar[str] = "DQ-35"
    prompt: ClassVar[str] = "step through a secret door"

    def offers(self, state: State) -> list[Go]:
        return secret_doors(state, self.seat)

    def answer(self, play: QuestPlay, action: Go) -> None:
        moving.enter_adjacent(play, "DQ-35", self.seat, action.to, encounter="now")
