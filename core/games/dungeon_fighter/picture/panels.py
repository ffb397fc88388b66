"""What the heroes and the party hold, and what is on offer."""

from dungeonlog.core.games.dungeon_fighter import wording
from dungeonlog.core.games.dungeon_fighter.view import FighterView
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.rules import Panel


def panels(view: FighterView, names: FighterNarrator) -> list[Panel]:
    """What bears on the next decision comes first."""
    fight = view.fight
    party = {
        tr("This fight"): [
            *wording.how_to_throw(names.pack, fight),
            *wording.in_force(fight, names),
        ]
        if fight
        else [],
        **wording.cards_on_the_table(names.pack, view),
        tr("Peeked at"): list(wording.monsters_ahead(names.pack, view)),
        tr("Treasury"): [wording.treasury(view)],
    }
    return [
        *(Panel(title, lines) for title, lines in party.items() if lines),
        *(_hero(view, seat, names) for seat in range(len(view.heroes))),
    ]


def _hero(view: FighterView, seat: int, names: FighterNarrator) -> Panel:
    hero = view.heroes[seat]
    active = view.decision is not None and view.decision.seat == seat
    if hero.sheet is None:
        return Panel(names[seat], [tr("No hero yet")], seat, active)
    lines = [
        tr(
            "{hero}: {condition}",
            hero=hero.sheet.name,
            condition=wording.condition(view, seat, names),
        ),
        *wording.abilities(hero, hero.sheet),
        *wording.belongings(names.pack, hero),
    ]
    return Panel(names[seat], lines, seat, active)
