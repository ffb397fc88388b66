"""Things and how they stand, in the words that labels, the text board and the picture share."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeon_noob.content import Card, Power
from dungeonlog.core.games.dungeon_noob.tiles import ITEM, KEY
from dungeonlog.core.games.dungeon_noob.view import DiscoveryView, GuildView, NoobView, TurnView
from dungeonlog.rules import Names, counted

_BONUSES = {"ap": "AP", "atk": "Atk", "mov": "Mov", "roll": "Roll", "draw": "Draw"}
_DOING = {
    "choosing": "to choose a hero",
    "rolling": "to roll",
    "moving": "to move",
    "placing": "to lay a tile",
    "fighting": "to fight",
    "ending": "to end the turn",
}


def card_words(known: Sequence[Power | Card], wanted: str) -> str:
    """The name and the bonus, and the id too if these could be taken for another's."""
    words = {thing.id: _with_bonus(thing) for thing in known}
    own = words.pop(wanted)
    return f"{own} #{wanted}" if own in words.values() or "#" in own else own


def bonus_words(thing: Power | Card) -> str:
    return f"{_BONUSES[thing.effect]} +{thing.amount}"


def _with_bonus(thing: Power | Card) -> str:
    if thing.effect not in _BONUSES:
        return thing.name
    bonus = bonus_words(thing)
    return bonus if thing.name == bonus else f"{thing.name} ({bonus})"


def headline(view: NoobView, names: Names) -> str:
    turn = view.turn
    now = f"{names[turn.seat]} {_DOING[turn.phase]}" if turn else "the game is over"
    return f"Round {view.round} of {view.options.max_rounds}: {now}"


def landmarks(view: NoobView) -> Iterator[str]:
    found: dict[str, list[str]] = {"Monsters": [], "Keys": [], "Items": []}
    for tile in view.tiles:
        found["Monsters"] += [f"{m.name} {m.at} needs {m.needs}" for m in tile.monsters]
        found["Keys"] += [f"{tile.key} {cell}" for cell in tile.cells_with(KEY)]
        if tile.item and tile.item in view.free_items:
            item = card_words(view.items, tile.item)
            found["Items"] += [f"{item} at {cell}" for cell in tile.cells_with(ITEM)]
    found["Chests"] = [f"{chest.at} has {counted(chest.counter, 'card')}" for chest in view.chests]
    yield from (f"{kind}: {'; '.join(things)}" for kind, things in found.items() if things)
    yield f"Deck: {counted(view.deck_size, 'card')}, {len(view.discards)} discarded"


def standing(view: NoobView, guild: GuildView) -> list[str]:
    if guild.resigned:
        return ["resigned"]
    hero = card_words(view.heroes, guild.hero) if guild.hero else "no hero yet"
    hearts = f"{counted(guild.hearts, 'heart')} (next: {guild.heart_price} AP)"
    return [f"{hero} at {guild.at}", hearts]


def holdings(view: NoobView, guild: GuildView) -> list[str]:
    hidden = counted(guild.hand_size, "card") if guild.hand_size else ""
    holds = {
        "keys": ", ".join(guild.keys),
        "items": _listed(view.items, guild.items),
        "in play": _listed(view.cards, guild.in_play),
        "hand": hidden if guild.hand is None else _listed(view.cards, guild.hand),
        "ally": "the thief" if guild.has_thief else "",
        "doors opened": ", ".join(map(str, guild.opened_doors)),
        "chests searched": ", ".join(map(str, guild.searched_chests)),
    }
    return [f"{kind}: {things}" for kind, things in holds.items() if things and not guild.resigned]


def turn_so_far(view: NoobView, turn: TurnView) -> Iterator[str]:
    if turn.green is not None:
        green = f"green {turn.green} ({turn.green_left} left)"
        black = f"black {turn.black} ({turn.black_left} left)"
        yield f"Dice: {green}, {black}" + (f", red {turn.red}" if turn.red else "")
        left = f"{counted(turn.steps_left, 'step')} and {counted(turn.rerolls_left, 'reroll')}"
        yield f"Left: {left}. Bonuses: AP +{turn.ap}, Atk +{turn.atk}, Mov +{turn.mov_left}"
    if turn.played:
        yield f"Played: {_listed(view.cards, turn.played)}"
    if turn.fight:
        monster = turn.fight.monster
        yield f"Fight: {turn.fight.total} against {monster.name}, which needs {monster.needs}"


def tile_found(discovery: DiscoveryView) -> str:
    return f"Found: {discovery.placements[0].name}, to enter at {discovery.entrance}"


def _listed(known: Sequence[Power | Card], ids: Sequence[str]) -> str:
    return ", ".join(card_words(known, wanted) for wanted in ids)
