"""What is happening, what each hero holds, and what is left to draw."""

from collections.abc import Iterable, Iterator
from itertools import chain

from dungeonlog.core.games.dungeonquest.effects.effects import item_text
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import DeckView, HeroView, QuestView
from dungeonlog.core.games.dungeonquest.picture.sun import daylight
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.card_text import card_text
from dungeonlog.core.games.dungeonquest.words.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import (
    BLUE,
    GREEN,
    RED,
    CardFace,
    CardRow,
    Catalogue,
    Meter,
    Panel,
    capitalised,
)

_SUNSET = "#a85a00"


def panels(view: QuestView, narrator: QuestNarrator) -> Iterator[Panel]:
    pack = narrator.pack
    yield Panel(tr("Now"), [*wording.now(view, narrator), daylight(view.sun, view.sun_track)])
    for seat, hero in enumerate(view.heroes):
        awaited = view.decision is not None and view.decision.seat == seat
        title = wording.player(view, seat, narrator)
        yield _hero(hero, seat, title, wording.place(view, hero), awaited, pack)
    if fight := view.fight:
        told = (
            wording.fight(fight, pack),
            *chain(*wording.corners(fight, narrator)),
            *wording.stack(fight, pack),
        )
        yield Panel(tr("Combat"), _sentences(told))
    left = [
        tr("Tiles in the bag: {count}", count=view.bag_size),
        tr("Monsters in the pool: {count}", count=view.pool_size),
        _cards_left(view.decks, pack),
    ]
    yield Panel(tr("The dungeon"), [*wording.landmarks(view, pack), *left])


@Catalogue.cached
def _hero(
    hero: HeroView, seat: int, title: str, place: str, awaited: bool, pack: QuestPack
) -> Panel:
    lines = [place]
    if hero.at and (troubles := ", ".join(wording.troubles(hero, pack))):
        lines.append(troubles)
    if hero.trail:
        lines.append(tr("catacomb cards: {cards}", cards=wording.card_list(hero.trail, pack)))
    return Panel(title, _sentences(lines), seat, awaited, _scores(hero), _rows(hero, pack))


@Catalogue.cached
def _cards_left(decks: list[DeckView], pack: QuestPack) -> str:
    sizes = ", ".join(f"{pack.deck_noun[deck.deck]} {deck.size}" for deck in decks)
    return tr("Cards left: {decks}", decks=sizes)


def at_hand(view: QuestView, narrator: QuestNarrator) -> list[Meter]:
    """The deciding hero's scores, and the sun, which a close-up of the board leaves out.

    A fight's own scene has what its two players need.
    """
    decision = view.decision
    if decision is None or view.fight or narrator.context.decider not in (None, decision.seat):
        return []
    hero = view.heroes[decision.seat]
    sun = Meter(capitalised(tr("sun")), view.sun, view.sun_track.last, _SUNSET)
    return [*_scores(hero), sun] if hero.at else []


def _scores(hero: HeroView) -> list[Meter]:
    return [
        Meter(tr("Life"), max(0, hero.life - hero.wounds), hero.life, RED),
        Meter(tr("Strength"), hero.strength),
        Meter(tr("Agility"), hero.agility),
        Meter(tr("Armor"), hero.armor),
        Meter(tr("Luck"), hero.luck),
    ]


def _rows(hero: HeroView, pack: QuestPack) -> list[CardRow]:
    uses = trn("{n} use left", "{n} uses left", hero.uses)
    ability = CardFace(uses, capitalised(item_text(hero.ability, pack)), GREEN)
    items = [
        CardFace(f"{pack.card_noun[card]:Bare}", card_text(pack.card[card], pack), BLUE)
        for card in hero.items
    ]
    loot = [CardFace(capitalised(card)) for card in wording.loot_cards(hero, pack)]
    return [
        CardRow(tr("Ability"), [ability] if hero.uses else []),
        CardRow(tr("Items"), items),
        CardRow(tr("Loot"), loot),
    ]


def _sentences(lines: Iterable[str]) -> list[str]:
    return [capitalised(said) for said in lines]
