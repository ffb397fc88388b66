"""What is happening, what each hero holds, and what is left to draw."""

from collections.abc import Iterable, Iterator
from itertools import chain

from dungeonlog.core.games.dungeonquest import wording
from dungeonlog.core.games.dungeonquest.picture.sun import daylight
from dungeonlog.core.games.dungeonquest.view import QuestView
from dungeonlog.rules import Names, Panel, capitalised, counted, listed, spoken


def panels(view: QuestView, names: Names) -> Iterator[Panel]:
    yield Panel("Now", [*wording.now(view, names), daylight(view.sun)])
    for seat, hero in enumerate(view.heroes):
        trail = [f"catacomb cards: {listed(hero.trail)}"] if hero.trail else []
        lines = _sentences([wording.place(view, hero), *wording.holdings(hero), *trail])
        awaited = view.decision is not None and view.decision.seat == seat
        yield Panel(wording.player(view, seat, names), lines, seat, awaited)
    if fight := view.fight:
        told = (wording.fight(fight), *chain(*wording.corners(fight, names)), *wording.stack(fight))
        yield Panel("Combat", _sentences(told))
    decks = ", ".join(f"{spoken(deck.deck)} {deck.size}" for deck in view.decks)
    left = f"{counted(view.bag_size, 'tile')} in the bag, {view.pool_size} in the monster pool"
    yield Panel("The dungeon", [*wording.landmarks(view), left, f"Cards left: {decks}"])


def _sentences(lines: Iterable[str]) -> list[str]:
    return [capitalised(said) for said in lines]
