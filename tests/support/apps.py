"""An app on a real server, as its backend would call it."""

from tests.support.server import OPERATOR_KEY, Game, ok


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class App:
    def __init__(self, server, name="Club"):
        added = server.http.post("/v1/apps", json={"name": name}, headers=bearer(OPERATOR_KEY))
        self.server = server
        self.id, self.key = ok(added, 201)["id"], added.json()["key"]

    def get(self, path, **query):
        return self.server.http.get(path, params=query, headers=bearer(self.key))

    def post(self, path, **body):
        return self.server.http.post(path, json=body, headers=bearer(self.key))

    def delete(self, path, **query):
        return self.server.http.delete(path, params=query, headers=bearer(self.key))

    def token(self, player, **more):
        return ok(self.post("/v1/player-tokens", player=player, **more), 201)["token"]

    def create(self, *seats, ruleset="showdown", **body):
        """A seat that is only a label is that player's. The game knows the key as "app"."""
        seats = [{"name": s.title(), "player": s} if isinstance(s, str) else s for s in seats]
        game = Game(self.server, ok(self.post(f"/v1/{ruleset}/games", seats=seats, **body), 201))
        game.tokens["app"] = self.key
        return game
