import pytest

from tests.api.http.middleware.test_rate_limit import MANY, flood
from tests.support.server import Server, dungeonlog, refused


def test_clients_behind_a_trusted_proxy_have_a_limit_each(tmp_path):
    flags = ("--rate-limit", "2", "--trusted-proxies", "127.0.0.1")
    with Server(tmp_path / "data", *flags) as server:
        refused(flood(server, [f"{a}, 198.51.100.1" for a in MANY]), 429, "rate_limited")
        assert flood(server, MANY) is None


@pytest.mark.parametrize("flag", ["cors-origins", "trusted-proxies", "rate-limit", "log-level"])
def test_an_unusable_setting_is_named(flag, tmp_path):
    done = dungeonlog("serve", f"--{flag}", "example.org", cwd=tmp_path)

    assert done.returncode == 2
    assert f"--{flag}: 'example.org' is not" in done.stderr
