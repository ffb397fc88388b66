"""A club's turn notifier: python club.py SERVER APP_KEY [PORT]

Type `game RULESET MEMBER MEMBER…`, `standings` or `erase MEMBER`. It needs the packages httpx and
standardwebhooks, and a server that was started with `--webhook-networks 127.0.0.1`.
"""

import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import quote

import httpx
from standardwebhooks import Webhook, WebhookVerificationError

server, key, port = [*sys.argv[1:], "0"][:3]
api = httpx.Client(base_url=server, headers={"Authorization": f"Bearer {key}"}, timeout=30)
awaited = {}


def call(method, path, **request):
    """A lost answer is asked for again under the same key, so nothing is done twice."""
    once = {"Idempotency-Key": str(uuid.uuid4())}
    for tries_left in (2, 1, 0):
        try:
            return api.request(method, path, headers=once, **request).raise_for_status().json()
        except httpx.TransportError:
            if not tries_left:
                raise
    return None


def tell(member, message):
    """A real club would send a chat message here."""
    print(f"to {member}: {message}", flush=True)


def new_game(ruleset, *members):
    seats = [{"name": member.title(), "player": member} for member in members]
    game = call("POST", f"/v1/{ruleset}/games", json={"seats": seats, "tags": ["league"]})["game"]
    for member in members:
        token = call("POST", "/v1/player-tokens", json={"player": member})["token"]
        tell(member, f"you are in /v1/{ruleset}/games/{game['id']} with the token {token}")


def standings():
    for row in call("GET", "/v1/players", params={"tag": "league", "wait": "true"})["players"]:
        print(f"{row['player']} has won {row['won']} of {row['won'] + row['not_won']}", flush=True)


def erase(member):
    erased = call("DELETE", f"/v1/players/{quote(member, safe='')}")
    print(f"{member} is erased from {erased['games']} game(s)", flush=True)


def play_forced_move(path, version, seat):
    """Whether the seat needs no message: it had one move only, or the game has moved on."""
    view = call("GET", path, params={"seat": seat})
    if view["version"] != version:
        return True
    if len(view["actions"]) != 1:
        return False
    move = {"seat": seat, "expected_version": version, "action": view["actions"][0]}
    # If the member was quicker this is refused as stale, which is as it should be.
    api.post(f"{path}/actions", json=move)
    return True


def on_entry(entry):
    path, told = f"/v1/{entry['ruleset']}/games/{entry['game']}", awaited.get(entry["game"], set())
    awaited[entry["game"]] = told & {one["seat"] for one in entry["to_act"]}
    for one in entry["to_act"]:
        if one["player"] and not play_forced_move(path, entry["version"], one["seat"]):
            if one["seat"] not in told:
                tell(one["player"], f"it is your turn in {path}")
            awaited[entry["game"]].add(one["seat"])


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            on_entry(Webhook(webhook["secret"]).verify(body, dict(self.headers)))
        except WebhookVerificationError:
            self.send_error(401)
        else:
            # Only now: if this program stops before it answers, the entry is sent again.
            self.send_response_only(204)
            self.end_headers()


listener = HTTPServer(("127.0.0.1", int(port)), Receiver)
webhook = call("POST", "/v1/webhooks", json={"url": f"http://127.0.0.1:{listener.server_port}/"})
threading.Thread(target=listener.serve_forever, daemon=True).start()
try:
    for command, *words in filter(None, map(str.split, sys.stdin)):
        try:
            {"game": new_game, "standings": standings, "erase": erase}[command](*words)
        except httpx.HTTPStatusError as error:
            print(error.response.json()["detail"], flush=True)
        except (KeyError, TypeError):
            print(__doc__, flush=True)
finally:
    call("DELETE", f"/v1/webhooks/{webhook['id']}")
