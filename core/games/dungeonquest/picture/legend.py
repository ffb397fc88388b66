"""What the symbols mean, for those that are on the table now."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeonquest.model.actions import MoveMonster
from dungeonlog.core.games.dungeonquest.model.board import DOOR, PORTCULLIS, Chamber
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import cards, chambers, sun, symbols
from dungeonlog.core.games.dungeonquest.picture.dungeon import awaiting_tile
from dungeonlog.core.games.dungeonquest.picture.paint import (
    cut,
)
from dungeonlog.core.games.dungeonquest.picture.pieces import in_play
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, CHAMBERS, tr
from dungeonlog.rules import (
    Action,
    Catalogue,
    Shape,
    capitalised,
    group,
    scaled,
)

_WALL = group(chambers.masonry("M-12 0h24"))


def legend(view: QuestView, pack: QuestPack, actions: Sequence[Action]) -> dict[str, Shape]:
    moving = {capitalised(words): symbol for words, symbol in _pieces(view, pack, actions)}
    return _board(view.chambers) | moving


@Catalogue.cached
def _board(laid: list[Chamber]) -> dict[str, Shape]:
    keys = {tr("sun"): symbols.SUN, tr("night may fall"): sun.NIGHT_SPACE, tr("wall"): _WALL}
    sides = "".join(chamber.sides for chamber in laid)
    if DOOR in sides:
        keys[tr("door")] = symbols.DOOR_LEAF
    if PORTCULLIS in sides:
        keys[tr("portcullis")] = symbols.BARS
    for kind in sorted({chamber.kind for chamber in laid}):
        keys[str(CHAMBERS[kind])] = chambers.sample(kind)
    if any(chamber.entrance for chamber in laid):
        keys[tr("catacomb entrance")] = symbols.ENTRANCE
    return {capitalised(words): symbol for words, symbol in keys.items()}


def _pieces(
    view: QuestView, pack: QuestPack, actions: Sequence[Action]
) -> Iterator[tuple[str, Shape]]:
    for seat, hero in enumerate(view.heroes):
        if hero.heading:
            yield tr("in the catacombs"), symbols.travel_marker(seat, hero.heading)
    for kind in sorted({token.kind for token in wording.monsters(view)}):
        name = str(pack.monster_noun[kind])
        yield cut(name, 9), symbols.token(kind, name)
    if (active := in_play(view)) is not None and view.heroes[active].at:
        yield tr("hero in play"), symbols.TURN_RING
    if awaiting_tile(view):
        yield tr("new tile goes here"), symbols.NEW_TILE
    if any(isinstance(action, MoveMonster) for action in actions):
        yield tr("a monster's step"), symbols.STEP
    if fight := view.fight:
        if fight.round and fight.foe.seat is not None:
            yield from ((str(ATTACK_TYPES[kind]), symbols.attack(kind)) for kind in symbols.ATTACKS)
        for card in (*fight.hero.played[1:], *fight.foe.played[1:]):
            if card.power == "pierce":
                yield tr("piercing"), scaled(cards.chip(card), 0.6)
