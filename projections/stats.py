"""Each ruleset's statistics. A game counts only while it is finished, and so hides nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.ruleset import AnyFact, Result
from dungeonlog.core.table.events import Decided, Played
from dungeonlog.core.table.history import History
from dungeonlog.projections.entries import Entry, Projection, key
from dungeonlog.projections.fairness import p_value
from dungeonlog.projections.reading import Model, Progress


class WinRate(Struct, frozen=True):
    """`rate` is `wins` over `games`."""

    games: int
    wins: int
    rate: float


class SeatWins(WinRate, frozen=True):
    """How one seat fares in games of so many `seats`."""

    seats: int
    seat: int


class HeroWins(WinRate, frozen=True):
    """How a hero fares."""

    hero: str


class Count(Struct, frozen=True):
    """How often something happened."""

    name: str
    count: int


class DieCounts(Struct, frozen=True):
    """How often each face came up, from the first on.

    `p_value` is how often a fair die would look at least this uneven, or null with too few throws.
    A fair die falls below 0.05 one time in twenty.
    """

    die: str
    counts: list[int]
    p_value: float | None


class Stats(Struct, frozen=True, kw_only=True):
    """A ruleset's finished games. `games` and all but `endings` and `dice` leave out aborted ones.

    `heroes` and `deaths` leave out custom packs, and `dice` seeded and derived games.
    """

    ruleset: str
    games: int
    mean_actions: float | None
    endings: list[Count]
    seats: list[SeatWins]
    heroes: list[HeroWins]
    deaths: list[Count]
    dice: list[DieCounts]
    read: Progress


def _entry(history: History) -> Entry:
    table = history.table
    if table.result is None:
        return Entry()
    counts = Counter([key("ending", table.result.reason)])
    if table.has_honest_dice:
        counts.update(_throws(history))
    if not table.position.aborted:
        counts.update(_outcome(history, table.result))
    return Entry(counts={key(table.ruleset.id): counts})


def _throws(history: History) -> Iterator[str]:
    """Undone ones too, but one that `keep` repeated only once."""
    seen: dict[tuple[int, str], int] = defaultdict(int)
    for before, event in history.steps():
        dice = before.position.dice
        drawn = dict(dice.counters)
        for stream, sides, face in event.draws if isinstance(event, Decided) else ():
            drawn[stream] = drawn.get(stream, 0) + 1
            if stream in history.ruleset.dice and drawn[stream] > seen[dice.number, stream]:
                seen[dice.number, stream] = drawn[stream]
                yield key("die", stream, sides, face)


def _outcome(history: History, result: Result) -> Iterator[str]:
    table, facts = history.table, list[AnyFact]()
    yield key("games")
    for event in map(history.event, history.branches.line_to(table.version)):
        if isinstance(event, Decided):
            facts += event.facts
        if isinstance(event, Played):
            yield key("actions")
    for seat in range(len(table.seats)):
        yield key("seat", len(table.seats), seat, seat in result.winners)
    # A custom pack's names are its author's, perhaps of a private game.
    if isinstance(table.created.content, str):
        chronicle = history.ruleset.chronicle(facts)
        yield from (
            key("hero", hero, seat in result.winners) for seat, hero in chronicle.heroes.items()
        )
        yield from (key("death", cause) for cause in chronicle.deaths)


STATS = Projection("stats", 1, _entry)


def show_stats(model: Model, read: Progress, ruleset: str) -> Stats:
    counts = Counter(model.counts(key(ruleset)))
    fields = [msgspec.json.decode(field, type=tuple[str | int | bool, ...]) for field in counts]

    def subjects(kind: str, width: int) -> list[tuple[str | int, ...]]:
        return sorted({field[1 : 1 + width] for field in fields if field[0] == kind})

    def ranked(kind: str) -> list[Count]:
        found = [Count(str(name), counts[key(kind, name)]) for (name,) in subjects(kind, 1)]
        return sorted(found, key=lambda one: -one.count)

    def fared(*subject: object) -> tuple[int, int, float]:
        wins = counts[key(*subject, True)]
        games = wins + counts[key(*subject, False)]
        return games, wins, wins / games

    throws = {
        (str(die), sides): [counts[key("die", die, sides, face)] for face in range(int(sides))]
        for die, sides in subjects("die", 2)
    }
    games = counts[key("games")]
    return Stats(
        ruleset=ruleset,
        games=games,
        mean_actions=counts[key("actions")] / games if games else None,
        endings=ranked("ending"),
        seats=[
            SeatWins(*fared("seat", n, seat), int(n), int(seat)) for n, seat in subjects("seat", 2)
        ],
        heroes=[HeroWins(*fared("hero", hero), str(hero)) for (hero,) in subjects("hero", 1)],
        deaths=ranked("death"),
        dice=[DieCounts(die, faces, p_value(faces)) for (die, _), faces in throws.items()],
        read=read,
    )
