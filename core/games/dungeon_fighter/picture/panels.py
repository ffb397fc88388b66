"""What the heroes and the party hold, and what is on offer."""

from dungeonlog.core.games.dungeon_fighter import wording
from dungeonlog.core.games.dungeon_fighter.view import FighterView
from dungeonlog.rules import Names, Panel


def panels(view: FighterView, names: Names) -> list[Panel]:
    """What bears on the next decision comes first."""
    fight = view.fight
    party = {
        "This fight": [*wording.how_to_throw(fight), *wording.in_force(fight, names)]
        if fight
        else [],
        **wording.cards_on_the_table(view),
        "Peeked at": list(wording.monsters_ahead(view)),
        "Treasury": [wording.treasury(view)],
    }
    return [
        *(Panel(title, lines) for title, lines in party.items() if lines),
        *(_hero(view, seat, names) for seat in range(len(view.heroes))),
    ]


def _hero(view: FighterView, seat: int, names: Names) -> Panel:
    hero = view.heroes[seat]
    active = view.decision is not None and view.decision.seat == seat
    if hero.sheet is None:
        return Panel(names[seat], ["No hero yet"], seat, active)
    lines = [
        f"{hero.sheet.name}: {wording.condition(view, seat, names)}",
        *(ability.capitalize() for ability in wording.abilities(hero, hero.sheet)),
        *wording.belongings(hero),
    ]
    return Panel(names[seat], lines, seat, active)
