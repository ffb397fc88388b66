"""Each game's page lists its streams of chance."""

import re
from pathlib import Path

import pytest

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.model.events import Decided
from tests.support.sitting import random_game

# Those that these few games need not reach. The rules must at least name them.
RARE = {
    "dungeon-noob": {"first_seat", "thief", "lottery"},
    "dungeonquest": {"card", "healing", "lost_loot", "strike", "gold", "solo_combat"},
    "dungeon-fighter": {"wall", "fire", "fireball", "contact"},
}
ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("game", RARE)
def test_the_page_lists_the_streams_that_games_draw_from(game):
    section = (
        (ROOT / f"docs/reference/{game}.md")
        .read_text()
        .split("## Streams of chance")[1]
        .split("##")[0]
    )
    cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    listed, drawn = set(re.findall(r"`(\w+)`", cells)), set()
    for seed in range(8):
        history = random_game(find_ruleset(game), seed)[0].history
        events = map(history.event, range(1, history.table.version + 1))
        drawn |= {draw[0] for one in events if isinstance(one, Decided) for draw in one.draws}
    rules = "".join(
        path.read_text() for path in (ROOT / "core/games" / game.replace("-", "_")).rglob("*.py")
    )

    assert listed == drawn | RARE[game]
    assert all(f'"{stream}"' in rules for stream in RARE[game])
