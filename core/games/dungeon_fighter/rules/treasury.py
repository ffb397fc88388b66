"""The party's gold, white dice and XP. A gain that the supply cannot cover is lost (DF-2)."""

from dungeonlog.core.games.dungeon_fighter.facts.party import TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.model import state
from dungeonlog.core.games.dungeon_fighter.model.state import ALL_THERE_IS
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay


def change(play: FighterPlay, rule: str, what: state.Wealth, by: int) -> None:
    before: int = getattr(play.state.treasury, what)
    total = min(max(before + by, 0), ALL_THERE_IS[what])
    if total != before:
        play.emit(TreasuryChanged(rule, what, total - before, total))
