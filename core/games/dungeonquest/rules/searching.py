"""Searching, secret doors and being walled in: DQ-9, DQ-11, DQ-34 and DQ-35."""

from typing import ClassVar, TypeAlias

from dungeonlog.core.games.dungeonquest.facts.dungeon import Searched
from dungeonlog.core.games.dungeonquest.model.actions import Descend, Go, Leave, Plunder, Search
from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, neighbours
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    catacombs,
    items,
    moving,
    passages,
    trials,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task

MAX_SEARCHES = 2
WITH_SEARCH_ICON = ("room", "stairs", "rotating")

InPlace: TypeAlias = Search | Descend | Plunder | Leave


def may_search(state: State, seat: int) -> bool:
    hero = state.heroes[seat]
    if hero.searches >= MAX_SEARCHES:
        return False
    has_icon = state.chamber_of(seat).kind in WITH_SEARCH_ICON
    return (has_icon and not state.lurker(hero.at)) or not passages.of_hero(state, seat)


def search(play: QuestPlay, seat: int) -> None:
    trials.discard_determination(play, seat)
    play.emit(Searched("DQ-34", seat, play.state.heroes[seat].searches + 1))
    play.then(CheckWalls(seat))
    cards.draw(play, "DQ-34", seat, "search")


def actions_in_place(state: State, seat: int) -> list[InPlace]:
    """What a hero can spend his turn on without a passage."""
    kind = state.chamber_of(seat).kind
    actions: list[InPlace] = [Search()] if may_search(state, seat) else []
    if catacombs.may_descend(state, seat):
        actions += map(Descend, DIRECTIONS)
    if kind == "treasure":
        actions.append(Plunder())
    if kind == "tower" and passages.may_leave(state, seat):
        actions.append(Leave())
    return actions


def walled_in(state: State, seat: int) -> bool:
    return not (
        passages.of_hero(state, seat)
        or actions_in_place(state, seat)
        or state.heroes[seat].found_way_down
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

    def offers(self, state: State) -> list[Go]:
        return secret_doors(state, self.seat)

    def answer(self, play: QuestPlay, action: Go) -> None:
        moving.enter_adjacent(
            play, "DQ-35", self.seat, action.to, encounter="now", by_secret_door=True
        )
