"""The whole picture: its caption, scenes, panels and legend."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.games.dungeonquest import wording
from dungeonlog.core.games.dungeonquest.actions import MoveMonster
from dungeonlog.core.games.dungeonquest.board import DOOR, PORTCULLIS
from dungeonlog.core.games.dungeonquest.picture import chambers, sun, symbols
from dungeonlog.core.games.dungeonquest.picture.choices import choices
from dungeonlog.core.games.dungeonquest.picture.combat import combat
from dungeonlog.core.games.dungeonquest.picture.dungeon import dungeon
from dungeonlog.core.games.dungeonquest.picture.panels import panels
from dungeonlog.core.games.dungeonquest.view import QuestView
from dungeonlog.rules import Action, Names, Picture, Shape, capitalised, spoken


def picture(view: QuestView, names: Names, actions: Sequence[Action]) -> Picture:
    scenes = (
        dungeon(view, actions),
        combat(view, view.fight, names, actions) if view.fight else None,
        choices(view, actions),
    )
    legend = {capitalised(words): symbol for words, symbol in _legend(view, actions)}
    return Picture(
        _caption(view, names), [s for s in scenes if s], list(panels(view, names)), legend
    )


def _caption(view: QuestView, names: Names) -> str:
    if view.decision is None:
        return f"DungeonQuest: the game is over after round {view.round}"
    if not view.round:
        return f"DungeonQuest: {names[view.decision.seat]} chooses a tower"
    return f"DungeonQuest, round {view.round}: {names[view.turn]}'s turn"


def _legend(view: QuestView, actions: Sequence[Action]) -> Iterator[tuple[str, Shape]]:
    """Only what is on the table now."""
    yield "sun", symbols.SUN
    yield "night may fall", sun.NIGHT_SPACE
    yield "wall", symbols.WALL_PIECE
    sides = {side for chamber in view.chambers for side in chamber.sides}
    if DOOR in sides:
        yield "door", symbols.DOOR_LEAF
    if PORTCULLIS in sides:
        yield "portcullis", symbols.BARS
    for kind in sorted({chamber.kind for chamber in view.chambers}):
        yield wording.chamber_words(kind), chambers.sample(kind)
    if any(chamber.entrance for chamber in view.chambers):
        yield "catacomb entrance", symbols.ENTRANCE
    for seat, hero in enumerate(view.heroes):
        if hero.heading:
            yield "in the catacombs", symbols.travel_marker(seat, hero.heading)
    for monster in sorted({token.kind for token in wording.monsters(view)}):
        yield symbols.cut(spoken(monster), 9), symbols.monster(monster)
    if view.decision and view.heroes[view.decision.seat].at:
        yield "hero in play", symbols.TURN_RING
    if view.decision and view.decision.cell:
        yield "new tile goes here", symbols.NEW_TILE
    if any(isinstance(action, MoveMonster) for action in actions):
        yield "a monster's step", symbols.STEP
    if view.fight and view.fight.round and view.fight.foe.seat is not None:
        yield from ((attack, symbols.attack(attack)) for attack in symbols.ATTACKS)
