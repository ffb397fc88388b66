import sys

import msgspec
import pytest

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.packs import Pack, read_packs

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff"


class Tiny(Pack, frozen=True):
    size: int


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (packs := tmp_path / "littered" / "packs").mkdir(parents=True)
    (packs.parent / "__init__.py").touch()
    (packs / "one.json").write_text('{"id":"one","size":1}')
    monkeypatch.syspath_prepend(tmp_path)
    yield packs
    del sys.modules["littered"]


def test_what_systems_and_editors_leave_among_packs_is_ignored(folder):
    for name in (".DS_Store", "._one.json", "one.json~", "#one.json#", "Thumbs.db", "README.md"):
        (folder / name).write_bytes(APPLE_DOUBLE)
    for name in ("one copy.json", "one.old.json"):
        (folder / name).write_text('{"id":"one","size":9}')
    (folder / ".#one.json").symlink_to("user@host.123")
    (folder / "drafts.json").mkdir()

    assert read_packs("littered", Tiny) == {"one": Tiny("one", 1)}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_built_in_pack_is_read_as_any_other(folder, encoding):
    (folder / "Second.JSON").write_text('{"id":"two","size":2.0}', encoding)

    assert read_packs("littered", Tiny)["two"] == Tiny("two", 2)


@pytest.mark.parametrize("content", [b"", b'{"id":"two"}', b'{"id":', b'{"id":"\xe9"}'])
def test_a_broken_pack_is_named(folder, content):
    (folder / "two.json").write_bytes(content)

    with pytest.raises(UnusableInput, match=r"two\.json is not a usable pack"):
        read_packs("littered", Tiny)


def test_the_schema_key_is_dropped_from_a_pack_that_has_its_own_post_init():
    class Checked(Pack, frozen=True):
        size: int

        def __post_init__(self):
            if self.size < 0:
                raise ValueError("too small")

    pack = msgspec.json.decode(b'{"$schema": "a.json", "id": "x", "size": 1}', type=Checked)

    assert msgspec.to_builtins(pack) == {"id": "x", "size": 1}
    with pytest.raises(ValueError, match="too small"):
        Checked("x", -1)
