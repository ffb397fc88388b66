"""What `verify` and `check` found, as lines of text."""

import json
from collections.abc import Iterator

from dungeonlog.replays.verify.result import Discrepancy, Verification


def in_lines(finding: Discrepancy) -> Iterator[str]:
    yield f"  version {finding.version} ({finding.cause}): {finding.detail}"
    yield from (f"  {line}" for line in details(finding))


def details(found: Discrepancy | Verification) -> Iterator[str]:
    for name in ("action", "fault", "rule", "recorded", "today"):
        if (value := getattr(found, name)) is not None:
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            yield f"  {name + ':':<10}{text}"
