"""Each ruleset's statistics. A game counts only while it is finished, and so hides nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Decided, Event, Played, Rewound
from dungeonlog.core.table.model.table import Table
from dungeonlog.projections.models.fairness import p_value
from dungeonlog.projections.models.lobby import Scope
from dungeonlog.projections.store.entries import GameEntry, Projection, key
from dungeonlog.projections.store.queries import Progress, ReadModel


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


def _entry(table: Table, load: Callable[[], History]) -> GameEntry:
    if table.result is None or table.undoable.cancelled:
        return GameEntry()
    history = load()
    events = [history.event(version) for version in range(1, table.version + 1)]
    counts = Counter([key("ending", table.result.reason)])
    if table.has_honest_dice:
        throws = Counter(_throws(history, events))
        counts.update({key("die", *throw): times for throw, times in throws.items()})
    if not table.undoable.declared:
        standing = [
            events[version - 1] for version in history.indexes.branches.line_to(table.version)
        ]
        counts[key("actions")] = sum(isinstance(event, Played) for event in standing)
        counts.update(_outcome(history, standing, table.result))
    scopes = [Scope(is_operator=True)]
    if table.created.app:
        scopes.append(Scope(app=table.created.app.id))
    if table.created.visibility != "private":
        scopes.append(Scope())
    return GameEntry(counts={_tally(table.ruleset.id, scope): counts for scope in scopes})


def _tally(ruleset: str, scope: Scope) -> str:
    """A player token is no key, so it gets what a stranger does."""
    return key(ruleset, scope.is_operator, None if scope.player else scope.app)


def _throws(history: History, events: Sequence[Event]) -> Iterator[Draw]:
    """Undone ones too, but one that `keep` repeated only once."""
    seen: dict[tuple[int, str], int] = defaultdict(int)
    secret, drawn = 0, defaultdict[str, int](int)
    for event in events:
        if isinstance(event, Rewound):
            dice = history.at(event.version).undoable.dice
            secret, drawn = dice.number, defaultdict(int, dice.counters)
        for draw in event.draws if isinstance(event, Decided) else ():
            if (stream := draw[0]) in history.ruleset.dice:
                drawn[stream] += 1
                if drawn[stream] > seen[secret, stream]:
                    seen[secret, stream] = drawn[stream]
                    yield draw


def _outcome(history: History, standing: Sequence[Event], result: Result) -> Iterator[str]:
    table = history.table
    facts = [fact for event in standing if isinstance(event, Decided) for fact in event.facts]
    yield key("games")
    for seat in range(len(table.seats)):
        yield key("seat", len(table.seats), seat, seat in result.winners)
    # A custom pack's names are its author's, perhaps of a private game.
    if isinstance(table.created.content, str):
        chronicle = history.ruleset.chronicle(facts)
        yield from (
            key("hero", hero, seat in result.winners) for seat, hero in chronicle.heroes.items()
        )
        yield from (key("death", cause) for cause in chronicle.deaths)


STATS = Projection("stats", 4, _entry)


def show_stats(model: ReadModel, read: Progress, ruleset: str, scope: Scope) -> Stats:
    counts = Counter(model.counts(_tally(ruleset, scope)))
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
