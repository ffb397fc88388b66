"""The whole picture: its caption, scenes, panels and legend."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeonquest.model.actions import MoveMonster
from dungeonlog.core.games.dungeonquest.model.board import DOOR, PORTCULLIS
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import chambers, sun, symbols
from dungeonlog.core.games.dungeonquest.picture.choices import choices
from dungeonlog.core.games.dungeonquest.picture.combat import combat
from dungeonlog.core.games.dungeonquest.picture.dungeon import dungeon
from dungeonlog.core.games.dungeonquest.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import ATTACK_TYPES, CHAMBERS, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import Action, Picture, Shape, capitalised


def picture(view: QuestView, narrator: QuestNarrator, actions: Sequence[Action]) -> Picture:
    scenes = (
        dungeon(view, narrator.pack, actions),
        combat(view, view.fight, narrator, actions) if view.fight else None,
        choices(view, actions),
    )
    legend = {capitalised(words): symbol for words, symbol in _legend(view, narrator.pack, actions)}
    return Picture(
        _caption(view, narrator),
        [s for s in scenes if s],
        list(panels(view, narrator)),
        legend,
        at_hand(view, narrator) if actions else (),
    )


def _caption(view: QuestView, narrator: QuestNarrator) -> str:
    if view.decision is None:
        return tr("DungeonQuest: the game is over after game turn {round}", round=view.round)
    if not view.round:
        return tr("DungeonQuest: {name} chooses a tower", name=narrator[view.decision.seat])
    return tr(
        "DungeonQuest, game turn {round}: {name} to play",
        round=view.round,
        name=narrator[view.turn],
    )


def _legend(
    view: QuestView, pack: QuestPack, actions: Sequence[Action]
) -> Iterator[tuple[str, Shape]]:
    """Only what is on the table now."""
    yield tr("sun"), symbols.SUN
    yield tr("night may fall"), sun.NIGHT_SPACE
    yield tr("wall"), symbols.WALL_PIECE
    sides = {side for chamber in view.chambers for side in chamber.sides}
    if DOOR in sides:
        yield tr("door"), symbols.DOOR_LEAF
    if PORTCULLIS in sides:
        yield tr("portcullis"), symbols.BARS
    for kind in sorted({chamber.kind for chamber in view.chambers}):
        yield str(CHAMBERS[kind]), chambers.sample(kind)
    if any(chamber.entrance for chamber in view.chambers):
        yield tr("catacomb entrance"), symbols.ENTRANCE
    for seat, hero in enumerate(view.heroes):
        if hero.heading:
            yield tr("in the catacombs"), symbols.travel_marker(seat, hero.heading)
    for monster in sorted({str(pack.monster_noun[token.kind]) for token in wording.monsters(view)}):
        yield symbols.cut(monster, 9), symbols.monster(monster)
    if view.decision and view.heroes[view.decision.seat].at:
        yield tr("hero in play"), symbols.TURN_RING
    if view.decision and view.decision.cell:
        yield tr("new tile goes here"), symbols.NEW_TILE
    if any(isinstance(action, MoveMonster) for action in actions):
        yield tr("a monster's step"), symbols.STEP
    if view.fight and view.fight.round and view.fight.foe.seat is not None:
        yield from (
            (str(ATTACK_TYPES[attack]), symbols.attack(attack)) for attack in symbols.ATTACKS
        )
