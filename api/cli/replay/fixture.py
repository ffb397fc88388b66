"""`dungeonlog fixture`."""

from typing import Annotated

from cyclopts import Parameter

from dungeonlog.api.cli.flags import Out, ReplayFile
from dungeonlog.api.cli.terminal import FINE, deliver, require_other_file
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.text.languages import ENGLISH, languages, speaking
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import Person, seat_role
from dungeonlog.core.table.views.messages import Extras, fixture_lines
from dungeonlog.replays.format.file import read_replay
from dungeonlog.replays.format.loading import history_of, records_of


def run(
    file: ReplayFile,
    /,
    *,
    seat: Annotated[int | None, Parameter(help="By default, a report's reporter.")] = None,
    language: Annotated[
        str | None, Parameter("--lang", help=f"{', '.join(languages())}; by default, a report's.")
    ] = None,
    frames: Annotated[bool, Parameter(help="Give each fact its patch.")] = False,
    labels: Annotated[bool, Parameter(help="Give each action its label.")] = False,
    out: Out = None,
) -> int:
    require_other_file(out, file)
    replay = read_replay(file)
    table, report = history_of(replay).table, replay.report
    if seat is not None:
        table.require_seat(seat)
        role = seat_role(seat)
    elif report:
        role = Person(report.reporter).role
    else:
        raise UnusableInput("Name the player whose stream it is to be, with --seat.")
    first, *later = records_of(replay)
    history = History(table.ruleset, first, replay.withheld)
    with speaking(language or (report.lang if report else ENGLISH)):
        deliver(b"".join(fixture_lines(history, later, role, Extras(labels, frames))), out)
    return FINE
