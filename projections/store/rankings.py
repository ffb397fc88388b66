"""Players in order of wins. A ranking is a listing whose members follow each player's tally."""

from msgspec import Struct

from dungeonlog.projections.store.entries import Changes, key
from dungeonlog.projections.store.interface import ReadModelStore
from dungeonlog.projections.store.queries import ReadModel

_MOST_WINS = 9_999_999_999


class Standing(Struct, frozen=True):
    """A player's results, in the finished games that count.

    `shared` are those of `won` that were shared, `score` is the sum of their scores, and
    `disputed` are the games with an open dispute.
    """

    player: str
    won: int = 0
    not_won: int = 0
    shared: int = 0
    score: int = 0
    disputed: int = 0


_FIELDS = [field for field in Standing.__struct_fields__ if field != "player"]


def update_rankings(store: ReadModelStore, build: str, changes: Changes) -> None:
    """The write is conditional on the build's offset, so the tallies read here still hold."""
    moved = list({(ranking, player) for (ranking, player, _), n in changes.results.items() if n})
    tallies = store.tallies(build, [key(*one) for one in moved]) if moved else []
    for (ranking, player), before in zip(moved, tallies, strict=True):
        after = {}
        for field in _FIELDS:
            change = changes.results[ranking, player, field]
            changes.counts[key(ranking, player), field] = change
            after[field] = before.get(field, 0) + change
        if before:
            changes.unlisted.append((ranking, _member(Standing(player, **before))))
        if any(after.values()):
            changes.listed.append((ranking, _member(Standing(player, **after))))


def ranked(
    model: ReadModel, ranking: str, cursor: str | None, limit: int
) -> tuple[list[Standing], str | None]:
    store, build = model.store, model.build.id
    members = sorted(store.listed(build, {ranking}, cursor, limit + 1, descending=False))
    players = [member.partition("_")[2] for member in members[:limit]]
    tallies = store.tallies(build, [key(ranking, player) for player in players])
    standings = [Standing(p, **tally) for p, tally in zip(players, tallies, strict=True) if tally]
    return standings, members[limit - 1] if len(members) > limit else None


def _member(standing: Standing) -> str:
    """As text, these sort by most wins and then by label."""
    return f"{_MOST_WINS - standing.won:010}_{standing.player}"
