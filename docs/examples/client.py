"""Play any installed game against a bot. This client knows no rule."""

import argparse
import json
import random
import re
import sys
from typing import Any

from dungeonlog_client import Client, Refusal


def say(text: str) -> None:
    """Players' names end up in the text, and must not be able to steer the terminal."""
    print(re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text), flush=True)


def draw(event: dict[str, Any]) -> list[str]:
    """The lines that tell of one event."""
    return [fact["text"] for fact in event.get("facts", [])]


def ask(labels: list[str]) -> int:
    numbers = [str(number + 1) for number in range(len(labels))]
    for number, label in zip(numbers, labels, strict=True):
        say(f"  {number}. {label}")
    while (answer := input("Your choice: ").strip()) not in numbers:
        say(f"Type a number from 1 to {len(labels)}.")
    return numbers.index(answer)


def play(client: Client, args: argparse.Namespace) -> None:
    seats = [{"name": args.name}, {"name": "Bot", "bot": "greedy"}]
    made = client.create(args.ruleset, seats=seats, options=args.options)
    game, told = made["game"]["id"], 0
    say(f"Game: {args.url.rstrip('/')}/v1/{args.ruleset}/games/{game}")
    table = client.open(args.ruleset, game, token=made["seats"][0]["token"], labels=True)
    while True:
        view = table.turn()
        for event in table.events[told : view["version"]]:
            for line in draw(event):
                say(line)
        told = view["version"]
        if view["result"]:
            say(f"Result: {json.dumps(view['result'])}")
            return
        choice = random.randrange(len(view["actions"])) if args.auto else ask(view["labels"])
        try:
            table.play(view["actions"][choice])
        except Refusal as refusal:
            if refusal.code not in ("stale_version", "game_finished"):
                raise


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument("ruleset", help="an id from /v1/rulesets")
    parser.add_argument("options", nargs="?", type=json.loads, default={}, help="a JSON object")
    parser.add_argument("--name", default="Ann")
    parser.add_argument("--auto", action="store_true", help="choose at random")
    args = parser.parse_intermixed_args()
    try:
        with Client(args.url, client={"name": "example", "version": "1"}) as client:
            play(client, args)
    except (Refusal, ValueError, EOFError, KeyboardInterrupt) as error:
        say(f"Stopped: {error}")
        sys.exit(1)
