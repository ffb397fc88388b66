"""A few words for each action, from what its seat sees."""

from typing import assert_never

from dungeonlog.core.games.dungeon_noob.actions import (
    BuyHeart,
    ChooseHero,
    EndTurn,
    Explore,
    Move,
    NoobAction,
    PlaceTile,
    PlayCard,
    Reroll,
    Roll,
    SettleFight,
    Steal,
    Stop,
)
from dungeonlog.core.games.dungeon_noob.geometry import Cell
from dungeonlog.core.games.dungeon_noob.tiles import CHEST, DOORS, ITEM, JAIL, KEY, STONE, square_in
from dungeonlog.core.games.dungeon_noob.view import GuildView, NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.wording import card_words
from dungeonlog.rules import counted


def label(view: NoobView, action: NoobAction) -> str:
    turn = view.turn
    if turn is None:
        return "The game is over"
    guild = view.guilds[turn.seat]
    match action:
        case ChooseHero(hero):
            return f"Choose {card_words(view.heroes, hero)}"
        case Roll():
            return "Roll the dice"
        case Reroll(die):
            shown = {"green": turn.green, "black": turn.black, "red": turn.red}[die]
            return f"Reroll the {die} die (now {shown})"
        case PlayCard(card):
            return f"Play {card_words(view.cards, card)}"
        case BuyHeart(green, black):
            pips = [f"{n} {die}" for n, die in ((green, "green"), (black, "black")) if n]
            return f"Buy a heart with {' and '.join(pips) or 'AP bonuses alone'}"
        case Move(to):
            return f"Move to {to}{_found_at(view, guild, to)}"
        case Explore(direction):
            return f"Explore {direction}"
        case PlaceTile(rotation):
            return f"Lay the tile {f'turned {rotation}° clockwise' if rotation else 'unturned'}"
        case Stop() if turn.took_a_step and guild.at:
            return f"Stop here{_found_at(view, guild, guild.at)}"
        case Stop():
            return "Stay where you are"
        case SettleFight():
            return _settling(turn)
        case Steal(seat):
            return f"Steal from seat {seat} ({counted(view.guilds[seat].hand_size, 'card')})"
        case EndTurn():
            return "End the turn"
        case _:
            assert_never(action)


def _found_at(view: NoobView, guild: GuildView, cell: Cell) -> str:
    found = _feature(view, guild, cell)
    return f": {found}" if found else ""


def _feature(view: NoobView, guild: GuildView, cell: Cell) -> str | None:
    """What the cell still holds for this guild."""
    plot = cell.plot
    tile = next(tile for tile in view.tiles if tile.plot == plot)
    for monster in tile.monsters:
        if monster.at == cell:
            return f"fight {monster.name} (resistance {monster.resistance})"
    mark = square_in(tile.rows, cell).feature
    if mark == KEY and tile.key not in guild.keys:
        return f"{tile.key} key"
    if mark == ITEM and tile.item and tile.item in view.free_items:
        return card_words(view.items, tile.item)
    if mark == CHEST and cell not in guild.searched_chests:
        left = sum(chest.counter for chest in view.chests if chest.at == cell)
        return f"chest ({counted(left, 'card')} left)"
    if mark in DOORS:
        return f"{DOORS[mark]} door"
    return {JAIL: "jail", STONE: "start stone"}.get(mark)


def _settling(turn: TurnView) -> str:
    if turn.fight is None:
        return "Settle the fight"
    monster, total = turn.fight.monster, turn.fight.total
    outcome = "Beat" if total >= monster.needs else "Lose to"
    return f"{outcome} {monster.name} with {total} (needs {monster.needs})"
