"""A server with the model of it, and the checks that the two agree."""

import re
from itertools import count
from random import Random

from tests.api.http.routes.people.model import Host, Player
from tests.support.apps import App, bearer
from tests.support.forgery import verdict_on
from tests.support.server import OPERATOR_KEY, ok

_TEXT = re.compile(r"tx\d+z")


class Club:
    def __init__(self, server, seed):
        self.server, self.rng = server, Random(seed)
        self.games, self.players, self.answers = [], [], []
        self._numbers, self._checked = count(), {}
        self.hosts = [Host(None, OPERATOR_KEY)]
        self.add_app()

    def add_app(self):
        app = App(self.server)
        self.hosts.append(Host(app.id, app.key))

    def players_of(self, host):
        while len(found := [p for p in self.players if p.host is host and not p.erased]) < 4:
            label, token = self.new_text(), None
            if host.id:
                token = self.send("POST", "/v1/player-tokens", host.key, 201, player=label)["token"]
            self.players.append(Player(label, host, token))
        return found

    def new_text(self):
        """One that can be found in any answer."""
        return f"tx{next(self._numbers)}z"

    def send(self, method, path, token, status=200, **body):
        sent = {"json": body} if method == "POST" else {"params": body}
        answer = self.server.http.request(method, path, headers=bearer(token), **sent)
        self.answers.append(answer)
        return ok(answer, status)

    def post(self, game, route, token, status=200, **body):
        return self.send("POST", f"/v1/showdown/games/{game.id}{route}", token, status, **body)

    def get(self, game, route="", token=OPERATOR_KEY, **query):
        return self.send("GET", f"/v1/showdown/games/{game.id}{route}", token, **query)

    def check_step(self):
        """The step's answers, and the games that it should have changed."""
        self._check_answers()
        for game in self.games:
            if self._checked.get(game) != (state := (repr(game), game.offer)):
                self._checked[game] = state
                self._check_game(game)
        self._check_answers()

    def check_everything(self):
        for game in self.games:
            self._check_game(game)
            replay = self.get(game, "/replay")
            assert _texts_in(replay) == _kept([game], reports=False)
            assert (verdict := verdict_on(replay)).ok, verdict
            self.get(game, "/events", None)
            for place in game.seated if game.status == "playing" else ():
                if not place.handed_over:
                    view = self.get(game, token=place.credentials[0].value)
                    assert view["viewer"]["seat"] == place.seat
        rows = self._listed("results", wait="true")["results"]
        found = {(r["game"], r["seat"], r["player"], r["outcome"] != "lost") for r in rows}
        assert found == {row for game in self.games for row in game.results()}
        assert _texts_in(self._listed("reports")) == _kept(self.games, reports=True)
        self._listed("games", wait="true")
        self._listed("disputes", wait="true")
        self._listed("feed")
        self._check_answers()

    def _listed(self, what, **query):
        return self.send("GET", f"/v1/{what}", OPERATOR_KEY, limit=200, **query)

    def _check_game(self, game):
        view = self.get(game)
        assert view["status"].replace("frozen", "playing") == game.status, game
        assert view["rematch"] == (game.offer and game.offer.id), game
        if game.ending:
            result = view["result"]
            assert (result["reason"], set(result["winners"])) == (game.ending, set(game.winners))
        else:
            unclaimed = [place.seat for place in game.seated if not place.accepted]
            assert view["open_seats"] == sorted(game.vacant + unclaimed)
            assert view["to_check_in"] == [place.seat for place in game.seated if place.absent]
        kept = _kept([game], reports=False)
        assert _texts_in(view) <= kept, game
        assert _texts_in(self.get(game, "/events", limit=1000)) == kept, game

    def _check_answers(self):
        kept = _kept(self.games, reports=False) | _kept(self.games, reports=True)
        for answer in self.answers:
            assert _texts_in(answer.text) <= kept, answer.url
        self.answers.clear()


def _texts_in(answer):
    return set(_TEXT.findall(str(answer)))


def _kept(games, *, reports):
    texts = (text for game in games for text in game.texts if not text.erased)
    return {text.value for text in texts if (text.kind == "report") == reports}
