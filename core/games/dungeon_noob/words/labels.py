"""A few words for each action, from what its seat sees: what it does, and what it costs."""

from collections.abc import Sequence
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
from dungeonlog.core.games.dungeon_noob.content import Card, NoobPack, Power
from dungeonlog.core.games.dungeon_noob.geometry import Cell, Direction, Path, Rotation
from dungeonlog.core.games.dungeon_noob.rules import reach
from dungeonlog.core.games.dungeon_noob.tiles import (
    CHEST,
    DOORS,
    ITEM,
    JAIL,
    KEY,
    STONE,
    PlacedTile,
    square_in,
)
from dungeonlog.core.games.dungeon_noob.view import NoobView, TurnView, walker_in
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.effects import bonus, gain
from dungeonlog.core.games.dungeon_noob.words.nouns import (
    DICE,
    DOOR_OF,
    KEYS,
    START_STONE,
    THE_JAIL,
    monster_on,
    noun_of,
)
from dungeonlog.core.games.dungeon_noob.words.standing import foe
from dungeonlog.rules import N_, Noun

_LONGEST_LABEL, _LONGEST_NAME = 120, 36
_EXPLORING: dict[Direction, str] = {
    "north": N_("Explore to the north ({cost})"),
    "east": N_("Explore to the east ({cost})"),
    "south": N_("Explore to the south ({cost})"),
    "west": N_("Explore to the west ({cost})"),
}


def label(view: NoobView, action: NoobAction, names: NoobNarrator) -> str:
    if view.turn is None:
        return tr("The game is over.")
    return _cut(_in_full(view, view.turn, action, names), _LONGEST_LABEL)


def _in_full(view: NoobView, turn: TurnView, action: NoobAction, names: NoobNarrator) -> str:
    guild, pack = view.guilds[turn.seat], names.pack
    match action:
        case ChooseHero(hero):
            return _one_of(N_("Start with {thing:the}: {gain}"), pack.heroes, pack.hero[hero])
        case Roll():
            return tr("Roll the dice")
        case Reroll(die):
            face = {"green": turn.green, "black": turn.black, "red": turn.red}[die]
            return tr("Reroll {die:the}, and give up its {face}", die=DICE[die], face=face)
        case PlayCard(card):
            one_shots = [other for other in pack.cards if not other.permanent]
            return _one_of(N_("Play and discard {thing:the}: {gain}"), one_shots, pack.card[card])
        case BuyHeart(green, black):
            paid = sums.payment(green, guild.heart_price - green - black, black)
            return tr("Buy a heart with {payment}", payment=paid)
        case Move(to):
            cost = _cost(view, turn, _path(view, turn, to))
            if found := _found_at(view, pack, turn, to):
                return tr("Move to {cell} ({cost}): {found}", cell=to, cost=cost, found=found)
            return tr("Move to {cell} ({cost})", cell=to, cost=cost)
        case Explore(direction):
            return tr(_EXPLORING[direction], cost=", ".join(_pips(turn, 1)))
        case PlaceTile(0) if _bars_the_step(view, turn, 0):
            return tr("Lay the tile unturned, which bars your step")
        case PlaceTile(rotation) if _bars_the_step(view, turn, rotation):
            return tr(
                "Lay the tile turned {degrees}° clockwise, which bars your step", degrees=rotation
            )
        case PlaceTile(0):
            return tr("Lay the tile unturned, and step onto it")
        case PlaceTile(rotation):
            return tr(
                "Lay the tile turned {degrees}° clockwise, and step onto it", degrees=rotation
            )
        case Stop() if turn.took_a_step and guild.at:
            found = _found_at(view, pack, turn, guild.at)
            return tr("Stop here: {found}", found=found) if found else tr("Stop here")
        case Stop():
            return tr("Rest here, and take no step this turn")
        case SettleFight():
            return _settling(view, pack, turn)
        case Steal(seat):
            return tr(
                "Steal a card from {name}, who holds {n}",
                n=view.guilds[seat].hand_size,
                name=names[seat],
            )
        case EndTurn():
            return tr("End the turn")
        case _:
            assert_never(action)


