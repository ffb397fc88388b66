import asyncio
import signal
import time
from contextlib import contextmanager
from random import Random

import redis

from dungeonlog.core.store.log.redis_notifier import CHANNEL, RedisNotifier
from tests.support.server import Game, Server, dungeonlog
from tests.support.streams import stream

STOPPED, AGAIN = "Wake-ups through Redis have stopped", "Wake-ups through Redis work again"
NO_POLLING = ("--poll-seconds", "600")


@contextmanager
def two_servers(tmp_path, broker, *flags):
    """On one log. They share a file for standard error too."""
    flags = ("--redis", broker.url, "--no-projections", "--heartbeat-seconds", "1", *flags)
    with Server(tmp_path / "data", *flags) as one, Server(tmp_path / "data", *flags) as other:
        yield one, other


def eventually(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def subscribed(broker, count):
    eventually(lambda: broker.send("PUBSUB", "NUMSUB", CHANNEL)[1] == count)


def hears(listener, writer, meanwhile=lambda: None, heartbeats=15):
    """Whether a stream that is open and idle on one server hears of a move on the other."""
    game = writer.create()
    version = game.version
    with stream(Game(listener, game.created), after=version) as messages:
        while next(messages):
            pass
        game.step(Random(0))
        meanwhile()
        for _ in range(heartbeats):
            if message := next(messages):
                return message["event"]["version"] == version + 1
    return False


def test_a_stream_hears_another_server_without_polling(tmp_path, own_redis):
    with two_servers(tmp_path, own_redis, *NO_POLLING) as (one, other):
        subscribed(own_redis, 2)
        assert hears(one, other)
        assert hears(other, one)

        own_redis.stop()
        assert not hears(one, other, heartbeats=2)
        assert hears(one, other, meanwhile=own_redis.start), "a lost message is made up for"

        subscribed(own_redis, 2)
        assert hears(one, other)
        assert hears(other, one)
        eventually(lambda: one.errors.read_text().count(AGAIN) == 2)
        assert one.errors.read_text().count(STOPPED) == 2


def test_servers_that_start_without_redis_poll_and_say_so_once(tmp_path, own_redis):
    own_redis.stop()
    own_redis.url = own_redis.url.replace("//", "//:swordfish@")
    with two_servers(tmp_path, own_redis) as (one, other):
        assert hears(one, other)
        assert hears(other, one)
        logged = one.errors.read_text()
    assert logged.count(STOPPED) == 2
    assert "swordfish" not in logged


def test_play_goes_on_while_redis_hangs(tmp_path, own_redis):
    with two_servers(tmp_path, own_redis) as (one, other):
        subscribed(own_redis, 2)
        own_redis.process.send_signal(signal.SIGSTOP)
        assert hears(one, other)
        eventually(lambda: one.errors.read_text().count(STOPPED) == 2)

        own_redis.process.send_signal(signal.SIGCONT)
        eventually(lambda: one.errors.read_text().count(AGAIN) == 2)

        one.process.terminate()
        assert one.process.wait(30) == 0


def messages(subscription):
    """Those that come before a second of silence."""
    return [message["data"] for message in iter(lambda: subscription.get_message(timeout=1), None)]


def test_a_commit_sends_one_empty_message(tmp_path, own_redis):
    with (
        two_servers(tmp_path, own_redis) as (one, _),
        redis.Redis.from_url(own_redis.url) as client,
        client.pubsub() as subscription,
    ):
        subscribed(own_redis, 2)
        subscription.subscribe(CHANNEL)
        messages(subscription)

        one.create()

        assert messages(subscription) == [b""]


def test_a_burst_of_commits_is_one_message(own_redis):
    async def burst(subscription):
        heard = asyncio.Event()
        notifier = RedisNotifier(own_redis.url, heard)
        work = asyncio.create_task(notifier.work())
        await heard.wait()
        await asyncio.to_thread(messages, subscription)
        for _ in range(100):
            notifier.notify()
        assert await asyncio.to_thread(messages, subscription) == [b""]
        work.cancel()
        await asyncio.wait([work])

    with redis.Redis.from_url(own_redis.url) as client, client.pubsub() as subscription:
        subscription.subscribe(CHANNEL)
        asyncio.run(burst(subscription))


def test_an_address_that_is_no_redis_url_is_refused_unquoted(tmp_path):
    done = dungeonlog("serve", "--port", 0, "--data", tmp_path, "--redis", ":swordfish@127.0.0.1")

    assert done.returncode == 2
    assert "--redis" in done.stderr and "swordfish" not in done.stderr
