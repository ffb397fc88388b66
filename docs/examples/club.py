"""A club's Swiss league: python club.py SERVER APP_KEY RULESET MEMBER MEMBER…

Type `round`, `standings` or `erase MEMBER`. It needs dungeonlog-client and openskill. The results
stay on the server, and its place in the feed in the file club.cursor, so it can be restarted.
"""

import sys
import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from dungeonlog_client import Client, Refusal
from openskill.models import PlackettLuce

TAG = "league"
CURSOR = Path("club.cursor")
POINTS = {"won": 1, "shared": 0.5, "lost": 0}


def say(line):
    sys.stdout.write(f"{line}\n")
    sys.stdout.flush()


def tell(member, message):
    """A real club would send a chat message here."""
    say(f"to {member}: {message}")


class League:
    """It is worked out afresh from the results, so an undo or an erasure corrects it."""

    def __init__(self):
        model, games = PlackettLuce(), defaultdict(list)
        self.points, self.played = defaultdict(float), defaultdict(int)
        self.ratings, self.met = defaultdict(model.rating), set()
        for row in client.results(ruleset=ruleset, tag=TAG, wait=True):
            games[row["game"]].append(row)
            self.points[row["player"]] += POINTS[row["outcome"]]
            self.played[row["player"]] += 1
        for rows in games.values():
            players = [row["player"] for row in rows]
            self.met.add(frozenset(players))
            if len(players) > 1:
                teams = [[self.ratings[player]] for player in players]
                rated = model.rate(teams, ranks=[row["place"] for row in rows])
                self.ratings.update(zip(players, (team[0] for team in rated), strict=True))
        self.ranking = sorted(members, key=lambda m: (-self.points[m], -self.ratings[m].mu))

    def pairs(self, waiting):
        """Each meets the nearest in rank whom they have not met. None if that cannot be done."""
        if not waiting:
            return []
        first, *others = waiting
        for second in others:
            if frozenset((first, second)) not in self.met:
                rest = self.pairs([member for member in others if member != second])
                if rest is not None:
                    return [(first, second), *rest]
        return None


def new_round():
    if any(game["status"] != "finished" for game in client.games(tag=TAG, wait=True)):
        return say("The last round is not over.")
    league = League()
    # With an odd number, the lowest in rank of those who have played most sits out.
    bye = max(reversed(league.ranking), key=league.played.__getitem__) if len(members) % 2 else None
    pairs = league.pairs([member for member in league.ranking if member != bye])
    if not pairs:
        return say("No round is left in which everyone meets someone new.")
    for pair in pairs:
        seats = [{"name": member.title(), "player": member} for member in pair]
        game = client.create(ruleset, seats=seats, tags=[TAG])["game"]["id"]
        for member in pair:
            tell(member, f"open {game} with the token {client.player_token(member)['token']}")
    return bye and tell(bye, "you sit this round out")


def standings():
    league = League()
    for place, member in enumerate(league.ranking, 1):
        say(f"{place}. {member}: {league.points[member]:g}, rated {league.ratings[member].mu:.1f}")


def erase(member):
    say(f"{member} is erased from {client.erase_player(member)['games']} game(s)")
    with suppress(ValueError):
        members.remove(member)


def announce_turns():
    awaited = {}
    try:
        for entry in client.feed(after=CURSOR.read_text() if CURSOR.exists() else None):
            now = {seat["player"] for seat in entry["to_act"] if seat["player"]}
            for member in now - awaited.get(entry["game"], set()):
                tell(member, f"it is your turn in {entry['game']}")
            awaited[entry["game"]] = now
            # Only now: if this program stops first, it gets the entry again.
            CURSOR.write_text(entry["cursor"])
    except Refusal as refusal:
        if refusal.code != "closed":
            say(refusal.detail)


if len(sys.argv) < 6:
    sys.exit(__doc__)
server, key, ruleset, *members = sys.argv[1:]
with Client(server, token=key) as client:
    announcer = threading.Thread(target=announce_turns)
    announcer.start()
    for line in filter(None, map(str.split, sys.stdin)):
        try:
            match line:
                case ["round"]:
                    new_round()
                case ["standings"]:
                    standings()
                case ["erase", member]:
                    erase(member)
                case _:
                    say(__doc__)
        except Refusal as refusal:
            say(refusal.detail)
