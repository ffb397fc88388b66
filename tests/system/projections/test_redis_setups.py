"""The ways in which a Redis is addressed and set up. Each works, or is refused with its cause."""

import asyncio
import re
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest

from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.store.log.redis_notifier import RedisNotifier
from dungeonlog.projections.store.connect import check_store, open_store
from dungeonlog.projections.store.entries import Changes, GameEntry
from tests.support.certificates import self_signed
from tests.support.databases import Redis, free_port
from tests.support.server import ROOT, Server, dungeonlog, ok, refused
from tests.system.api.server.test_wakeups import NO_POLLING, eventually, hears, subscribed

ACL = re.search(r"\| ACL \| `(.*?)`", (ROOT / "docs/guides/scaling.md").read_text())[1]


def redis_with(*flags):
    server = Redis()
    server.command += map(str, flags)
    return server


def cluster_node():
    bus = free_port()
    node = redis_with("--cluster-enabled", "yes", "--cluster-port", bus)
    node.bus = bus
    return node


def assert_works(url):
    async def wake_up():
        heard = asyncio.Event()
        work = asyncio.create_task(RedisNotifier(url, heard).work())
        await asyncio.wait_for(heard.wait(), 30)
        work.cancel()

    check_store(url)
    changes = Changes()
    changes.replace("game", None, GameEntry(counts={"tally": {"wins": 2}}, version=1))
    with closing(open_store(None, url)) as store:
        assert store.write("games", store.build_state("games"), b"state", "b", changes)
        assert store.write("games", b"state", b"next", "b", Changes())
        assert store.counts("b", "tally") == {"wins": 2}
        assert store.entries("b", ["game"]) == [changes.entries["game"]]
        store.drop("b")
        assert store.counts("b", "tally") == {}
    asyncio.run(wake_up())


def assert_refused(url, cause):
    with pytest.raises(UnusableInput, match=cause) as refusal:
        check_store(url)
    assert not re.search(r"\bsword", str(refusal.value))


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    certificate, key = self_signed(tmp_path_factory.mktemp("tls"))
    tls = free_port()
    with redis_with(
        *("--tls-port", tls, "--tls-cert-file", certificate, "--tls-key-file", key),
        *("--tls-auth-clients", "no", "--unixsocket", "socket", "--rename-command", "CONFIG", ""),
    ) as server:
        server.send("ACL", "SETUSER", "ann", "on", ">sword/fish", *ACL.split())
        for user, lack in {"keys": "resetkeys", "news": "resetchannels", "sets": "-zadd"}.items():
            server.send("ACL", "SETUSER", user, "on", ">swordfish", *ACL.split(), lack)
        yield {
            "plain": f"127.0.0.1:{server.port}",
            "tls": f"127.0.0.1:{tls}",
            "socket": server.folder / "socket",
            "ca": certificate,
        }


@pytest.mark.parametrize(
    "url",
    [
        "redis://{plain}",
        "valkey://{plain}/3",
        "redis://ann:sword%2Ffish@{plain}/1",
        "redis://{plain}?decode_responses=True&protocol=3&socket_timeout=0&client_name=x",
        "rediss://{tls}?ssl_ca_certs={ca}",
        "valkeys://{tls}/0?ssl_cert_reqs=CERT_NONE",
        "unix://{socket}?db=2",
        "redis+socket://ann:sword%2Ffish@{socket}",
    ],
)
def test_an_address_works(places, url, caplog):
    assert_works(url.format(**places))
    assert not caplog.records


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("{plain}", "takes a URL"),
        ("redis://ann:sword/fish@{plain}", "Percent-encode"),
        ("redis://:1#sword@{plain}", "Percent-encode"),
        ("redis://{plain}/games", "takes a URL"),
        ("redis://{plain}/16", "no database of the number"),
        ("redis://{plain}?swordfish=1", "has an option"),
        ("redis://{plain}?ssl=true", "rediss://"),
        ("redis://ann:swordfish@{plain}", "user or password"),
        ("redis://:swordfish@{plain}", "password"),
        ("redis://keys:swordfish@{plain}", "ACL"),
        ("redis://news:swordfish@{plain}", "ACL"),
        ("redis://sets:swordfish@{plain}", "ACL"),
        ("rediss://{tls}", "certificate is not trusted"),
        ("rediss://{tls}?ssl_ca_certs={ca}.gone", "names no file"),
        ("redis://{tls}", "speaks TLS"),
        ("rediss://{plain}", "speaks no TLS"),
        ("redis+sentinel://:swordfish@{plain},{tls}/primary", "Sentinel"),
    ],
)
def test_an_address_is_refused(places, url, cause):
    assert_refused(url.format(**places), cause)


