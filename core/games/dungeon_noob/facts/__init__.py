"""All that can happen in a game, by topic."""

from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.games.dungeon_noob.facts import (
    cards,
    endings,
    fights,
    movement,
    setup,
    treasure,
    turns,
)
from dungeonlog.core.games.dungeon_noob.state import State

FACT_TYPES: tuple[type[Fact[State]], ...] = (
    setup.DungeonLaidOut,
    setup.GuildArrived,
    setup.FirstSeatNamed,
    setup.HeroAwaited,
    setup.HeroChosen,
    turns.TurnBegan,
    turns.DiceRolled,
    turns.DieRerolled,
    turns.HeartBought,
    movement.Moved,
    movement.DoorOpened,
    movement.TileRevealed,
    movement.TilePlaced,
    movement.MovementEnded,
    treasure.KeyTaken,
    treasure.ItemTaken,
    treasure.ThiefFreed,
    treasure.ChestSearched,
    treasure.ChestRefilled,
    treasure.ChestTileLeft,
    cards.CardDrawn,
    cards.PermanentDrawn,
    cards.DeckRemade,
    cards.CardPlayed,
    cards.CardStolen,
    fights.FightBegan,
    fights.FightSettled,
    fights.HeartLost,
    fights.Retreated,
    endings.GuildDied,
    endings.GuildResigned,
    endings.BelongingsLost,
    endings.GameEnded,
)
