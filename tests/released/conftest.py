from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
assert RELEASES


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param
