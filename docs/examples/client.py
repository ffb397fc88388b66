"""Play any installed game against a bot. This client knows no rule."""

import argparse
import json
import random
import re
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def say(text: str) -> None:
    """Players' names end up in the text, and must not be able to steer the terminal."""
    print(re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text), flush=True)


def send(url: str, headers: dict[str, str], body: object = None) -> Any:
    """Give the response, or raise the refusal. Each try bears the same headers and body."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json", **headers})
    for attempt in range(5):
        try:
            return urlopen(request, timeout=60)
        except HTTPError as refusal:
            if refusal.code not in (429, 502, 503, 504):
                raise
            time.sleep(int(refusal.headers.get("Retry-After", 2**attempt)))
        except (OSError, HTTPException):
            time.sleep(2**attempt)
    return urlopen(request, timeout=60)


def follow(url: str, auth: dict[str, str]) -> Iterator[Any]:
    """Give each message once and in order, across broken connections."""
    seen = 0
    while True:
        stream = send(f"{url}/stream?labels=true&after={seen}", auth)
        with stream, suppress(OSError, HTTPException):
            for line in stream:
                if line.startswith(b"data:") and line.endswith(b"\n"):
                    message = json.loads(line[5:])
                    seen = message["game"]["version"]
                    yield message
        time.sleep(1)


def ask(labels: list[str]) -> int:
    numbers = [str(number + 1) for number in range(len(labels))]
    for number, label in zip(numbers, labels, strict=True):
        say(f"  {number}. {label}")
    while (answer := input("Your choice: ").strip()) not in numbers:
        say(f"Type a number from 1 to {len(labels)}.")
    return numbers.index(answer)


def act(url: str, auth: dict[str, str], version: int, action: object) -> int:
    """Give the version that the game has reached."""
    headers = auth | {"Idempotency-Key": str(uuid.uuid4())}
    try:
        answer = send(f"{url}/actions", headers, {"expected_version": version, "action": action})
    except HTTPError as refusal:
        if refusal.code != 409:
            raise
        problem = json.load(refusal)
        say(problem["detail"])
        if problem.get("version", 0) <= version:
            sys.exit(1)
        return int(problem["version"])
    return int(json.load(answer)["game"]["version"])


def play(games: str, options: object, name: str, auto: bool) -> None:
    seats = [{"name": name}, {"name": "Bot", "bot": "greedy"}]
    once = {"Idempotency-Key": str(uuid.uuid4())}
    created = json.load(send(games, once, {"seats": seats, "options": options, "check_in": True}))
    url, reached = f"{games}/{created['game']['id']}", created["game"]["version"]
    auth = {"Authorization": f"Bearer {created['seats'][0]['token']}"}
    # The answer had the server's commitment, so with this entropy it cannot choose the dice.
    send(f"{url}/check-in", auth | once, {"entropy": uuid.uuid4().hex}).close()
    say(f"Game: {url}")
    for message in follow(url, auth):
        game = message["game"]
        for fact in message["event"].get("facts", []):
            say(fact["text"])
        if game["result"]:
            say(f"Result: {json.dumps(game['result'])}")
            return
        if game["version"] >= reached and 0 in game["to_act"] and game["actions"]:
            choice = random.randrange(len(game["actions"])) if auto else ask(game["labels"])
            reached = act(url, auth, game["version"], game["actions"][choice])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument("ruleset", help="an id from /v1/rulesets")
    parser.add_argument("options", nargs="?", type=json.loads, default={}, help="a JSON object")
    parser.add_argument("--name", default="Ann")
    parser.add_argument("--auto", action="store_true", help="choose at random")
    args = parser.parse_intermixed_args()
    try:
        play(f"{args.url.rstrip('/')}/v1/{args.ruleset}/games", args.options, args.name, args.auto)
    except (OSError, HTTPException, ValueError, EOFError, KeyboardInterrupt) as error:
        say(f"Stopped: {error.read().decode() if isinstance(error, HTTPError) else repr(error)}")
        sys.exit(1)
