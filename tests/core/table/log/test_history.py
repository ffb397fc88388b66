import pytest
from msgspec.structs import replace
from showdown import Cheer

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.log.history import History
from tests.support.sitting import refusal


@pytest.mark.parametrize(
    ("version", "damage"),
    [
        (1, {"json": b"{"}),
        (1, {"json": b'{"ruleset":"showdown"}'}),
        (3, {"json": b"{"}),
        (3, {"version": 4}),
    ],
)
def test_a_damaged_record_is_refused_by_its_version(two, version, damage):
    two.act(0, Cheer())
    two.records[version - 1] = replace(two.records[version - 1], **damage)

    with refusal(Code.DAMAGED_LOG, f"Event {version} "):
        History.load(two.records, find_ruleset)


@pytest.mark.parametrize("version", [-1, 0, 3])
def test_there_is_no_event_outside_the_log(two, version):
    with refusal(Code.UNKNOWN_VERSION):
        two.history.event(version)
