"""What is happening, what each hero holds, and what is left to draw."""

from collections.abc import Iterable, Iterator
from itertools import chain

from dungeonlog.core.games.dungeonquest import wording
from dungeonlog.core.games.dungeonquest.catalogue import tr
from dungeonlog.core.games.dungeonquest.narrator import QuestNarrator
from dungeonlog.core.games.dungeonquest.picture.sun import daylight
from dungeonlog.core.games.dungeonquest.view import QuestView
from dungeonlog.rules import Panel, capitalised


def panels(view: QuestView, names: QuestNarrator) -> Iterator[Panel]:
    pack = names.pack
    yield Panel(tr("Now"), [*wording.now(view, names), daylight(view.sun)])
    for seat, hero in enumerate(view.heroes):
        trail = (
            [tr("catacomb cards: {cards}", cards=wording.card_list(hero.trail, pack))]
            if hero.trail
            else []
        )
        lines = _sentences([wording.place(view, hero), *wording.holdings(hero, pack), *trail])
        awaited = view.decision is not None and view.decision.seat == seat
        yield Panel(wording.player(view, seat, names), lines, seat, awaited)
    if fight := view.fight:
        told = (
            wording.fight(fight, pack),
            *chain(*wording.corners(fight, names)),
            *wording.stack(fight, pack),
        )
        yield Panel(tr("Combat"), _sentences(told))
    decks = ", ".join(f"{pack.deck_noun[deck.deck]} {deck.size}" for deck in view.decks)
    left = [
        tr("Tiles in the bag: {count}", count=view.bag_size),
        tr("Monsters in the pool: {count}", count=view.pool_size),
        tr("Cards left: {decks}", decks=decks),
    ]
    yield Panel(tr("The dungeon"), [*wording.landmarks(view, pack), *left])


def _sentences(lines: Iterable[str]) -> list[str]:
    return [capitalised(said) for said in lines]
