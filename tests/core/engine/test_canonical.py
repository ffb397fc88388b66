import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from dungeonlog.core.engine.text.documents import canonical

SAFE = 2**53 - 1
KEYS = st.text(st.characters(codec="utf-8", max_codepoint=0xFFFF))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-SAFE, SAFE) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_the_canonical_form_is_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_every_character_is_spelt_as_rfc_8785_spells_it():
    text = "".join(chr(code) for code in range(0x11000) if not 0xD800 <= code <= 0xDFFF)

    assert canonical(text) == rfc8785.dumps(text)
