"""Runs the calls of remote.py on the Python library, blocking (`sync`) or on asyncio (`async`)."""

import asyncio
import inspect
import json
import sys
import time
import traceback
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor

from dungeonlog_client import AsyncClient, Client, Refusal, verify_webhook

IS_ASYNC = sys.argv[1] == "async"
held, heard, real_time = [], {}, time.time


async def call(function, *args, **options):
    value = (
        function(*args, **options)
        if IS_ASYNC
        else await asyncio.to_thread(function, *args, **options)
    )
    return await value if inspect.isawaitable(value) else value


class Own:
    client = staticmethod(AsyncClient if IS_ASYNC else Client)
    verify_webhook = staticmethod(verify_webhook)

    def heard(self, table):
        return heard[held[table]]

    async def take(self, iterator, most):
        taken = []
        while len(taken) < most and (
            one := await call(anext if IS_ASYNC else next, held[iterator], None)
        ):
            taken.append(one)
        return taken

    def set_clock_ahead(self, seconds):
        time.time = lambda: real_time() + seconds

    async def reset(self):
        for table in heard:
            await call(table.close)
        heard.clear()
        time.time = real_time


def listen(table):
    updates, statuses = [], []
    heard[table] = {"updates": updates, "statuses": statuses}
    table.subscribe(
        lambda one: updates.append(
            [one["event"]["version"], one["event"]["hash"], one["view"]["head"]]
        )
    )
    table.on_status(statuses.append)


async def run(target, name, args, options):
    member = getattr(Own() if target is None else held[target], name)
    if name == "create":
        options = args.pop()
    if answers := options.get("draw"):
        options["draw"] = lambda *_: answers.pop(0)
    value = await call(member, *args, **options) if callable(member) else member
    if name == "open":
        listen(value)
    if name in ("client", "open") or isinstance(value, Iterator | AsyncIterator):
        held.append(value)
        return {"handle": len(held) - 1}
    return {"value": value}


async def answer(asked):
    number = asked.pop("id")
    try:
        line = json.dumps({"id": number} | await run(**asked))
    except Refusal as refusal:
        fields = {name: getattr(refusal, name) for name in ("status", "code", "detail", "rule")}
        line = json.dumps({"id": number, "refusal": fields})
    except Exception:
        line = json.dumps({"id": number, "crash": traceback.format_exc()})
    print(line, flush=True)


async def main():
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(64))
    async with asyncio.TaskGroup() as calls:
        while line := await asyncio.to_thread(sys.stdin.readline):
            calls.create_task(answer(json.loads(line)))


asyncio.run(main())
