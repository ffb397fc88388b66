"""What each entry of a pack, each option and each word of the view's legend is, and does."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob.effects.table import what_it_does
from dungeonlog.core.games.dungeon_noob.model.content import Card, Entry, Monster, NoobPack, Tile
from dungeonlog.core.games.dungeon_noob.model.tiles import CHEST, DOORS, JAIL, LEGEND, NOOB, STONE
from dungeonlog.core.games.dungeon_noob.words import nouns
from dungeonlog.core.games.dungeon_noob.words.narrator import tr
from dungeonlog.rules import Named, Noun, series


def pack_texts(pack: NoobPack) -> dict[str, Named]:
    """By kind and id, since a tile and an item may share an id."""
    in_its_turn = tr("This counts in each turn that this hero plays.")
    while_held = tr("This counts in each of your turns, while you hold the item.")
    return {
        **{f"tile/{t.id}": _named(t, _tile(pack, t)) for t in pack.tiles},
        **{f"monster/{m.mark}": _named(m, _monster(m)) for m in pack.monsters},
        **{f"hero/{h.id}": _named(h, what_it_does(h), in_its_turn) for h in pack.heroes},
        **{f"item/{i.id}": _named(i, what_it_does(i), while_held) for i in pack.items},
        **{f"card/{c.id}": _named(c, what_it_does(c), _how_long(c)) for c in pack.cards},
        **{f"option/{option}": named for option, named in _options().items()},
        **{f"legend/{word}": named for word, named in _legend(pack).items()},
    }


def _named(entry: Entry, *sentences: str) -> Named:
    return Named(format(nouns.noun_of(entry), "Bare"), entry.text or " ".join(sentences))


def _how_long(card: Card) -> str:
    if card.permanent:
        return tr("This card stays in play, and counts in each of your turns.")
    return tr("Play this card in your turn, then discard it.")


def _monster(monster: Monster) -> str:
    if monster.mark == NOOB:
        return tr(
            "Reach a total of {n} against it to win the game. Each of your hearts adds 1.",
            n=monster.resistance,
        )
    return tr("Its resistance is {n}. Losing to it costs a heart.", n=monster.resistance)


def _tile(pack: NoobPack, tile: Tile) -> str:
    if things := [tr("{thing:a}", thing=thing) for thing in _things_on(pack, tile)]:
        return tr("This tile holds {things}.", things=series(things))
    return tr("This tile holds nothing to take or to fight.")


def _things_on(pack: NoobPack, tile: Tile) -> Iterator[Noun]:
    marks = {mark for row in tile.rows for mark in row[1::3]}
    yield from [nouns.KEYS[tile.key]] if tile.key else []
    yield from (nouns.noun_of(item) for item in pack.items if item.id == tile.item)
    fixtures = {STONE: nouns.START_STONE, CHEST: nouns.A_CHEST, JAIL: nouns.THE_JAIL}
    yield from (thing for mark, thing in fixtures.items() if mark in marks)
    yield from (nouns.DOOR_OF[colour] for mark, colour in DOORS.items() if mark in marks)
    yield from (nouns.noun_of(monster) for monster in pack.monsters if monster.mark in marks)


def _options() -> dict[str, Named]:
    return {
        "layout": Named(
            tr("Layout"),
            tr(
                "The dungeon's shape is chosen, not left to chance. One square for each tile "
                "(10 with the built-in pack), joined by their edges, the start tile first."
            ),
        ),
        "first_seat": Named(
            tr("First player"), tr("Who begins each round. By default chance decides.")
        ),
        "spend_keys": Named(
            tr("Keys are spent"),
            tr(
                "Opening a door costs its key. That door then stays open for the guild until it "
                "dies."
            ),
        ),
        "ties_lose": Named(
            tr("Ties lose"),
            tr("A total equal to a monster's resistance loses the fight, except against Noob."),
        ),
        "exact_moves": Named(
            tr("Exact moves"),
            tr(
                "A hero who moves walks all the green pips left, and all the black ones or none. "
                "A new tile may be turned any way, even one that bars the step."
            ),
        ),
        "max_rounds": Named(
            tr("Round limit"), tr("After this many rounds, the game ends with no winner.")
        ),
    }


def _key(pack: NoobPack) -> str:
    if pack.supply and pack.supply.keys:
        return tr("Stop here to take it. The box has {n} of each colour.", n=pack.supply.keys)
    return tr("Stop here to take it. There is one for every guild.")


def _legend(pack: NoobPack) -> dict[str, Named]:
    doors = {
        LEGEND.features[mark]: Named(
            format(nouns.DOOR_OF[colour], "Bare"),
            tr("You need {key:the} to enter.", key=nouns.KEYS[colour]),
        )
        for mark, colour in DOORS.items()
    }
    return {
        "floor": Named(tr("Floor"), tr("Any hero can walk here.")),
        "high_slab": Named(
            tr("High slab"), tr("It is reached by stairs, or from another high slab.")
        ),
        "stairs": Named(tr("Stairs"), tr("They join the floor to the high slabs.")),
        "lava": Named(tr("Lava"), tr("No hero can walk here.")),
        "nothing": Named(tr("Empty cell"), tr("Nothing happens here.")),
        "start_stone": Named(
            format(nouns.START_STONE, "Bare"),
            tr("Guilds start here, and come back here when they die. Heroes can share this cell."),
        ),
        "chest": Named(
            format(nouns.A_CHEST, "Bare"),
            tr(
                "It holds 6 cards at first. Stop here to draw. To draw again, first leave the tile."
            ),
        ),
        "key": Named(tr("Key"), _key(pack)),
        "item": Named(tr("Unique item"), tr("Stop here to take it, unless a guild holds it.")),
        "jail_door": Named(
            format(nouns.THE_JAIL, "Bare"),
            tr("You need the purple key to enter. Stop here to free the thief."),
        ),
        **doors,
        "monster": Named(tr("Monster"), tr("Stepping here ends your movement and starts a fight.")),
        "noob": _named(pack.monster[NOOB], _monster(pack.monster[NOOB])),
    }
