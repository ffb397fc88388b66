"""The party's gold, white dice and XP. A gain that the supply cannot cover is lost (DF-2)."""

from dungeonlog.core.games.dungeon_fighter.facts.party import TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.model.state import (
    ALL_GOLD,
    ALL_WHITE_DICE,
    ALL_XP,
    Wealth,
)
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay

ALL_THERE_IS: dict[Wealth, int] = {"gold": ALL_GOLD, "white_dice": ALL_WHITE_DICE, "xp": ALL_XP}


def change(play: FighterPlay, rule: str, what: Wealth, by: int) -> None:
    before: int = getattr(play.state.treasury, what)
    total = min(max(before + by, 0), ALL_THERE_IS[what])
    if total != before:
        play.emit(TreasuryChanged(rule, what, total - before, total))
