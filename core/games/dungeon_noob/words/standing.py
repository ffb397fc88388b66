"""How things stand, in the words that the text board and the picture share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from dungeonlog.core.games.dungeon_noob.effects.table import bonus
from dungeonlog.core.games.dungeon_noob.model.content import Card, NoobPack, Power
from dungeonlog.core.games.dungeon_noob.model.state import Chest, Phase
from dungeonlog.core.games.dungeon_noob.model.tiles import ITEM, KEY, PlacedMonster, PlacedTile
from dungeonlog.core.games.dungeon_noob.model.view import (
    DiscoveryView,
    GuildView,
    NoobView,
    TurnView,
)
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, cached, tr, trn
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up, monster_on, noun_of
from dungeonlog.rules import N_, Noun, Pile

_HEADLINES: dict[Phase, str] = {
    "choosing": N_("Before the first round: {name} to choose a hero"),
    "rolling": N_("Round {round} of {rounds}: {name} to roll"),
    "moving": N_("Round {round} of {rounds}: {name} to move"),
    "placing": N_("Round {round} of {rounds}: {name} to lay a tile"),
    "fighting": N_("Round {round} of {rounds}: {name} to fight"),
    "ending": N_("Round {round} of {rounds}: {name} to end the turn"),
}


def headline(view: NoobView, narrator: NoobNarrator) -> str:
    turn, rounds = view.turn, view.options.max_rounds
    if turn is None:
        return tr("Round {round} of {rounds}: the game is over", round=view.round, rounds=rounds)
    return tr(_HEADLINES[turn.phase], name=narrator[turn.seat], round=view.round, rounds=rounds)


def landmarks(view: NoobView, pack: NoobPack) -> Iterator[str]:
    yield from _on_tiles(pack, view.tiles, view.free_items, view.chests)
    yield piles(view)


def piles(view: NoobView) -> str:
    return tr(
        "Deck: {deck}. Discards: {discards}",
        deck=sums.cards(view.deck_size),
        discards=sums.cards(len(view.discards)),
    )


@cached
def _on_tiles(
    pack: NoobPack, tiles: tuple[PlacedTile, ...], free_items: Pile, laid: tuple[Chest, ...]
) -> list[str]:
    monsters = (
        tr(
            "{monster} at {cell}, {needs} to beat",
            monster=monster_on(pack, tile, m),
            cell=m.at,
            needs=m.needs,
        )
        for tile in tiles
        for m in tile.monsters
    )
    keys = (
        tr("{thing} at {cell}", thing=KEYS[tile.key], cell=cell)
        for tile in tiles
        if tile.key
        for cell in tile.cells_with(KEY)
    )
    items = (
        tr("{thing} at {cell}", thing=_with_bonus(pack.item[tile.item]), cell=cell)
        for tile in tiles
        if tile.item and tile.item in free_items
        for cell in tile.cells_with(ITEM)
    )
    chests = (tr("{thing} at {cell}", thing=sums.cards(c.counter), cell=c.at) for c in laid)
    return [
        *_headed(N_("Monsters: {list}"), clauses(monsters)),
        *_headed(N_("Keys: {list}"), clauses(keys)),
        *_headed(N_("Items: {list}"), clauses(items)),
        *_headed(N_("Chests: {list}"), clauses(chests)),
    ]


@cached
def standing(pack: NoobPack, guild: GuildView) -> list[str]:
    if guild.resigned:
        return [tr("Has left the game")]
    hero = _with_bonus(pack.hero[guild.hero], "Bare") if guild.hero else tr("Pawn")
    return [
        tr("{thing} at {cell}", thing=hero, cell=guild.at),
        trn(
            "{n} heart (the next costs {price} AP)",
            "{n} hearts (the next costs {price} AP)",
            guild.hearts,
            price=guild.heart_price,
        ),
    ]


@cached
def holdings(pack: NoobPack, guild: GuildView) -> list[str]:
    hidden = sums.cards(guild.hand_size) if guild.hand_size else ""
    hand = hidden if guild.hand is None else _listed(pack.card, guild.hand)
    return [
        *_headed(N_("Keys: {list}"), ", ".join(str(KEYS[key]) for key in guild.keys)),
        *_headed(N_("Items: {list}"), _listed(pack.item, guild.items)),
        *_headed(N_("In play: {list}"), _listed(pack.card, guild.in_play)),
        *_headed(N_("Hand: {list}"), hand),
        *([tr("Ally: the thief")] if guild.has_thief else []),
        *_headed(N_("Doors opened: {list}"), ", ".join(map(str, guild.opened_doors))),
        *_headed(N_("Chests searched: {list}"), ", ".join(map(str, guild.searched_chests))),
    ]


def turn_so_far(view: NoobView, pack: NoobPack, turn: TurnView) -> Iterator[str]:
    if turn.green is not None:
        dice = [
            tr("green {face} ({n} left)", n=turn.green_left, face=turn.green),
            tr("black {face} ({n} left)", n=turn.black_left, face=turn.black),
            *([tr("red {n}", n=turn.red)] if turn.red else []),
        ]
        yield tr("Dice: {list}", list=", ".join(dice))
        rerolls = trn("{n} reroll", "{n} rerolls", turn.rerolls_left)
        yield tr("Left: {steps} and {rerolls}", steps=sums.steps(turn.steps_left), rerolls=rerolls)
        yield tr(
            "Bonuses: AP +{ap}, Atk +{atk}, Mov +{mov}", ap=turn.ap, atk=turn.atk, mov=turn.mov_left
        )
    yield from _headed(N_("Played: {list}"), _listed(pack.card, turn.played))
    if fight := turn.fight:
        yield tr(
            "Fight: {total} against {monster:the}, {needs} needed",
            total=fight.total,
            monster=foe(view, pack, fight.monster),
            needs=fight.monster.needs,
        )


def foe(view: NoobView, pack: NoobPack, monster: PlacedMonster) -> Noun:
    return monster_on(pack, next(tile for tile in view.tiles if monster in tile.monsters), monster)


def tile_found(pack: NoobPack, discovery: DiscoveryView) -> str:
    tile = look_up(pack.tile, discovery.placements[0].id)
    return tr(
        "The new tile is {tile:the}, to be entered at {cell}.", tile=tile, cell=discovery.entrance
    )


def clauses(things: Iterable[str]) -> str:
    # Translators: between the entries of a list that have commas of their own.
    return tr("; ").join(things)


def _headed(heading: str, things: str) -> list[str]:
    return [tr(heading, list=things)] if things else []


def _listed(known: Mapping[str, Power | Card], ids: Sequence[str]) -> str:
    return ", ".join(_with_bonus(known[wanted]) for wanted in ids)


def _with_bonus(thing: Power | Card, form: str = "") -> str:
    name, gives = format(noun_of(thing), form), bonus(thing)
    return name if gives in name else f"{name} ({gives})"
