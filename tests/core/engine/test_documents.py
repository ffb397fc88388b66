import json

import pytest
from hypothesis import given, settings, strategies

from dungeonlog.core.engine.text.documents import as_utf8, check_nesting


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_is_read(encoding):
    assert as_utf8('{"name": "Zoë"}'.encode(encoding)) == '{"name": "Zoë"}'.encode()


def test_another_encoding_is_refused_with_the_remedy():
    with pytest.raises(ValueError, match="save it as UTF-8"):
        as_utf8('{"name": "Zoë"}'.encode("cp1252"))


def test_nesting_stops_at_32_levels_and_brackets_in_text_do_not_count():
    check_nesting(b"[" * 32 + b'"\\"' + b"[" * 99 + b'"' + b"]" * 32)

    with pytest.raises(ValueError, match="32 levels"):
        check_nesting(b"[" * 33 + b"]" * 33)


def depth_of(value):
    inside = value.values() if isinstance(value, dict) else value
    return 1 + max(map(depth_of, inside), default=0) if isinstance(value, dict | list) else 0


TRICKY = strategies.text('[]{}"\\ ', max_size=4)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    strategies.recursive(
        TRICKY, lambda inner: strategies.lists(inner) | strategies.dictionaries(TRICKY, inner)
    )
)
def test_the_depth_is_exact_whatever_the_strings_hold(value):
    document, depth = json.dumps([value]).encode(), depth_of([value])

    check_nesting(document, depth)
    with pytest.raises(ValueError, match="nested deeper"):
        check_nesting(document, depth - 1)
