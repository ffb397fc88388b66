"""A few words for each action, from what its seat sees: what it does, and what it costs."""

from collections.abc import Sequence
from typing import assert_never

from dungeonlog.core.games.dungeon_noob.effects.table import bonus, gain
from dungeonlog.core.games.dungeon_noob.model import actions, tiles
from dungeonlog.core.games.dungeon_noob.model.content import Card, NoobPack, Power
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Direction, Path, Rotation
from dungeonlog.core.games.dungeon_noob.model.view import NoobView, TurnView
from dungeonlog.core.games.dungeon_noob.rules import reach
from dungeonlog.core.games.dungeon_noob.rules.view import walker_in
from dungeonlog.core.games.dungeon_noob.words import nouns, sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr, trn
from dungeonlog.core.games.dungeon_noob.words.standing import foe
from dungeonlog.rules import N_, Noun

_LONGEST_LABEL, _LONGEST_NAME = 120, 36
_EXPLORING: dict[Direction, str] = {
    "north": N_("Explore to the north ({cost})"),
    "east": N_("Explore to the east ({cost})"),
    "south": N_("Explore to the south ({cost})"),
    "west": N_("Explore to the west ({cost})"),
}


def label(view: NoobView, action: actions.NoobAction, narrator: NoobNarrator) -> str:
    if view.turn is None:
        return tr("The game is over.")
    return _cut(_in_full(view, view.turn, action, narrator), _LONGEST_LABEL)


def _in_full(
    view: NoobView, turn: TurnView, action: actions.NoobAction, narrator: NoobNarrator
) -> str:
    guild, pack = view.guilds[turn.seat], narrator.pack
    match action:
        case actions.ChooseHero(hero):
            return _one_of(N_("Start with {thing:the}: {gain}"), pack.heroes, pack.hero[hero])
        case actions.Roll():
            return tr("Roll the dice")
        case actions.Reroll(die):
            face = {"green": turn.green, "black": turn.black, "red": turn.red}[die]
            return tr("Reroll {die:the}, and give up its {face}", die=nouns.DICE[die], face=face)
        case actions.PlayCard(card):
            one_shots = [other for other in pack.cards if not other.permanent]
            return _one_of(N_("Play and discard {thing:the}: {gain}"), one_shots, pack.card[card])
        case actions.BuyHeart(green, black):
            paid = sums.payment(green, black, ap=guild.heart_price - green - black)
            return tr("Buy a heart with {payment}", payment=paid)
        case actions.Move(to):
            cost = _cost(view, turn, _path(view, turn, to))
            if found := _found_at(view, pack, turn, to):
                return tr("Move to {cell} ({cost}): {found}", cell=to, cost=cost, found=found)
            return tr("Move to {cell} ({cost})", cell=to, cost=cost)
        case actions.Explore(direction):
            return tr(_EXPLORING[direction], cost=", ".join(_pips(turn, 1)))
        case actions.PlaceTile(0) if _bars_the_step(view, turn, 0):
            return tr("Lay the tile unturned, which bars your step")
        case actions.PlaceTile(rotation) if _bars_the_step(view, turn, rotation):
            return tr(
                "Lay the tile turned {degrees}° clockwise, which bars your step", degrees=rotation
            )
        case actions.PlaceTile(0):
            return tr("Lay the tile unturned, and step onto it")
        case actions.PlaceTile(rotation):
            return tr(
                "Lay the tile turned {degrees}° clockwise, and step onto it", degrees=rotation
            )
        case actions.Stop() if turn.took_a_step and guild.at:
            found = _found_at(view, pack, turn, guild.at)
            return tr("Stop here: {found}", found=found) if found else tr("Stop here")
        case actions.Stop():
            return tr("Rest here, and take no step this turn")
        case actions.SettleFight():
            return _settling(view, pack, turn)
        case actions.Steal(seat):
            return tr(
                "Steal a card from {name}, who holds {n}",
                n=view.guilds[seat].hand_size,
                name=narrator[seat],
            )
        case actions.EndTurn():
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
        return tr(message, thing=_short(nouns.noun_of(thing)), gain=gain(thing))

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
    here = tiles.square_in(_tile_under(view, hero.at).rows, hero.at)
    return any(
        not hero.can_step(here, found.entrance, tiles.square_in(tile.rows, found.entrance))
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
        marks = (tiles.square_in(_tile_under(view, cell).rows, cell).feature for cell in closed)
        costs += [
            tr("spends {key:the}", key=nouns.KEYS[tiles.DOORS[mark]])
            for mark in marks
            if mark in tiles.DOORS
        ]
    return ", ".join(costs)


def _tile_under(view: NoobView, cell: Cell) -> tiles.PlacedTile:
    plot = cell.plot
    return next(tile for tile in view.tiles if tile.plot == plot)


def _found_at(view: NoobView, pack: NoobPack, turn: TurnView, cell: Cell) -> str:
    """What the cell still holds for this guild."""
    guild, tile = view.guilds[turn.seat], _tile_under(view, cell)
    for monster in tile.monsters:
        if monster.at == cell:
            name = _short(nouns.monster_on(pack, tile, monster))
            return tr("fight {monster:the}, {needs} needed", monster=name, needs=monster.needs)
    mark = tiles.square_in(tile.rows, cell).feature
    if mark == tiles.KEY and tile.key and tile.key not in guild.keys:
        return str(nouns.KEYS[tile.key])
    if mark == tiles.ITEM and tile.item and tile.item in view.free_items:
        item = pack.item[tile.item]
        return f"{_short(nouns.noun_of(item))} ({bonus(item)})"
    if mark == tiles.CHEST and cell not in guild.searched_chests:
        left = sum(chest.counter for chest in view.chests if chest.at == cell)
        return (
            trn("chest with {n} card", "chest with {n} cards", left) if left else tr("empty chest")
        )
    if mark in tiles.DOORS:
        return str(nouns.DOOR_OF[tiles.DOORS[mark]])
    return str({tiles.JAIL: nouns.THE_JAIL, tiles.STONE: nouns.START_STONE}.get(mark, ""))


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
