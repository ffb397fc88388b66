"""A recorded game, made ready to be served again from one of its versions."""

from collections.abc import Sequence

from msgspec.structs import replace

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.creation import Creation
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.log.credentials import TOKEN_BYTES, grant_for
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import Private
from dungeonlog.core.table.log.script import RecordedStep, Script, move_of
from dungeonlog.core.table.log.sealing import with_first_texts
from dungeonlog.core.table.model.events import Decided
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.format.loading import history_of, records_of


def reenactment(
    replay: Replay, version: int | None, seed: str, environment: Environment
) -> Creation:
    """The game's own events up to that version, with a new token for each place."""
    source = history_of(replay)
    then = source.at(version or source.table.version)
    *records, last = with_first_texts(records_of(replay)[: then.version])
    places = [*(seat.seat for seat in then.seats if not then.created.seats[seat.seat].bot), None]
    tokens = {place: environment.random_hex(TOKEN_BYTES) for place in places}
    private = Private(
        grants=tuple(grant_for(token, place) for place, token in tokens.items()),
        pepper=environment.random_hex(16),
        script=script_of(source, range(1, then.version + 1), seed, is_kept=False),
    )
    records.append(replace(last, private=private))
    return Creation(History.load(records, find_ruleset), records, tokens, {})


def script_of(source: History, versions: Sequence[int], seed: str, *, is_kept: bool) -> Script:
    """`versions` are the source's that the new game's stand for."""
    branches = source.indexes.branches
    steps = tuple(
        RecordedStep(
            event.version,
            branches.parent_of(event.version),
            move,
            event.draws if isinstance(event, Decided) else (),
        )
        for event in map(source.event, range(1, source.table.version + 1))
        if (move := move_of(event))
    )
    return Script(seed, steps, tuple(map(branches.step_at, versions)), is_kept)