def test_only_a_policy_that_would_evict_our_keys_is_refused(own_redis):
    own_redis.send("CONFIG", "SET", "maxmemory", "100mb", "maxmemory-policy", "volatile-lru")
    assert_works(own_redis.url)
    own_redis.send("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
    assert_refused(own_redis.url, "allkeys-lru")


def test_a_replica_and_a_sentinel_are_refused(tmp_path):
    with redis_with("--replicaof", "127.0.0.1", free_port()) as replica:
        assert_refused(replica.url, "replica")
    (tmp_path / "sentinel.conf").touch()
    sentinel = Redis()
    sentinel.command[1:1] = [tmp_path / "sentinel.conf", "--sentinel"]
    with sentinel:
        assert_refused(sentinel.url, "names a Sentinel")


def test_a_cluster_works_with_one_shard_and_is_refused_with_two():
    with cluster_node() as one, cluster_node() as other:
        one.send("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: "cluster_state:ok" in str(one.send("CLUSTER", "INFO")))
        assert_works(one.url)
        assert_refused(one.url.replace("/0", "/1"), "only database 0")

        one.send("CLUSTER", "DELSLOTS", 0)
        other.send("CLUSTER", "ADDSLOTS", 0)
        one.send("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus)
        eventually(lambda: "cluster_size:2" in str(one.send("CLUSTER", "INFO")))
        assert_refused(one.url, "several shards")


@pytest.mark.parametrize("command", ["serve --port 0 --workers 2", "worker", "rebuild"])
def test_each_command_checks_once_at_start(tmp_path, own_redis, command):
    own_redis.send("CONFIG", "SET", "requirepass", "another")
    url = own_redis.url.replace("//", "//:swordfish@")

    done = dungeonlog(*command.split(), "--data", tmp_path, "--redis", url)

    assert (done.returncode, done.stderr.count("user or password")) == (2, 1)
    assert "swordfish" not in done.stderr


@contextmanager
def endpoint(leads_to):
    """As a managed service's name: open connections stay with the node that they reached."""

    def copy(source, target):
        with suppress(OSError), target:
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def accept():
        with suppress(OSError):
            while True:
                client = listener.accept()[0]
                node = socket.create_connection(("127.0.0.1", leads_to[0].port))
                for ends in ((client, node), (node, client)):
                    threading.Thread(target=copy, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield f"redis://127.0.0.1:{listener.getsockname()[1]}"
        listener.shutdown(socket.SHUT_RDWR)


def test_read_models_and_wake_ups_follow_a_fail_over(tmp_path, own_redis):
    primary = [own_redis]
    with (
        Redis() as promoted,
        endpoint(primary) as url,
        Server(tmp_path / "data", "--redis", url) as old,
    ):
        subscribed(own_redis, 1)
        eventually(lambda: old.http.get("/v1/games").is_success)
        primary[0] = promoted
        own_redis.send("REPLICAOF", "127.0.0.1", promoted.port)
        flags = ("--redis", url, "--no-projections", "--heartbeat-seconds", "1", *NO_POLLING)
        with Server(tmp_path / "data", *flags) as new:
            game = old.create(visibility="public")

            eventually(lambda: game.id in new.http.get("/v1/games").text)
            assert hears(new, old)


def test_after_a_time_out_calls_fail_without_asking_redis(own_redis):
    with closing(open_store(None, own_redis.url)) as store:
        own_redis.process.send_signal(signal.SIGSTOP)
        with pytest.raises(Refusal):
            store.build_state("games")
        with pytest.raises(Refusal) as second:
            store.build_state("games")
        assert second.value.__cause__ is None
        own_redis.process.send_signal(signal.SIGCONT)

        def answers():
            with suppress(Refusal):
                return store.build_state("games") is None

        eventually(answers)


def test_a_redis_that_hangs_holds_up_only_the_read_models(tmp_path, own_redis):
    with (
        Server(tmp_path / "data", "--redis", own_redis.url) as server,
        ThreadPoolExecutor(60) as callers,
    ):
        game = server.create()
        own_redis.process.send_signal(signal.SIGSTOP)
        calls = [lambda: server.http.get("/v1/games"), server.metrics] * 30
        waiting = [callers.submit(call) for call in calls]

        while not all(call.done() for call in waiting):
            ok(server.http.get("/readyz"))
            game.view(0)

        refused(waiting[0].result(), 503, "projection_unavailable")
        assert 'lag{projection="games"} NaN' in waiting[1].result()
