"""The whole picture: its caption, scenes, panels and legend."""

from collections.abc import Sequence

from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture.choices import choices
from dungeonlog.core.games.dungeonquest.picture.combat import combat
from dungeonlog.core.games.dungeonquest.picture.dungeon import dungeon
from dungeonlog.core.games.dungeonquest.picture.legend import legend
from dungeonlog.core.games.dungeonquest.picture.panels import at_hand, panels
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import Action, Picture


def picture(view: QuestView, narrator: QuestNarrator, actions: Sequence[Action]) -> Picture:
    scenes = (
        dungeon(view, narrator.pack, actions),
        combat(view, view.fight, narrator, actions) if view.fight else None,
        choices(view, actions),
    )
    return Picture(
        _caption(view, narrator),
        [s for s in scenes if s],
        list(panels(view, narrator)),
        legend(view, narrator.pack, actions),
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
