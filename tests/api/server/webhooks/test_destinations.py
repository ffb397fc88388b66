"""The guard as a function. Nothing here looks a name up or connects."""

import pytest

from dungeonlog.api.server.webhooks.destinations import checked_url, is_allowed
from dungeonlog.core.engine.errors import Refusal

PRIVATE = """
0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.0.1 172.16.0.1 192.0.0.100 192.0.2.1
192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:10.0.0.1
64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1 2001:db8::1 2002:a00:1:: fc00::1 fe80::1 fe80::1%lo fec0::1
ff0e::1
"""
PUBLIC = "11.0.0.1 172.32.0.1 100.128.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1"


def test_only_public_addresses_are_allowed():
    assert [address for address in PRIVATE.split() if is_allowed(address, ())] == []
    assert [address for address in PUBLIC.split() if not is_allowed(address, ())] == []


def test_a_listed_network_is_allowed_and_no_other():
    allowed = [one for one in PRIVATE.split() if is_allowed(one, ["10.0.0.0/8", "fc00::/7"])]

    assert allowed == ["10.1.2.3", "::ffff:10.0.0.1", "fc00::1"]


@pytest.mark.parametrize(
    "url",
    [
        *("hook", "ftp://a.test/", "http://", "http://a.test:0/", "http://a.test:65536/"),
        *(
            "http://a:b@a.test/",
            "http://a.test/\n",
            "http://a..test/",
            "http://[::1",
            "http://a b/",
        ),
        *("http://xn--/", f"http://{'a' * 64}.test/", "http://10.0.0.1/", "http://[::1]/"),
    ],
)
def test_an_unusable_url_is_refused(url):
    with pytest.raises(Refusal, match="The `url`"):
        checked_url(url, ())


def test_a_url_is_stored_in_ascii():
    assert checked_url("https://bücher.test/é", ()) == "https://xn--bcher-kva.test/%C3%A9"
