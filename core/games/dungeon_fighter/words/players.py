"""Who acts for a hero, and what the hero is called, once his seat has resigned: DF-132."""

from dungeonlog.core.games.dungeon_fighter.model.state import next_player
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr


def hero_name(narrator: FighterNarrator, seat: int) -> str:
    """For what happens to a hero. He goes by his player's name until that player leaves."""
    context = narrator.context
    if seat in context.resigned and (
        sheet := narrator.pack.hero.get(context.heroes[seat].id or "")
    ):
        return sheet.name
    return narrator[seat]


def hero_names(narrator: FighterNarrator) -> list[str]:
    if not narrator.context.resigned:
        return list(narrator)
    return [hero_name(narrator, seat) for seat in range(len(narrator))]


def player_name(narrator: FighterNarrator, seat: int) -> str:
    """For what a hero does: the person who does it, and for whom if the hero is not their own."""
    player = next_player(seat, len(narrator), narrator.context.resigned)
    if player is None or player == seat:
        return narrator[seat]
    return tr("{name} (for {hero})", name=narrator[player], hero=hero_name(narrator, seat))
