"""Every projection."""

from dungeonlog.projections.models.disputes import DISPUTES
from dungeonlog.projections.models.lobby import GAMES
from dungeonlog.projections.models.players import PLAYERS
from dungeonlog.projections.models.stats import STATS

PROJECTIONS = (GAMES, DISPUTES, PLAYERS, STATS)