def _cut(words: str, length: int) -> str:
    return words if len(words) <= length else f"{words[: length - 1]}…"


def _short(name: Noun) -> Noun:
    """A custom name must leave room for what the action does."""
    return name if len(str(name)) <= _LONGEST_NAME else Noun(_cut(str(name), _LONGEST_NAME))


def _one_of(message: str, known: Sequence[Power | Card], wanted: Power | Card) -> str:
    """Entries of a custom pack that would read the same are numbered."""

    def words(thing: Power | Card) -> str:
        return tr(message, thing=_short(noun_of(thing)), gain=gain(thing))

    own = words(wanted)
    alike = [thing for thing in known if thing.effect == wanted.effect and words(thing) == own]
    return f"{own} ({alike.index(wanted) + 1})" if len(alike) > 1 else own


def _path(view: NoobView, turn: TurnView, to: Cell) -> Path:
    hero = walker_in(view, turn.seat)
    return reach.destinations_of(view.tiles, hero, turn.steps_left).get(to, ())


def _bars_the_step(view: NoobView, turn: TurnView, rotation: Rotation) -> bool:
    found, hero = turn.discovery, walker_in(view, turn.seat)
    if found is None:
        return False
    here = square_in(_tile_under(view, hero.at).rows, hero.at)
    return any(
        not hero.can_step(here, found.entrance, square_in(tile.rows, found.entrance))
        for tile in found.placements
        if tile.rotation == rotation
    )


def _pips(turn: TurnView, steps: int) -> list[str]:
    if turn.black_kept and steps > turn.green_left + turn.mov_left:
        return [sums.steps(steps), tr("spends the black die")]
    return [sums.steps(steps)]


def _cost(view: NoobView, turn: TurnView, path: Path) -> str:
    costs = _pips(turn, len(path))
    if view.options.spend_keys:
        closed = (cell for cell in path if cell not in view.guilds[turn.seat].opened_doors)
        marks = (square_in(_tile_under(view, cell).rows, cell).feature for cell in closed)
        costs += [tr("spends {key:the}", key=KEYS[DOORS[mark]]) for mark in marks if mark in DOORS]
    return ", ".join(costs)


def _tile_under(view: NoobView, cell: Cell) -> PlacedTile:
    plot = cell.plot
    return next(tile for tile in view.tiles if tile.plot == plot)


def _found_at(view: NoobView, pack: NoobPack, turn: TurnView, cell: Cell) -> str:
    """What the cell still holds for this guild."""
    guild, tile = view.guilds[turn.seat], _tile_under(view, cell)
    for monster in tile.monsters:
        if monster.at == cell:
            name = _short(monster_on(pack, tile, monster))
            return tr("fight {monster:the}, {needs} needed", monster=name, needs=monster.needs)
    mark = square_in(tile.rows, cell).feature
    if mark == KEY and tile.key and tile.key not in guild.keys:
        return str(KEYS[tile.key])
    if mark == ITEM and tile.item and tile.item in view.free_items:
        item = pack.item[tile.item]
        return f"{_short(noun_of(item))} ({bonus(item)})"
    if mark == CHEST and cell not in guild.searched_chests:
        left = sum(chest.counter for chest in view.chests if chest.at == cell)
        return (
            trn("chest with {n} card", "chest with {n} cards", left) if left else tr("empty chest")
        )
    if mark in DOORS:
        return str(DOOR_OF[DOORS[mark]])
    return str({JAIL: THE_JAIL, STONE: START_STONE}.get(mark, ""))


def _settling(view: NoobView, pack: NoobPack, turn: TurnView) -> str:
    if turn.fight is None:
        return tr("Settle the fight")
    monster, total = turn.fight.monster, turn.fight.total
    if total >= monster.needs:
        message = N_("Beat {monster:the} with {total} ({needs} needed)")
    elif view.guilds[turn.seat].hearts > 1:
        message = N_("Lose to {monster:the} with {total} ({needs} needed), and lose a heart")
    else:
        message = N_(
            "Lose to {monster:the} with {total} ({needs} needed), and lose your last heart and "
            "all you hold"
        )
    return tr(message, monster=_short(foe(view, pack, monster)), total=total, needs=monster.needs)
